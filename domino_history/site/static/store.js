// What the service worker keeps. Each book has one cache, named for its address. A file is kept under its name and its
// hash, so builds share the files that did not change, and no build is ever given another's.
const ROOT = self.registration.scope;
const RECENT_PINS = 100;

const openCache = () => caches.open(`domino-history:${ROOT}`);
const urlOf = (name) => new URL(name, ROOT).href;
const keyOf = (build, name) => `${urlOf(name)}?${build.files[name].hash}`;
const listKey = (id) => urlOf(`offline-files.json?${id}`);
const STATE_KEY = urlOf("offline-state.json");

const read = (key) => openCache().then((cache) => cache.match(key, { ignoreVary: true })).catch(() => null);
const write = async (key, response) => (await openCache()).put(key, response);
const heldKeys = async () => new Set((await (await openCache()).keys()).map(({ url }) => url));

/**
 * `latest` is the build last seen on the server, and `complete` the last of which all that is wanted was kept.
 * `level` is what is wanted beside the pages that were read: "", "tables" or "book".
 * `pins` gives the build of each open page or worker.
 */
const state = { latest: "", complete: "", level: "", pins: {} };
const restored = read(STATE_KEY).then(async (saved) => Object.assign(state, await saved?.json())).catch(() => {});

/** With storage full, the book still works online. */
const saveState = () => write(STATE_KEY, new Response(JSON.stringify(state))).catch(() => {});

/** A page that waits for Back is not listed as open, so the latest pins stay too. */
async function pin(client, to) {
  if (client) state.pins[client] = to;
  const old = Object.keys(state.pins).slice(0, -RECENT_PINS);
  const open = old.length ? await self.clients.matchAll() : [];
  for (const id of old) if (!open.some((page) => page.id === state.pins[id]?.page)) delete state.pins[id];
  await saveState();
}

const builds = new Map();

/** The list that `site/offline.py` wrote, if it is still kept. */
async function buildNamed(id) {
  if (id && !builds.get(id)) builds.set(id, await (await read(listKey(id)))?.json());
  return builds.get(id);
}

/** The build that is on the server now. Null if the book is no longer there; it throws if the server does not answer. */
async function published() {
  const response = await fetch(urlOf("offline-build.txt"), { cache: "no-store" });
  if (response.status >= 500) throw new Error(response.status);
  const id = (await response.text()).trim();
  if (!/^[0-9a-f]+$/.test(id) || !response.ok) return null;
  let build = await buildNamed(id);
  if (!build) {
    build = await (await fetch(urlOf("offline-files.json"), { cache: "no-store" })).json();
    builds.set(build.id, build);
    state.latest = build.id; // before it is written, or `prune` might take it
    await write(listKey(build.id), new Response(JSON.stringify(build))).catch(() => {});
  }
  state.latest = build.id;
  return build;
}

/** The name under which a build lists an address, if it does. Some hosts drop `.html`. */
function nameIn(build, address) {
  const url = address.split(/[?#]/)[0];
  const path = url.startsWith(ROOT) ? url.slice(ROOT.length).replace(/%7E/gi, "~") : url;
  return [path, `${path}.html`, `${path}index.html`].find((name) => build && Object.hasOwn(build.files, name));
}

async function hasHash(blob, hash) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(hash);
}

/** A file from the browser's own cache, or else from the network, as a stream that fails at its end if the hash is wrong. */
async function fetchChecked(url, hash, loadedAs) {
  const cached = await fetch(loadedAs ?? url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  const isCached = cached?.ok && (await hasHash(await cached.clone().blob(), hash));
  const response = isCached ? cached : await fetch(url, { cache: hash ? "no-store" : "default" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const parts = [];
  const checking = new TransformStream({
    transform: (part, output) => (parts.push(part), output.enqueue(part)),
    flush: async () => (await hasHash(new Blob(parts), hash)) || Promise.reject(new Error(url)),
  });
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "etag", "last-modified"]) headers.delete(name);
  headers.set("cache-control", "no-cache"); // or the tab would use it again from memory, in a page of another build
  return new Response(response.body.pipeThrough(checking), { headers });
}

const arriving = new Map();
const readOnceStored = async (key) => (await arriving.get(key), read(key));

/** A build's file, which is downloaded only if it is neither kept nor on its way. `kept` settles once it is stored.
 * `loadedAs` is the address, with any query, under which a page has loaded it already. */
async function obtain(build, name, loadedAs) {
  const key = keyOf(build, name);
  const held = await readOnceStored(key);
  if (held) return { response: held };
  if (arriving.has(key)) return obtain(build, name, loadedAs);
  const fetched = fetchChecked(urlOf(name), build.files[name].hash, loadedAs);
  const kept = fetched.then((response) => write(key, response.clone()));
  arriving.set(key, kept.catch(() => {}).then(() => arriving.delete(key)));
  return { response: await fetched, kept };
}

/** Remove each file that no build in use needs. `needed` gives the names that a build is to keep. */
async function prune(needed = (build) => Object.keys(build.files)) {
  const [held, open] = [await heldKeys(), await self.clients.matchAll()];
  const inUse = new Set([state.latest, state.complete, ...open.map(({ id }) => state.pins[id]?.build)]);
  held.delete(STATE_KEY);
  for (const id of builds.keys()) if (!inUse.has(id)) builds.delete(id);
  for (const build of (await Promise.all([...inUse].map(buildNamed))).filter(Boolean)) {
    for (const key of [listKey(build.id), ...needed(build).map((name) => keyOf(build, name))]) held.delete(key);
  }
  const cache = await openCache();
  await Promise.all([...held].map((key) => cache.delete(key)));
}
