// Runs the project's Python. Requests and answers are JSON text, which this never looks into.
import { loadPython } from "./python.mjs";

const BYTES = 10_800_000; // about what is fetched, to scale the progress bar

const fail = (error) => postMessage({ failure: String(error.message ?? error).trim().split("\n").pop() });

/** Pyodide reports no progress, and waits for ever for a file that fails, so its fetches are watched. */
function watchFetches() {
  const plainFetch = self.fetch;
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
    return response;
  };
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
