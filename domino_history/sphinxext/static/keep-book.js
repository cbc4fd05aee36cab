// The button that keeps the whole book.
(async () => {
  const { say, offline } = domino;
  const [button, bar, status] = ["button", "progress", "[role=status]"].map((selector) => document.querySelector(`[data-keep-book] ${selector}`));
  const unable = status.textContent;
  let size;

  function show(words, label, action) {
    status.textContent = words;
    button.textContent = label;
    button.onclick = action;
    button.ariaDisabled = !action;
    button.hidden = false;
    bar.hidden = Boolean(action);
  }

  const offer = (words = "") => show(words, say("offline.book.keep", { size }), keep);
  const showKept = () => show(say("offline.book.kept", { size }), say("offline.book.forget"), forget);
  const forget = () => offline.ask("forget").then(() => offer(say("offline.book.forgotten")));

  async function keep() {
    show("", say("offline.book.keeping", { size }), null);
    navigator.storage?.persist?.().catch(() => {}); // so that the browser does not clear it when room is short
    try {
      await offline.keep({ level: "book" }, (share) => (bar.value = share));
      showKept();
    } catch (error) {
      if (error === "QuotaExceededError") show(say("offline.book.full"), say("offline.book.forget"), forget);
      else offer(say("offline.book.failed"));
    }
  }

  try {
    status.textContent = "";
    const { level, total, isWhole } = await offline.ask("status");
    size = Math.ceil(total / 1e6);
    if (level !== "book") offer();
    else if (isWhole) showKept();
    else keep();
  } catch {
    status.textContent = unable;
  }
})();
