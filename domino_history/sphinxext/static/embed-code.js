// The iframe code that each table and replay offers. A copy that is read from the disk has no address to offer.
if (location.protocol !== "file:") {
  const { say, element } = domino;
  const folder = new URL("../embed/", document.currentScript.src);

  function iframeCode(address, title, height) {
    const frame = element("iframe", { src: new URL(address, folder), title, width: "100%", height, loading: "lazy", allow: "clipboard-write" });
    frame.setAttribute("style", "border: 0");
    return frame.outerHTML;
  }

  /** For the game that the table has now. */
  function tableCode(table) {
    const [ruleset, heading] = [table.dataset.dominoPlay, table.querySelector("[data-part=heading]")];
    const game = (heading.querySelector(`option[value="${CSS.escape(ruleset)}"]`) ?? heading).textContent.trim();
    return iframeCode(`play.html#ruleset=${encodeURIComponent(ruleset)}`, say("embed.title.game", { game }), 640);
  }

  for (const offer of document.querySelectorAll(".domino-embed-code")) {
    const [field, table, { hand, title }] = [offer.querySelector("textarea"), offer.previousElementSibling, offer.dataset];
    const write = () => (field.value = hand ? iframeCode(`hand-${hand}.html`, title, 760) : tableCode(table));
    if (!hand) new MutationObserver(write).observe(table, { attributeFilter: ["data-domino-play"] });
    field.addEventListener("focus", () => field.select());
    write();
    offer.hidden = false;
  }
}
