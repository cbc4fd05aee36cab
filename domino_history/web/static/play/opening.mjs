// A deal whose first few turns the build has worked out, so that a table need not wait for the engine. This only
// looks replies up; `web/bundling/opening_tree.py` describes the file.
const FOLDER = new URL("../openings/", import.meta.url);
const DEALT = "domino-history:dealt";
const PATIENCE = 4000; // milliseconds, after which the engine may well be quicker

export class Opening {
  /** The saved game as it stood after the last move, and what the reader has done since. */
  text;
  since = [];
  #tree;
  #heading;
  #room;
  #node;
  #afterLastMove;

  /** A deal of this game that the reader has not had, or null. `space` is the element that the line is to fill. */
  static async fetch(game, offersAllGames, space) {
    const file = (name) => fetch(new URL(name, FOLDER), { signal: AbortSignal.timeout(PATIENCE) });
    try {
      const name = navigator.onLine && takeUndealt((await (await file("index.json")).json())[game]);
      if (!name) return null;
      const { body } = await file(name);
      const tree = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).json();
      return new Opening(tree, offersAllGames, space);
    } catch {
      return null; // the engine deals instead; so too where storage is refused, as a deal might then come twice
    }
  }

  constructor(tree, offersAllGames, { clientWidth, clientHeight }) {
    const misfit = ({ width, height }) => 2 * Math.abs(width - clientWidth) + Math.abs(height - clientHeight);
    const misfits = tree.rooms.map(misfit);
    this.#tree = tree;
    this.#heading = offersAllGames ? { heading: tree.heading } : {};
    this.#room = misfits.indexOf(Math.min(...misfits));
  }

  /** The reply to an action, with the `room` that its line was drawn for; or null if the tree does not have it. */
  answer(action, fields) {
    const edge = `${action} ${fields?.value ?? ""}`;
    const { nodes, html, rooms } = this.#tree;
    const node = this.#node ? nodes[this.#node.next[edge] ?? this.#afterLastMove.next[edge]] : nodes[0];
    if (!node) return null;
    const places = Object.entries({ ...node.reply.parts, line: node.lines[this.#room] });
    const parts = Object.fromEntries(places.map(([part, place]) => [part, html[place]]));
    const reply = { ...node.reply, parts: { ...parts, ...this.#heading }, room: rooms[this.#room] };
    this.#node = node;
    if (reply.save) {
      const saved = JSON.parse(reply.save);
      this.text = reply.save = JSON.stringify({ ...saved, time: saved.time && Date.now() });
      [this.since, this.#afterLastMove] = [[], node];
    } else {
      this.since.push({ action, fields });
    }
    return reply;
  }
}

function takeUndealt(names) {
  const dealt = localStorage.getItem(DEALT)?.split(" ") ?? [];
  const left = names.filter((name) => !dealt.includes(name));
  const name = left[Math.floor(Math.random() * left.length)];
  if (name) localStorage.setItem(DEALT, [...dealt, name].join(" "));
  return name;
}
