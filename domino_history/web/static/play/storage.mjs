// Saved games and records, one to a key. A page overwrites only the very text that it last saw, so neither another
// tab's moves nor a text that cannot be read is ever lost.

// All books on a host share its storage, so a key ends with its book's path. Older keys have none, and every book shows those.
export const BOOK = `@${new URL("../../", import.meta.url).pathname}`;
const isOurs = (key) => !key.includes("@") || key.slice(key.indexOf("@")) === BOOK;

/** Storage that is full or switched off throws, even when it is only named. */
export function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

class KeyedStorage {
  #prefix;
  #currentKeyName;
  #key = "";
  #lastSeen = null;

  constructor(prefix, currentKeyName) {
    this.#prefix = prefix;
    this.#currentKeyName = currentKeyName + BOOK;
  }

  /** Every saved text by key, and which of them this page has, or had in this tab before a reload. */
  get contents() {
    const stored = attempt(() => Object.entries(localStorage), []);
    return {
      texts: Object.fromEntries(stored.filter(([key]) => key.startsWith(this.#prefix) && isOurs(key))),
      current: this.#key || (attempt(() => sessionStorage.getItem(this.#currentKeyName), null) ?? ""),
    };
  }

  get key() {
    return this.#key;
  }

  /** The text that this page last saved or opened. */
  get text() {
    return this.#lastSeen;
  }

  /** Go on with what is saved under a key, or with no key begin a new one. */
  useKey(key, text) {
    this.#key = key;
    this.#lastSeen = text;
    attempt(() => sessionStorage.setItem(this.#currentKeyName, key));
  }

  /** Returns whether the browser kept it. */
  save(text) {
    return attempt(() => {
      const ours = this.#key && localStorage.getItem(this.#key) === this.#lastSeen;
      const key = ours ? this.#key : this.#prefix + crypto.getRandomValues(new Uint32Array(2)).join("-") + BOOK;
      localStorage.setItem(key, text);
      this.useKey(key, text);
      return true;
    }, false);
  }

  remove(key) {
    attempt(() => localStorage.removeItem(key));
  }
}

/** Games against the computer, which the tables resume. */
export class GameStorage extends KeyedStorage {
  constructor(fixedGame) {
    super("domino-history:game:", `domino-history:table:${fixedGame}`);
  }

  /** Whether a table that opens for this game, or for any, may have one to resume or to report as unreadable. */
  mayResume(game) {
    const matches = ({ record, time }) => (game ? record.ruleset === game : time);
    return Object.values(this.contents.texts).some((text) => attempt(() => matches(JSON.parse(text)), true));
  }

  get hasCurrent() {
    const { texts, current } = this.contents;
    return current in texts;
  }
}

/** The reader's records, whether tapped in or given notes. Each `page` remembers which one it has open. */
export class RecordStorage extends KeyedStorage {
  constructor(page) {
    super("domino-history:record:", `domino-history:open-record:${page}`);
  }
}
