// Runs the project's Python. Requests and answers are JSON text, which this never looks into.
import { loadPython } from "./python.mjs";

const BYTES = 10_800_000; // about what is fetched, to scale the progress bar
const ARRIVING = "Domino-Arriving"; // the service worker's header for a file that it is still storing
const plainFetch = self.fetch;

const fail = (error) => postMessage({ failure: String(error.message ?? error).trim().split("\n").pop() });

/** Pyodide reports no progress, and waits for ever for a file that fails, so its fetches are watched. */
function watchFetches() {
  let received = 0;
  const count = async (response) => {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      received += part.value.length;
      postMessage({ progress: 0.8 * Math.min(1, received / BYTES) });
    }
  };
  self.fetch = (...request) => {
    const response = plainFetch(...request);
    response.then((arrived) => count(arrived.clone())).catch(fail);
    return String(request[0]).endsWith(".wasm") ? response.then((arrived) => storedCopy(arrived, request[0])) : response;
  };
}

/** Chromium keeps its machine code only for WebAssembly that came from a cache. With it, the next start comes a quarter sooner. */
async function storedCopy(response, url) {
  if (!response.headers.has(ARRIVING)) return response;
  const stored = await plainFetch(url, { headers: { [ARRIVING]: "1" } }).catch(() => null);
  return stored?.status === 200 ? stored : response;
}

async function start() {
  watchFetches();
  const python = await loadPython();
  postMessage({ progress: 0.95 });
  const { answer } = python.pyimport("domino_history.web.requests");
  postMessage({ progress: 1 });
  return answer;
}

const started = start();
started.catch(fail);
onmessage = ({ data: { id, request } }) =>
  started.then((answer) => postMessage({ id, reply: answer(request) })).catch(fail);
