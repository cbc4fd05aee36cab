// What `offline.js` asks for. Each message has an action, and a port for its progress and its result.
const LANES = 4; // downloads at once
const SLICE = 60_000; // milliseconds; a browser stops a worker that takes minutes over one message

const sizeOf = (build, names) => names.reduce((sum, name) => sum + build.files[name].size, 0);

/** Whatever was kept of an earlier build is wanted of this one. */
function wanted(build, held, used) {
  const before = new Set([...held].map((key) => key.split("?")[0]));
  const asked = new Set([...(state.level ? build.tables : []), ...used.map((url) => nameIn(build, url))]);
  return Object.keys(build.files).filter((name) => state.level === "book" || asked.has(name) || before.has(urlOf(name)));
}

const actions = {
  /** A page that was loaded without this worker. */
  async join(_, client) {
    const build = await published();
    await pin(client.id, { build: build?.id ?? "", page: client.id });
    await self.clients.claim();
  },

  async status() {
    const [build, held] = [await buildNamed(state.latest), await heldKeys()];
    const names = Object.keys(build.files);
    return { level: state.level, total: sizeOf(build, names), isWhole: names.every((name) => held.has(keyOf(build, name))) };
  },

  /** Whether the server has a newer build than the page's. */
  async check(_, client) {
    const [latest, own] = [await published(), state.pins[client.id]?.build];
    return Boolean(latest && own) && latest.id !== own;
  },

  /** Download what is wanted of the latest build, which takes over once it is complete. Returns whether it is. */
  async keep({ level = "", used = [] }, _, report) {
    if (level && state.level !== "book") state.level = level;
    await saveState();
    const [build, held] = [await buildNamed(state.latest), await heldKeys()];
    const names = wanted(build, held, used);
    const missing = names.filter((name) => !held.has(keyOf(build, name)));
    const [total, until] = [sizeOf(build, names), Date.now() + SLICE];
    let [left, failure] = [sizeOf(build, missing), null];
    const lane = async () => {
      while (missing.length && !failure && Date.now() < until) {
        const name = missing.shift();
        await (await obtain(build, name, used.find((url) => nameIn(build, url) === name))).kept;
        report(1 - (left -= build.files[name].size) / total);
      }
    };
    await Promise.all(Array.from({ length: LANES }, () => lane().catch((error) => (failure ??= error))));
    // A build that has been replaced meanwhile is given up for the new one.
    if (failure && ((await published().catch(() => null)) ?? build).id === build.id) throw failure;
    if (failure || missing.length || build.id !== state.latest) return false;
    state.complete = build.id;
    await saveState();
    await prune();
    return true;
  },

  /** Keep only what the tables need. */
  async forget() {
    state.level = "tables";
    await saveState();
    await prune((build) => build.tables);
  },
};

self.addEventListener("message", (event) => {
  const [{ action, ...fields }, [port]] = [event.data, event.ports];
  const done = restored.then(() => actions[action](fields, event.source, (progress) => port.postMessage({ progress })));
  event.waitUntil(done.then((result) => port.postMessage({ result }), (error) => port.postMessage({ error: error.name })));
});

// The worker is the same for every build, and all that it knows is in the cache, so a new one can take over at once.
self.addEventListener("install", () => self.skipWaiting());
