// Saved games, one to a key. A table overwrites only the very text that it last saw, so neither another
// tab's moves nor a game that cannot be read is ever lost.
const GAME = "domino-history:game:";
const TABLE = "domino-history:table:";

/** Storage that is full or switched off throws, even when it is only named. */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export class GameStorage {
  #currentKeyName;
  #key = "";
  #lastSeen = null;

  constructor(fixedGame) {
    this.#currentKeyName = TABLE + fixedGame;
  }

  /** Every saved game's text by key, and which of them this table has, or had in this tab before a reload. */
  get contents() {
    const stored = attempt(() => Object.entries(localStorage), []);
    return {
      texts: Object.fromEntries(stored.filter(([key]) => key.startsWith(GAME))),
      current: this.#key || (attempt(() => sessionStorage.getItem(this.#currentKeyName), null) ?? ""),
    };
  }

  /** Go on with a saved game, or with no key begin a new one. */
  useKey(key, text) {
    this.#key = key;
    this.#lastSeen = text;
    attempt(() => sessionStorage.setItem(this.#currentKeyName, key));
  }

  /** Returns whether the browser kept it. */
  save(text) {
    return attempt(() => {
      const ours = this.#key && localStorage.getItem(this.#key) === this.#lastSeen;
      const key = ours ? this.#key : GAME + crypto.getRandomValues(new Uint32Array(2)).join("-");
      localStorage.setItem(key, text);
      this.useKey(key, text);
      return true;
    }, false);
  }

  remove(key) {
    attempt(() => localStorage.removeItem(key));
  }
}
