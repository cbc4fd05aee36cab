// The reply that came with the latest save, kept so that a returning reader's table need not wait for the engine.
// It stands in for an `Opening` that has only that reply.
import { Unanswered } from "./handover.mjs";
import { BUILD } from "./runtime.mjs";
import { attempt, BOOK } from "./storage.mjs";

const KEY = `domino-history:position${BOOK}`;

export class LastPosition {
  since = [];
  #reply;

  /** Call it before a game is saved, which is then never short of room for this. */
  static forget() {
    attempt(() => localStorage.removeItem(KEY));
  }

  /** Only what the engine would show again: one person's documented game, at rest, with nothing over it. */
  static keep({ save: text, state, ruleset, parts, stored, pause }, key, table, room) {
    const { people, time, what_if: isWhatIf } = JSON.parse(text);
    if (pause || parts.panel || parts.notice || people.length !== 1 || !time || isWhatIf) return;
    const reply = { key: [key, text], state, ruleset, parts, stored, room };
    attempt(() => localStorage.setItem(KEY, JSON.stringify({ build: BUILD, table, reply })));
  }

  /** Null unless it is of the game that this table would resume, which must be `game` if that is given. */
  static find(table, game, { texts, current }) {
    return attempt(() => {
      const kept = JSON.parse(localStorage.getItem(KEY));
      const { key: [key, text], ruleset } = kept.reply;
      const isDue = kept.table === table && (!game || game === ruleset) && (current === key || !(current in texts));
      const isTrue = kept.build === BUILD && texts[key] === text && !new Unanswered(ruleset).after(text).length;
      return isDue && isTrue ? new LastPosition(kept.reply) : null;
    }, null);
  }

  constructor(reply) {
    [this.#reply, this.text] = [reply, reply.key[1]];
  }

  answer() {
    const reply = this.#reply;
    this.#reply = null;
    return reply;
  }
}
