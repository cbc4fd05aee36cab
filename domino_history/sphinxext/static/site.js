// What every page needs. The book reads without it.
(() => {
  const each = (selector, change) => document.querySelectorAll(selector).forEach(change);

  // What the address names is unfolded, and brought into view with its title, if that stands just above it.
  function showTarget() {
    const target = document.getElementById(location.hash.slice(1));
    const fold = target?.closest("details:not([open])");
    if (fold) fold.open = true;
    const title = target?.matches(":is(h1, h2, h3, h4, h5) + *") && target.previousElementSibling;
    if (title || fold) (title || target).scrollIntoView();
  }
  addEventListener("hashchange", showTarget);
  showTarget();
  // The browser scrolls again as it loads. After a reload or Back, it goes to where the reader was.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") addEventListener("load", showTarget);

  // A citation in a replay says whose view was shown, so that the way back from its source shows no more than that.
  const seat = new URLSearchParams(location.search).get("seat");
  const wayBack = document.getElementById(location.hash.slice(1))?.closest(".domino-way-back a");
  if (seat && wayBack) each(`a[href="${wayBack.getAttribute("href")}"]`, (link) => (link.hash += `&seat=${seat}`));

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
