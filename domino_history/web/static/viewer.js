// The replay viewer. Every position is already in the page: this only moves a cursor, and hides what is not yet so.
// It is a classic script, because a browser will not load a module from file://.
// It starts on the book's replays. A page whose markup arrives later makes its own `domino.Viewer`.
(() => {
  "use strict";

  const { say, element } = domino;
  const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };
  const AUTOPLAY_MS = 1200;
  const MS_PER_LETTER = 35;
  const RETRY_MS = 500;

  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const textOf = (node) => node?.textContent.replace(/\s+/g, " ").trim() ?? "";
  const isInRun = (run, step) => +run.split("-")[0] <= step && step <= +run.split("-")[1];
  const isPresent = ({ dataset: { steps, since, until } }, step) =>
    steps ? steps.split(" ").some((run) => isInRun(run, step)) : +since <= step && !(+until <= step);

  function frameOf(item) {
    const { frame, label, secretLabel = "[]", turn = 0, totals, gains = "", stock, inPool, line } = item.dataset;
    const [secretOf, redacted] = JSON.parse(secretLabel);
    const place = { item, hand: +item.parentElement.dataset.hand, step: +frame, turn: +turn, isOver: "over" in item.dataset };
    return { ...place, label, secretOf, redacted, totals: totals.split(" "), gains: gains.split("|"), stock, inPool, line };
  }

  const moveButton = ({ step }, index) => element(
    "button",
    { type: "button", className: step ? "" : "dh-deal", dataset: { go: index, markLabel: say("viewer.label.turning-point") } },
    element("small", {}, step), " ", element("span", {}),
  );

  /** Make a change that alters the page's height, and scroll so that `anchor`, if in sight, stays where it is. */
  function keepingInPlace(anchor, change) {
    const before = anchor.getBoundingClientRect();
    change();
    if (before.bottom < 0 || before.top > innerHeight) return;
    scrollBy({ top: anchor.getBoundingClientRect().top - before.top, behavior: "instant" });
  }

  let addressTimer;
  /** A browser ignores or refuses changes of address that come too fast, so the last one is tried until it holds. */
  function setAddress(hash) {
    clearTimeout(addressTimer);
    // Where storage is off, the address holds the only copy of the game at a table on this page.
    if (location.hash === hash || location.hash.startsWith("#game=")) return;
    try {
      history.replaceState(history.state, "", hash);
    } catch {}
    if (location.hash !== hash) addressTimer = setTimeout(() => setAddress(hash), RETRY_MS);
  }

  /** The address names one replay. The tab remembers the seat that was taken in each, if it has storage. */
  function withStorage(use) {
    try {
      return use(sessionStorage);
    } catch {}
  }

  /** Mark the pieces that are not there at this step, and return the others. */
  const showPresent = (pieces, step) => pieces.filter((piece) => !piece.toggleAttribute("data-away", !isPresent(piece, step)));

  class Viewer {
    at = 0;
    furthest = 0;
    timer = null;
    /** At a crowded table on a phone, the seat whose pieces the reader has asked to see. */
    lookingAt = 0;

    /** `moved` is told of each move by the reader. `beyond(hand, atItsEnd)` is asked for a hand that is not drawn. */
    constructor(root, { moved, beyond }) {
      Object.assign(this, { root, moved, beyond });
      this.replay = root.closest(".dh-replay");
      this.controls = root.querySelector(".dh-controls");
      this.frames = all(root, "[data-frame]").map(frameOf);
      this.last = this.frames.length - 1;
      /** The hands of the match before and after those that are drawn, or 0. */
      this.earlier = this.frames[0].hand - 1;
      this.later = (this.frames[this.last].hand + 1) % (+root.dataset.hands + 1);
      this.slider = root.querySelector("[type=range]");
      this.viewpoint = root.querySelector("select");
      this.autoplay = root.querySelector(".dh-autoplay");
      this.buttons = this.frames.map(moveButton);
      root.querySelector(".dh-moves").append(...this.buttons);
      for (const secret of all(root, "[data-secret-of]")) secret.dataset.plain = secret.textContent;
      for (const line of all(root, ".dh-cloth svg")) line.dataset.whole = line.getAttribute("viewBox");
      root.tabIndex = 0;
      this.listen();
      this.viewFrom(withStorage((storage) => storage.getItem(this.replay.id)) ?? 0);
      root.classList.add("dh-interactive");
    }

    /** The seat whose view is shown, or 0 for all pieces face up. */
    get seat() {
      return +this.viewpoint.value;
    }

    /** The fragment of the address that brings back this move and seat. */
    get hash() {
      return `#${this.frames[this.at].item.id}${this.seat ? `&seat=${this.seat}` : ""}`;
    }

    get place() {
      const { hand, step } = this.frames[this.at];
      return { hand, step, seat: this.seat };
    }

    /** The place, as it follows a game in an address. */
    get fields() {
      const { hand, step, seat } = this.place;
      return `&hand=${hand}&step=${step}${seat ? `&seat=${seat}` : ""}`;
    }

    /** What is said of this move. */
    get words() {
      return all(this.frames[this.at].item, ".dh-event, .dh-note[open] p").map(textOf).join(" ");
    }

    frameAt(hand, step) {
      return this.frames.findIndex((frame) => frame.hand === hand && frame.step === step);
    }

    turnTo({ hand, step, seat }) {
      this.at = this.frameAt(hand, step);
      this.viewFrom(seat);
    }

    /** Put other HTML in the place of a move's note. */
    setNote(hand, step, html) {
      const item = this.frames[this.frameAt(hand, step)]?.item;
      item?.querySelector(".dh-note")?.remove();
      item?.querySelector(".dh-event").insertAdjacentHTML("afterend", html);
      this.showMoves();
    }

    listen() {
      const { root } = this;
      root.addEventListener("click", ({ target }) => {
        const button = target.closest("[data-go]");
        if (button) this.userGo(button.dataset.go, button);
        else if (target.matches(".dh-look")) this.lookAt(+target.parentElement.dataset.seat);
        else if (target.closest("a")) this.userGo(this.at); // so that the browser's Back returns to this replay
      });
      root.addEventListener("beforematch", ({ target }) => {
        const found = this.frames.findIndex(({ item }) => item.contains(target));
        if (found >= 0) this.userGo(found);
      });
      root.addEventListener("keydown", (event) => this.onKey(event));
      this.slider.addEventListener("input", () => this.userGo(this.slider.value));
      this.autoplay.addEventListener("click", () => (this.timer ? this.stop() : this.start()));
      this.viewpoint.addEventListener("change", () => {
        keepingInPlace(this.viewpoint, () => this.viewFrom(this.seat));
        this.go(this.at);
      });
      root.querySelector("[type=checkbox]").addEventListener("change", ({ target }) => {
        root.classList.toggle("dh-all-notes", target.checked);
      });
    }

    /** Asked for again, a seat is let go, and the pieces shown follow the turn once more. */
    lookAt(seat) {
      this.lookingAt = seat === this.lookingAt ? 0 : seat;
      this.show();
    }

    onKey(event) {
      const where = KEYS[event.key];
      if (!where || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.stopPropagation(); // or the book would turn the page
      if (event.target.matches("select, textarea, [type=range], .domino-scroll")) return;
      event.preventDefault();
      this.userGo(where);
    }

    /** A move made by the reader, which ends autoplay. */
    userGo(where, control) {
      this.stop();
      if (where === "next" && this.at === this.last && this.later) return this.beyond(this.later, false);
      if (where === "back" && !this.at && this.earlier) return this.beyond(this.earlier, true);
      this.go({ first: 0, back: this.at - 1, next: this.at + 1, last: this.last }[where] ?? +where, control);
    }

    go(index, control = this.controls) {
      const focused = document.activeElement;
      const leaving = this.frames[this.at].item;
      this.at = Math.max(0, Math.min(this.last, index));
      keepingInPlace(control, () => this.show());
      this.moved(this);
      const { item } = this.frames[this.at];
      if (this.buttons.includes(focused)) this.buttons[this.at].focus({ preventScroll: true });
      else if (leaving !== item && leaving.contains(focused)) this.root.focus({ preventScroll: true });
      this.root.querySelector(".dh-announcement").textContent = this.words;
    }

    start() {
      this.autoplay.setAttribute("aria-pressed", true);
      this.go(this.at === this.last ? 0 : this.at + 1);
      if (this.at === this.last) return this.stop();
      const note = textOf(this.frames[this.at].item.querySelector(".dh-note[open] p"));
      this.timer = setTimeout(() => this.start(), AUTOPLAY_MS + MS_PER_LETTER * note.length);
    }

    stop() {
      clearTimeout(this.timer);
      this.timer = null;
      this.autoplay.setAttribute("aria-pressed", false);
    }

    /** A seat that the game lacks, in a mistyped address, shows seat 1's view rather than everything. */
    viewFrom(wanted) {
      this.viewpoint.value = wanted;
      if (this.viewpoint.selectedIndex < 0) this.viewpoint.value = 1;
      const { root, replay, seat } = this;
      withStorage((storage) => storage.setItem(replay.id, seat));
      replay.classList.toggle("dh-seat-view", seat > 0);
      for (const note of all(replay, ".dh-note")) note.open = !seat;
      for (const citation of all(replay, ".domino-cite")) citation.search = seat ? `seat=${seat}` : "";
      for (const secret of all(root, "[data-secret-of]")) {
        const { secretOf, plain, redacted } = secret.dataset;
        secret.textContent = !seat || seat === +secretOf ? plain : redacted;
      }
      this.furthest = this.lookingAt = 0;
      this.show();
    }

    show() {
      this.furthest = Math.max(this.furthest, this.at);
      const frame = this.frames[this.at];
      for (const table of all(this.root, ".dh-table")) {
        table.hidden = +table.dataset.hand !== frame.hand;
        if (!table.hidden) this.showTable(table, frame);
      }
      this.showMoves();
      this.showControls(frame);
    }

    showTable(table, frame) {
      for (const line of all(table, ".dh-cloth svg")) {
        const pieces = all(line, "[data-since]");
        const laid = showPresent(pieces, frame.step);
        for (const piece of pieces) piece.classList.toggle("dh-newest", +piece.dataset.since === frame.step);
        showPresent(all(line, "[data-steps]"), frame.step);
        const ofRows = line.querySelector("g:not([data-away]) > [data-view]")?.dataset.view;
        // Where the line lies on the cloth would tell a seat which way it is going to grow.
        line.setAttribute("viewBox", ofRows || (this.seat && laid.at(-1)?.dataset.centred) || line.dataset.whole);
        line.setAttribute("aria-label", frame.line);
      }
      for (const seat of all(table, ".dh-seat")) this.showSeat(seat, frame);
      if (table.matches(".dh-crowded")) this.showRack(table, this.lookingAt || this.seat || frame.turn || 1);
      for (const stock of all(table, ".dh-stock")) stock.textContent = frame.stock;
      for (const pool of all(table, "[data-pool]")) pool.hidden = pool.dataset.pool !== frame.inPool;
    }

    showSeat(box, frame) {
      const seat = +box.dataset.seat;
      const faceDown = this.seat > 0 && this.seat !== seat && !frame.isOver;
      box.classList.toggle("dh-to-move", frame.turn === seat);
      box.querySelector(".dh-score").textContent = frame.totals[seat - 1];
      box.querySelector(".dh-gain").textContent = frame.gains[seat - 1] ?? "";
      const row = box.querySelector(".dh-held");
      if (!row) return; // a score pad need not say how many pieces were left
      const present = showPresent([...row.children], frame.step);
      const discards = present.filter((piece) => +piece.dataset.discarded <= frame.step);
      const held = present.filter((piece) => !discards.includes(piece));
      for (const piece of row.children) {
        piece.classList.toggle("dh-undrawn", +piece.dataset.since > frame.step);
        piece.classList.toggle("dh-discarded", discards.includes(piece));
        piece.classList.toggle("dh-taken", "taken" in piece.dataset && !frame.step);
      }
      const named = (pieces) => {
        const seen = faceDown ? [] : pieces.flatMap((piece) => piece.dataset.piece ?? []);
        const count = pieces.length - seen.length;
        return [...seen, ...(count ? [say("common.face-down", { count })] : [])].join(", ") || say("common.no-pieces");
      };
      const both = { held: named(held), discards: named(discards) };
      row.setAttribute("aria-label", discards.length ? say("viewer.seat.with-discards", both) : both.held);
      row.classList.toggle("dh-face-down", faceDown);
      box.querySelector(".dh-held-count")?.replaceChildren(held.length);
      box.querySelector(".dh-discard-count")?.replaceChildren(discards.length);
    }

    showRack(table, seat) {
      const parts = all(table, `[data-seat="${seat}"] :is(b, .dh-held)`).map((part) => part.cloneNode(true));
      table.querySelector(".dh-rack").replaceChildren(...parts);
      for (const look of all(table, ".dh-look")) {
        look.setAttribute("aria-pressed", +look.parentElement.dataset.seat === this.lookingAt);
      }
    }

    /** From a seat, the moves to come and the solver's marks are not known. */
    showMoves() {
      this.frames.forEach(({ item, label, secretOf, redacted }, index) => {
        const button = this.buttons[index];
        const unknown = this.seat > 0 && index > this.at;
        const isSecret = this.seat > 0 && secretOf && secretOf !== this.seat;
        item.classList.toggle("dh-current", index === this.at);
        item.hidden = unknown;
        button.lastChild.textContent = unknown ? "?" : isSecret ? redacted : label;
        button.title = unknown ? "" : textOf(item.querySelector(".dh-event"));
        button.classList.toggle("dh-marked", !this.seat && !!item.querySelector(".dh-turning-point"));
        button.classList.toggle("dh-noted", !unknown && !!item.querySelector(".dh-note"));
        button.setAttribute("aria-current", index === this.at && "step");
        button.tabIndex = index === this.at ? 0 : -1;
      });
    }

    showControls(frame) {
      const { root } = this;
      this.slider.max = this.seat ? this.furthest : this.last; // a seat does not know how long the hand will be
      this.slider.value = this.at;
      this.slider.setAttribute("aria-valuetext", textOf(frame.item.querySelector(".dh-position")));
      const ends = { first: 0, back: this.earlier ? -1 : 0, next: this.later ? -1 : this.last, last: this.last };
      for (const [where, end] of Object.entries(ends)) {
        root.querySelector(`[data-go=${where}]`).setAttribute("aria-disabled", this.at === end); // it keeps the focus
      }
      const playOn = root.querySelector(".dh-play-on");
      if (!playOn) return;
      root.querySelector(".dh-permalink").hash = this.hash;
      playOn.hash = playOn.hash.split("&")[0] + this.fields;
      root.querySelector(".dh-review").hash = `${playOn.hash}&panel=review`; // so the page holds the game only once
    }

    /** Turn to the element that the address names. A link to a move that names no seat is to all the pieces. */
    follow(target, seat) {
      const index = this.frames.findIndex(({ item }) => item.contains(target));
      const isMove = this.frames[index]?.item === target;
      this.stop();
      if (index >= 0) this.at = index;
      this.viewFrom(seat ?? (isMove ? 0 : this.seat));
      if (index >= 0) this.root.focus({ preventScroll: true });
      if (isMove) {
        // On a short screen, the far seats give way to the controls and to what is said of the move.
        this.root.scrollIntoView({ behavior: "instant" });
        target.querySelector(".dh-event").scrollIntoView({ behavior: "instant", block: "nearest" });
      } else {
        const block = target === this.replay ? "start" : "center";
        (target === this.replay ? target.parentElement : target).scrollIntoView({ behavior: "instant", block });
      }
    }
  }

  domino.Viewer = Viewer;
  const viewers = all(document, ".dh-viewer").map((root) => new Viewer(root, { moved: ({ hash }) => setAddress(hash) }));

  function follow() {
    clearTimeout(addressTimer);
    const [id, ...fields] = location.hash.slice(1).split("&");
    const target = document.getElementById(id);
    const seat = new URLSearchParams(fields.join("&")).get("seat");
    viewers.find(({ replay }) => replay.contains(target))?.follow(target, seat);
  }
  follow();
  const opened = location.hash;
  addEventListener("load", () => location.hash === opened && follow());
  addEventListener("hashchange", follow);
})();
