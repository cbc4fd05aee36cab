// The page's one worker, shared by all of its apps.
const TIMEOUT = 60_000; // milliseconds of silence, while starting, before giving up

const waiting = new Map();
const watchers = new Set();
let asked = 0;
let started, worker, failure, watchdog;

/** `message` is the browser's or Python's own, or else names one that the page holds. */
function fail(message) {
  failure ??= new Error(message);
  clearTimeout(watchdog);
  worker?.terminate();
  for (const { reject } of waiting.values()) reject(failure);
}

function progressed(share) {
  clearTimeout(watchdog);
  if (share < 1) watchdog = setTimeout(fail, TIMEOUT, "timeout");
  else domino.offline?.keepTables();
  for (const watcher of watchers) watcher(share);
}

function startWorker() {
  worker = new Worker(new URL("worker.mjs", import.meta.url), { type: "module" });
  worker.onerror = (event) => fail(event.message ?? "worker");
  worker.onmessage = ({ data }) => {
    if ("failure" in data) return fail(data.failure);
    if ("progress" in data) return progressed(data.progress);
    waiting.get(data.id).resolve(JSON.parse(data.reply));
    waiting.delete(data.id);
  };
  progressed(0);
}

export const onProgress = (watcher) => watchers.add(watcher);

/** The first request starts the download. */
export function ask(request) {
  started ??= Promise.resolve(domino.offline?.ready).then(startWorker).catch((error) => fail(error.message));
  return new Promise((resolve, reject) => {
    if (failure) return reject(failure);
    const message = { id: ++asked, request: JSON.stringify(request) };
    waiting.set(message.id, { resolve, reject });
    started.then(() => worker?.postMessage(message));
  });
}
