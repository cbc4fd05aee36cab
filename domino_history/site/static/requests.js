// Answering requests. A page comes from the build on the server, or without a network from the last complete one.
// All that it then loads, however much later, comes from the same build.
const PATIENCE = 3000; // milliseconds for the network, if the page is kept
const IS_LOCAL = ["localhost", "127.0.0.1"].includes(location.hostname); // an author's own copy is always waited for
/** On a response, the file is still being stored. On a request, only the stored copy is wanted: see `play/worker.mjs`. */
const ARRIVING = "Domino-Arriving";

/** The address of a page that is being reloaded because its build did not arrive. */
let fallingBack;

/** Whole and checked, because a browser would show a page or run a script as it arrives. */
const whole = async (response) => new Response(await response.blob(), response);

/** A page that belongs to no build that we know. It is given nothing that we have kept. */
async function pageAsServed(request) {
  const response = await fetch(request, { cache: "no-store" });
  if (response.status >= 500) throw new Error(response.status);
  return { response };
}

async function pageOnline(request) {
  const build = await published();
  const name = nameIn(build, request.url);
  if (!name) return { response: await fetch(request) };
  try {
    const { response, kept } = await obtain(build, name);
    await kept?.catch(() => {});
    return { response: await whole(response), build };
  } catch {
    return pageAsServed(request); // the host may have altered it, or be half way through an upload
  }
}

const offlineBuild = () => buildNamed(state.complete || state.latest);

async function keptPage(address) {
  const build = await offlineBuild();
  const name = nameIn(build, address);
  const response = name && (await read(keyOf(build, name)));
  return response ? { response, build } : null;
}

/** A game's page gives way to the table for all games, and any other to a notice. */
async function inPlaceOf(address) {
  const build = (await buildNamed(state.latest)) ?? (await offlineBuild());
  const name = nameIn(build, address);
  if (!name) return Response.error(); // it may be another site's, further down our path
  const canPlay = await keptPage(urlOf("play.html"));
  if (canPlay && build.games[name]) {
    const hash = new URL(address).hash.replace(/&table=[^&]*/, "");
    return Response.redirect(urlOf(`play.html${hash.startsWith("#game=") ? hash : build.games[name]}`));
  }
  const notice = build.notices[canPlay ? "tables" : "bare"].replace("<base>", () => `<base href="${ROOT}">`);
  return new Response(notice, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function answerPage(event) {
  const { url } = event.request;
  const kept = await keptPage(url);
  const isFallback = Boolean(kept) && fallingBack === url.split("#")[0];
  if (isFallback) fallingBack = null;
  const otherwise = () => kept ?? pageAsServed(event.request).catch(() => null);
  const online = isFallback ? kept : pageOnline(event.request).catch(otherwise);
  const late = new Promise((resolve) => kept && !IS_LOCAL && setTimeout(resolve, PATIENCE, kept));
  const page = await Promise.race([online, late]);
  if (!page) return inPlaceOf(url);
  // A page that stands in for a newer one is never reloaded, as it would only come back.
  const isFinal = page === kept && page.build.id !== state.latest;
  await pin(event.resultingClientId, { build: page.build?.id ?? "", page: event.resultingClientId, isFinal });
  return page.response;
}

/** A page cannot have a file of its build. One reload mends that, if there is a newer build or a complete older one. */
async function recover(pinned) {
  const client = await self.clients.get(pinned.page);
  const latest = client && (await published().catch(() => null));
  const isReplaced = latest && latest.id !== pinned.build;
  const hasOlder = client && state.complete && state.complete !== pinned.build && (await keptPage(client.url));
  if (pinned.isFinal || !(isReplaced || hasOlder)) return;
  pinned.isFinal = true;
  if (!isReplaced) fallingBack = client.url.split("#")[0];
  client.postMessage("reload");
}

async function answerFile(event) {
  const { request, clientId, resultingClientId } = event;
  // Not every browser says which worker asks.
  const pinned = state.pins[clientId] ?? Object.values(state.pins).at(-1);
  if (pinned && resultingClientId) await pin(resultingClientId, pinned);
  if (!pinned?.build) return fetch(request);
  const build = await buildNamed(pinned.build);
  const name = nameIn(build, request.url);
  if (build && !name) return fetch(request);
  try {
    if (request.headers.has(ARRIVING)) return (await readOnceStored(keyOf(build, name))) ?? new Response(null, { status: 204 });
    const { response, kept } = await obtain(build, name);
    if (!kept) return response;
    response.headers.set(ARRIVING, "1");
    // What a script fetches for itself is streamed, so that the engine can show its progress.
    const answer = request.destination ? await whole(response) : response;
    event.waitUntil(kept.catch((error) => error.name === "QuotaExceededError" || recover(pinned)));
    return answer;
  } catch {
    event.waitUntil(recover(pinned));
    return Response.error();
  }
}

self.addEventListener("fetch", (event) => {
  const answer = event.request.mode === "navigate" ? answerPage : answerFile;
  if (event.request.method === "GET") event.respondWith(restored.then(() => answer(event)));
});
