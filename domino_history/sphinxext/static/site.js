// What every page needs. The book reads without it.
(() => {
  const each = (selector, change) => document.querySelectorAll(selector).forEach(change);

  // The way back from a source may lead to a step of a replay that is not showing.
  function showCitation() {
    let target = document.querySelector(".domino-cite:target");
    if (!target) return;
    while (!target.getClientRects().length) target = target.parentElement;
    target.scrollIntoView({ block: "center" });
  }

  function openFold() {
    const target = document.getElementById(location.hash.slice(1));
    const fold = target?.closest("details:not([open])");
    if (!fold) return;
    fold.open = true;
    target.scrollIntoView();
  }
  addEventListener("load", showCitation);
  addEventListener("hashchange", openFold);
  openFold();

  // The theme would leave a phone's list of sections open, over the section that was picked.
  addEventListener("click", (event) => event.target.closest("dialog a")?.closest("dialog").close());

  // A link marked data-copy-link is copied instead of followed. The notice exists beforehand, so that it is read out.
  const NOTICE_MS = 3000;
  const notice = Object.assign(document.createElement("p"), { className: "domino-toast" });
  notice.setAttribute("role", "status");
  document.body.append(notice);
  let noticeTimer;

  async function copyLink(address) {
    clearTimeout(noticeTimer);
    notice.textContent = "";
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      // Over plain HTTP there is no clipboard, and a browser may refuse it anywhere.
      return void prompt("Copy this link:", address);
    }
    notice.textContent = "Link copied";
    noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[data-copy-link]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    copyLink(link.href);
  });

  each("[data-print]", (button) => button.addEventListener("click", () => print()));

  // A copy on the reader's own computer has no address worth citing.
  if (!["", "localhost", "127.0.0.1"].includes(location.hostname)) {
    const today = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
    each("[data-address]", (span) => (span.textContent = `${location.origin}${location.pathname} (read on ${today}).`));
  }

  each("[data-back]", (link) => {
    link.hidden = Boolean(location.hash) || history.length < 2 || !document.referrer.startsWith(location.origin);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      history.back();
    });
  });
})();
