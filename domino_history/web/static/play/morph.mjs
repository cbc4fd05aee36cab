// Redraws an element by changing only what differs, so that a control which is in use keeps its focus and its state.

export function morph(element, html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  morphChildren(element, template.content);
}

const keyOf = (node) => node.dataset?.key;

/** A child is kept if it is of the same kind, and either has the same `data-key` or has none and is next. */
function morphChildren(parent, wanted) {
  let next = parent.firstChild;
  for (const child of [...wanted.childNodes]) {
    let same = next;
    if (keyOf(child)) while (same && keyOf(same) !== keyOf(child)) same = same.nextSibling;
    if (same?.nodeName !== child.nodeName || keyOf(same) !== keyOf(child)) {
      parent.insertBefore(child, next);
      continue;
    }
    removeFrom(next, same);
    next = same.nextSibling;
    morphNode(same, child);
  }
  removeFrom(next, null);
}

function morphNode(node, wanted) {
  if (!node.attributes) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  const { value, checked } = wanted;
  const isBeingTyped = node === document.activeElement && node.matches("input, textarea") && node.defaultValue === wanted.defaultValue;
  for (const name of node.getAttributeNames()) {
    const isTheReaders = name === "open" || (name === "href" && wanted.hasAttribute("data-page"));
    if (!wanted.hasAttribute(name) && !isTheReaders) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  morphChildren(node, wanted);
  if (node.matches("[type=checkbox], [type=radio]")) node.checked = checked;
  else if (node.matches("input, select, textarea") && !isBeingTyped && node.value !== value) node.value = value;
}

function removeFrom(node, end) {
  while (node !== end) {
    const after = node.nextSibling;
    node.remove();
    node = after;
  }
}
