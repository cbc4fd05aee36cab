// The page's side of the service worker, which is in `site/static/`. An embed does not load this.
domino.offline = (() => {
  const { say, element } = domino;
  const PATIENCE = 10_000; // milliseconds for which the engine waits for the worker
  const script = new URL("../sw.js", document.currentScript.src).href;

  let workers;
  try {
    workers = location.protocol === "file:" ? null : navigator.serviceWorker;
  } catch {} // where storage is refused, merely naming it throws
  if (!workers) return null;

  function post(worker, message, onProgress) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(message, [port2]);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => ("progress" in data ? onProgress?.(data.progress) : data.error ? reject(data.error) : resolve(data.result));
    });
  }

  /** The page may have come through the worker of another book, further up the path, or through none. */
  async function join() {
    if (workers.controller?.scriptURL === script) return;
    const registration = await workers.register(script);
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    if (worker.state === "redundant") throw new Error(worker.state);
    await post(worker, { action: "join" });
    if (workers.controller?.scriptURL !== script) await new Promise((resolve) => (workers.oncontrollerchange = resolve));
  }

  const joined = join();
  const ask = (action, fields, onProgress) => joined.then(() => post(workers.controller, { action, ...fields }, onProgress));

  async function keep(fields, onProgress) {
    while (!(await ask("keep", fields, onProgress)));
  }

  /** What fails in the background is tried again on the next page. */
  const keepQuietly = (fields) => keep(fields).then(() => (document.documentElement.dataset.kept = fields?.level ?? ""), () => {});

  // Where there is an app, nothing competes with its engine.
  if (!document.querySelector("[data-app]")) addEventListener("load", () => keepQuietly());

  // A tab, or the book on a home screen, may stay open for weeks.
  const reload = element("button", { type: "button", className: "domino-button", onclick: () => location.reload() }, say("offline.newer.reload"));
  const later = element("button", { type: "button", className: "domino-button", onclick: () => newer.remove() }, say("common.close"));
  const newer = element("p", { className: "domino-newer", role: "status" }, say("offline.newer.notice"), reload, later);
  async function checkForNewer() {
    if (document.hidden || !(await ask("check").catch(() => false))) return;
    document.body.append(newer);
    keepQuietly();
  }
  document.addEventListener("visibilitychange", checkForNewer);
  addEventListener("online", checkForNewer);

  return {
    ask,
    keep,
    /** The engine is fetched after this, so that the worker keeps it as it passes, and it is downloaded once. */
    ready: Promise.race([joined.catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE))]),
    /** For when the engine has started. This page is kept too, though it may have come before the worker. */
    keepTables: () => keepQuietly({ level: "tables", used: [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)] }),
  };
})();
