// Starts each app when it is needed. A classic script, because a page opened from a file may load no module.
{
  const here = document.currentScript.src;

  const fail = (root, why, detail = "") => {
    root.dataset.state = "failed";
    for (const reason of root.querySelectorAll("[data-why]")) reason.hidden = reason.dataset.why !== why;
    const note = root.querySelector(".app-detail");
    note.textContent = note.dataset[detail] ?? detail;
  };

  const startWhenNeeded = (root) => {
    // A table that only shows its edge, beside the rules or a replay, is not yet in use.
    const threshold = 0.25;
    const watcher = new IntersectionObserver((seen) => seen.some((s) => s.intersectionRatio >= threshold) && start(), { threshold });
    const onFailure = (error) => fail(root, "engine", error.message);
    let opening;
    const start = () => {
      watcher.disconnect();
      opening ??= import(new URL(root.dataset.script, here)).then((module) => new module.default(root, onFailure).open()).catch(onFailure);
    };
    watcher.observe(root);
    root.addEventListener("pointerdown", start);
    root.addEventListener("focusin", start);
    if (!root.dataset.fixedGame) start(); // an app for all games is what its page is for
    else if (new URLSearchParams(location.hash.slice(1)).get("table") === root.dataset.fixedGame) {
      root.scrollIntoView(); // the address carries a game for this table
      start();
    }
  };

  for (const root of document.querySelectorAll("[data-app]")) {
    root.querySelector(".app-retry").addEventListener("click", () => location.reload());
    if (location.protocol === "file:") fail(root, "file");
    else if (!(window.WebAssembly && window.Worker)) fail(root, "browser");
    else startWhenNeeded(root);
  }
}
