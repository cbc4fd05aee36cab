// Wakes each table when it is needed. A classic script, because a page opened from a file may load no module.
{
  const module = new URL("table.mjs", document.currentScript.src);

  const fail = (root, why, detail = "") => {
    root.dataset.state = "failed";
    for (const reason of root.querySelectorAll("[data-why]")) reason.hidden = reason.dataset.why !== why;
    root.querySelector(".play-detail").textContent = detail;
  };

  const wakeWhenNeeded = (root) => {
    const watcher = new IntersectionObserver((seen) => seen.some((s) => s.isIntersecting) && wake(), {
      rootMargin: "300px",
    });
    let awake = false;
    const wake = () => {
      if (awake) return;
      awake = true;
      watcher.disconnect();
      const broken = (error) => fail(root, "engine", error.message);
      import(module).then(({ Table }) => new Table(root, broken).open()).catch(broken);
    };
    watcher.observe(root);
    root.addEventListener("pointerdown", wake);
    root.addEventListener("focusin", wake);
    if (!root.dataset.slot) wake(); // the table for all games is what its page is for
  };

  for (const root of document.querySelectorAll("[data-domino-play]")) {
    root.querySelector(".play-retry").addEventListener("click", () => location.reload());
    if (location.protocol === "file:") fail(root, "file");
    else if (!(window.WebAssembly && window.Worker)) fail(root, "browser");
    else wakeWhenNeeded(root);
  }
}
