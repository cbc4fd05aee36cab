"""Axe's audit of a page."""

from axe_playwright_python.sync_playwright import Axe

# Contrast takes three quarters of an audit, so it is measured on the first few texts of each look: the same type and
# colours, within the same kinds of element.
AUDIT = """async (selector) => {
  const STYLES = ["color", "background", "opacity", "fontSize", "fontWeight", "position", "visibility"];
  const [looks, seen] = [new Map([[null, ""]]), new Map()];
  const lookOf = (element) => {
    if (!looks.has(element)) {
      const style = getComputedStyle(element);
      const own = [element.tagName, element.classList, ...STYLES.map((name) => style[name])];
      looks.set(element, `${lookOf(element.parentElement)}/${own}`);
    }
    return looks.get(element);
  };
  const isWords = (node) => node instanceof Text && /[\\p{L}\\d]/u.test(node.data);
  const hasText = (element) => element.matches("input, select, textarea") || [...element.childNodes].some(isWords);
  const sample = [...document.querySelectorAll(`:is(${selector}), :is(${selector}) *`)].filter((element) => {
    if (!hasText(element) || !element.checkVisibility()) return false;
    const look = lookOf(element);
    return seen.set(look, (seen.get(look) ?? 0) + 1).get(look) <= 3;
  });
  for (const element of sample) element.toggleAttribute("data-sampled");
  axe.configure({ rules: [{ id: "color-contrast", selector: "[data-sampled]" }] });
  // Axe's own preloading of style sheets resolves each @import against the page, and so fetches what is not there.
  const { violations } = await axe.run(selector, { resultTypes: ["violations"], preload: false });
  for (const element of sample) element.removeAttribute("data-sampled");
  return violations;
}"""


def violations(page, selector="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate(AUDIT, selector)
    return [
        f"{fault['id']}: {node['html'][:200]}: {node['failureSummary']}" for fault in found for node in fault["nodes"]
    ]
