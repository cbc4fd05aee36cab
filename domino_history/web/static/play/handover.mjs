// Answers a table from a prepared deal until the engine has started, and then hands the game to the engine as a saved
// one. What the reader does beyond the prepared turns waits for the engine, and is stored meanwhile.
import { attempt } from "./storage.mjs";

const pageLoaded = new Promise((resolve) => (document.readyState === "complete" ? resolve() : addEventListener("load", resolve)));

export class Handover {
  /** The engine has not yet been given the game. */
  isPending = true;
  #opening;
  #storage;
  #table;
  #unanswered;
  #queue = [];
  #hasStarted = false;
  #hasFailed = false;

  /** Of `table`, `ask` goes to the engine, `room` measures the line, and `onWait` is told when the reader has to wait. */
  constructor(opening, storage, table) {
    [this.#opening, this.#storage, this.#table] = [opening, storage, table];
  }

  async ask(request) {
    const { action, fields } = request;
    const reply = this.isPending && !this.#hasStarted && !this.#hasFailed && this.#opening.answer(action, fields);
    if (reply && action === "open") this.#start(reply.ruleset);
    if (reply) return reply;
    if (this.isPending) this.#handOver();
    if (this.#hasStarted) return this.#table.ask(request);
    if (fields && "value" in fields) this.#queue.push({ action, fields });
    this.#unanswered.keep(this.#opening.text, this.#queue);
    this.#table.onWait(true);
    const answer = await this.#table.ask(request).finally(() => this.#table.onWait(false));
    this.#unanswered.forget();
    return answer;
  }

  /** The engine's download would starve the page's own files. Opening the game has it import all that it will need. */
  async #start(game) {
    this.#unanswered = new Unanswered(game);
    await pageLoaded;
    try {
      if (this.isPending) await this.#resume();
      else await this.#table.ask({ action: "address" });
      this.#hasStarted = true;
    } catch (error) {
      this.#hasFailed = true;
      this.#table.onFailure(error);
    }
  }

  #resume() {
    const { texts, current } = this.#storage.contents;
    const storage = { texts: { ...texts, [current]: this.#opening.text }, current };
    return this.#table.ask({ action: "open", fields: {}, storage });
  }

  /** The reader has seen the replies to these. If the engine fails, the request that follows them reports it. */
  #handOver() {
    this.isPending = false;
    this.#queue = [...this.#opening.since];
    const resumed = this.#resume();
    const requests = [{ action: "resize", fields: this.#table.room() }, ...this.#queue];
    Promise.allSettled([resumed, ...requests.map(this.#table.ask)]);
  }
}

/** What a reader did in a saved game while there was no engine to answer. It is done again when that game is opened. */
export class Unanswered {
  #key;

  constructor(game) {
    this.#key = `domino-history:unanswered:${game}`;
  }

  keep(text, actions) {
    attempt(() => localStorage.setItem(this.#key, JSON.stringify({ text, actions })));
  }

  after(text) {
    const kept = attempt(() => JSON.parse(localStorage.getItem(this.#key)));
    return kept?.text === text ? kept.actions : [];
  }

  forget() {
    attempt(() => localStorage.removeItem(this.#key));
  }
}
