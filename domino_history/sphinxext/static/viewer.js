// The replay viewer. Every position is already in the page: this only moves a cursor, and hides what is not yet so.
// It is a classic script, because a browser will not load a module from file://.
(() => {
  "use strict";

  const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };
  const AUTOPLAY_MS = 1200;
  const MS_A_LETTER = 35;
  const RETRY_MS = 500;

  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const words = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
  const isThere = ({ dataset }, step) => +dataset.since <= step && !(+dataset.until <= step);

  /** Make a change that alters the page's height, and scroll so that `element`, if in sight, stays where it is. */
  function keepingInPlace(element, change) {
    const before = element.getBoundingClientRect();
    change();
    if (before.bottom < 0 || before.top > innerHeight) return;
    scrollBy({ top: element.getBoundingClientRect().top - before.top, behavior: "instant" });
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
  const seats = {
    get(replay) {
      try {
        return sessionStorage.getItem(replay.id);
      } catch {}
    },
    set(replay, seat) {
      try {
        sessionStorage.setItem(replay.id, seat);
      } catch {}
    },
  };

  class Viewer {
    at = 0;
    furthest = 0;
    timer = null;

    constructor(root) {
      this.root = root;
      this.replay = root.closest(".dh-replay");
      this.controls = root.querySelector(".dh-controls");
      this.frames = all(root, "[data-frame]").map((item) => ({ item, ...JSON.parse(item.dataset.frame) }));
      this.last = this.frames.length - 1;
      this.slider = root.querySelector("[type=range]");
      this.eyes = root.querySelector("select");
      this.autoplay = root.querySelector(".dh-autoplay");
      this.chips = this.frames.map((frame, index) => this.chip(frame, index));
      root.querySelector(".dh-moves").append(...this.chips);
      for (const secret of all(root, "[data-secret-of]")) secret.dataset.plain = secret.textContent;
      for (const line of all(root, ".dh-cloth svg")) line.dataset.whole = line.getAttribute("viewBox");
      root.tabIndex = 0;
      this.listen();
      this.takeSeat(seats.get(this.replay) ?? 0);
      root.classList.add("dh-live");
    }

    /** The seat whose view is shown, or 0 for all pieces face up. */
    get seat() {
      return +this.eyes.value;
    }

    /** The fragment of the address that brings back this move and seat. */
    get hash() {
      return `#${this.frames[this.at].item.id}${this.seat ? `&seat=${this.seat}` : ""}`;
    }

    chip(frame, index) {
      const chip = Object.assign(document.createElement("button"), { type: "button" });
      chip.append(document.createElement("small"), " ", document.createElement("span"));
      chip.firstChild.textContent = frame.step || "";
      chip.dataset.go = index;
      chip.classList.toggle("dh-deal", !frame.step);
      return chip;
    }

    listen() {
      const { root } = this;
      root.addEventListener("click", ({ target }) => {
        const button = target.closest("[data-go]");
        if (button) this.steer(button.dataset.go, button);
        else if (target.closest("a")) this.steer(this.at); // so that the browser's Back returns to this replay
      });
      root.addEventListener("keydown", (event) => this.press(event));
      this.slider.addEventListener("input", () => this.steer(this.slider.value));
      this.autoplay.addEventListener("click", () => (this.timer ? this.stop() : this.start()));
      this.eyes.addEventListener("change", () => {
        keepingInPlace(this.eyes, () => this.takeSeat(this.seat));
        this.go(this.at);
      });
      root.querySelector("[type=checkbox]").addEventListener("change", ({ target }) => {
        root.classList.toggle("dh-unrolled", target.checked);
      });
    }

    press(event) {
      const where = KEYS[event.key];
      if (!where || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.stopPropagation(); // or the book would turn the page
      if (event.target.matches("select, [type=range], .domino-scroll")) return;
      event.preventDefault();
      this.steer(where);
    }

    /** A move made by the reader, which ends autoplay. */
    steer(where, control) {
      this.stop();
      this.go({ first: 0, back: this.at - 1, next: this.at + 1, last: this.last }[where] ?? +where, control);
    }

    go(index, control = this.controls) {
      const focused = document.activeElement;
      const leaving = this.frames[this.at].item;
      this.at = Math.max(0, Math.min(this.last, index));
      keepingInPlace(control, () => this.show());
      setAddress(this.hash);
      const { item } = this.frames[this.at];
      if (this.chips.includes(focused)) this.chips[this.at].focus({ preventScroll: true });
      else if (leaving !== item && leaving.contains(focused)) this.root.focus({ preventScroll: true });
      const heard = all(item, ".dh-event, .dh-note[open] p").map(words);
      this.root.querySelector(".dh-said").textContent = heard.join(" ");
    }

    start() {
      this.autoplay.setAttribute("aria-pressed", true);
      this.go(this.at === this.last ? 0 : this.at + 1);
      if (this.at === this.last) return this.stop();
      const note = words(this.frames[this.at].item.querySelector(".dh-note[open] p"));
      this.timer = setTimeout(() => this.start(), AUTOPLAY_MS + MS_A_LETTER * note.length);
    }

    stop() {
      clearTimeout(this.timer);
      this.timer = null;
      this.autoplay.setAttribute("aria-pressed", false);
    }

    /** A seat that the game lacks, in a mistyped address, shows seat 1's view rather than everything. */
    takeSeat(wanted) {
      this.eyes.value = wanted;
      if (this.eyes.selectedIndex < 0) this.eyes.value = 1;
      const { root, replay, seat } = this;
      seats.set(replay, seat);
      replay.classList.toggle("dh-seated", seat > 0);
      for (const note of all(replay, ".dh-note")) note.open = !seat;
      for (const citation of all(replay, ".domino-cite")) citation.search = seat ? `seat=${seat}` : "";
      for (const secret of all(root, "[data-secret-of]")) {
        const { secretOf, plain, veiled } = secret.dataset;
        secret.textContent = !seat || seat === +secretOf ? plain : veiled;
      }
      this.furthest = 0;
      this.show();
    }

    show() {
      this.furthest = Math.max(this.furthest, this.at);
      const frame = this.frames[this.at];
      for (const stage of all(this.root, ".dh-stage")) {
        stage.hidden = +stage.dataset.hand !== frame.hand;
        if (!stage.hidden) this.showStage(stage, frame);
      }
      this.showMoves();
      this.showControls(frame);
    }

    showStage(stage, frame) {
      for (const line of all(stage, ".dh-cloth svg")) {
        const pieces = all(line, "[data-since]");
        const laid = pieces.filter((piece) => isThere(piece, frame.step));
        for (const piece of pieces) {
          piece.toggleAttribute("data-away", !laid.includes(piece));
          piece.classList.toggle("dh-newest", +piece.dataset.since === frame.step);
        }
        // Where the line lies on the cloth would tell a seat which way it is going to grow.
        line.setAttribute("viewBox", (this.seat && laid.at(-1)?.dataset.centred) || line.dataset.whole);
        line.setAttribute("aria-label", frame.line);
      }
      for (const seat of all(stage, ".dh-seat")) this.showSeat(seat, frame);
      for (const stock of all(stage, ".dh-stock")) stock.textContent = frame.stock;
      for (const pool of all(stage, "[data-pool]")) pool.hidden = +pool.dataset.pool !== frame.pool;
    }

    showSeat(element, frame) {
      const seat = +element.dataset.seat;
      const faceDown = this.seat > 0 && this.seat !== seat && frame.turn > 0;
      const rack = element.querySelector(".dh-rack");
      const held = [...rack.children].filter((piece) => isThere(piece, frame.step));
      for (const piece of rack.children) {
        piece.toggleAttribute("data-away", !held.includes(piece));
        piece.classList.toggle("dh-undrawn", +piece.dataset.since > frame.step);
      }
      const names = faceDown ? `${held.length} face down` : held.map((piece) => piece.dataset.piece).join(", ");
      rack.setAttribute("aria-label", names || "No pieces");
      rack.classList.toggle("dh-face-down", faceDown);
      element.classList.toggle("dh-to-move", frame.turn === seat);
      element.querySelector(".dh-score").textContent = frame.totals[seat - 1];
    }

    /** From a seat, the moves to come and the solver's marks are not known. */
    showMoves() {
      this.frames.forEach(({ item, label }, index) => {
        const chip = this.chips[index];
        const unknown = this.seat > 0 && index > this.at;
        item.classList.toggle("dh-current", index === this.at);
        item.hidden = unknown;
        chip.lastChild.textContent = unknown ? "?" : label;
        chip.title = unknown ? "" : words(item.querySelector(".dh-event"));
        chip.classList.toggle("dh-marked", !this.seat && !!item.querySelector(".dh-turning"));
        chip.setAttribute("aria-current", index === this.at && "step");
        chip.tabIndex = index === this.at ? 0 : -1;
      });
    }

    showControls(frame) {
      const { root } = this;
      this.slider.max = this.seat ? this.furthest : this.last; // a seat does not know how long the hand will be
      this.slider.value = this.at;
      this.slider.setAttribute("aria-valuetext", words(frame.item.querySelector(".dh-count")));
      for (const [where, end] of Object.entries({ first: 0, back: 0, next: this.last, last: this.last })) {
        root.querySelector(`[data-go=${where}]`).setAttribute("aria-disabled", this.at === end); // it keeps the focus
      }
      root.querySelector(".dh-permalink").hash = this.hash;
      const playOn = root.querySelector(".dh-play-on");
      const [game] = playOn.hash.split("&");
      playOn.hash = `${game}&hand=${frame.hand}&step=${frame.step}${this.seat ? `&seat=${this.seat}` : ""}`;
    }

    /** Turn to the element that the address names. A link to a move that names no seat is to all the pieces. */
    follow(target, seat) {
      const index = this.frames.findIndex(({ item }) => item.contains(target));
      const isMove = this.frames[index]?.item === target;
      this.stop();
      if (index >= 0) this.at = index;
      this.takeSeat(seat ?? (isMove ? 0 : this.seat));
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

  const viewers = all(document, ".dh-viewer").map((root) => new Viewer(root));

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
