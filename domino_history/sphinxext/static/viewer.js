// The replay viewer. Every position is already in the page: this only moves a cursor, and hides what is not yet so.
// It is a classic script, because a browser will not load a module from file://.
(() => {
  "use strict";

  const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };
  const AUTOPLAY_MS = 1200;
  const MS_A_LETTER = 35;

  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const words = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
  const isThere = ({ dataset }, step) => +dataset.since <= step && !(+dataset.until <= step);

  class Viewer {
    at = 0;
    timer = null;

    constructor(root) {
      this.root = root;
      this.frames = all(root, "[data-frame]").map((item) => ({ item, ...JSON.parse(item.dataset.frame) }));
      this.last = this.frames.length - 1;
      this.slider = root.querySelector("[type=range]");
      this.slider.max = this.last;
      this.eyes = root.querySelector("select");
      this.autoplay = root.querySelector(".dh-autoplay");
      this.chips = this.frames.map((frame, index) => this.chip(frame, index));
      root.querySelector(".dh-moves").append(...this.chips);
      for (const secret of all(root, "[data-secret-of]")) secret.dataset.plain = secret.textContent;
      root.tabIndex = 0;
      root.classList.add("dh-live");
      this.listen();
      this.show();
    }

    /** The seat whose view is shown, or 0 for all hands. */
    get seat() {
      return +this.eyes.value;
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
        const where = target.closest("[data-go]")?.dataset.go;
        if (where) this.steer(where);
      });
      root.addEventListener("keydown", (event) => this.press(event));
      this.slider.addEventListener("input", () => this.steer(this.slider.value));
      this.autoplay.addEventListener("click", () => (this.timer ? this.stop() : this.start()));
      this.eyes.addEventListener("change", () => this.changeView());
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
    steer(where) {
      this.stop();
      this.go({ first: 0, back: this.at - 1, next: this.at + 1, last: this.last }[where] ?? +where);
    }

    go(index) {
      const focused = document.activeElement;
      const leaving = this.frames[this.at].item;
      this.at = Math.max(0, Math.min(this.last, index));
      this.show();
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

    changeView() {
      const { root, seat } = this;
      root.classList.toggle("dh-seated", seat > 0);
      for (const note of all(root, ".dh-note")) note.open = !seat;
      for (const secret of all(root, "[data-secret-of]")) {
        const { secretOf, plain, veiled } = secret.dataset;
        secret.textContent = !seat || seat === +secretOf ? plain : veiled;
      }
      this.go(this.at);
    }

    show() {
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
      for (const piece of rack.children) piece.toggleAttribute("data-away", !held.includes(piece));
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
      this.slider.value = this.at;
      this.slider.setAttribute("aria-valuetext", words(frame.item.querySelector(".dh-count")));
      for (const [where, end] of Object.entries({ first: 0, back: 0, next: this.last, last: this.last })) {
        root.querySelector(`[data-go=${where}]`).setAttribute("aria-disabled", this.at === end); // it keeps the focus
      }
      root.querySelector(".dh-permalink").hash = frame.item.id;
      const playOn = root.querySelector(".dh-play-on");
      const [game] = playOn.hash.split("&");
      playOn.hash = `${game}&hand=${frame.hand}&step=${frame.step}${this.seat ? `&seat=${this.seat}` : ""}`;
    }

    /** Turn to the move that holds the element which the address names, if one does. */
    follow(target) {
      const index = this.frames.findIndex(({ item }) => item.contains(target));
      if (index < 0) return;
      this.steer(index);
      this.root.focus({ preventScroll: true });
      // On a phone, a citation that the reader has come back to lies below the table.
      if (target.matches(".domino-cite")) target.scrollIntoView({ behavior: "instant", block: "center" });
      else this.root.scrollIntoView({ behavior: "instant" });
    }
  }

  const viewers = all(document, ".dh-viewer").map((root) => new Viewer(root));
  const follow = () => viewers.forEach((viewer) => viewer.follow(document.getElementById(location.hash.slice(1))));
  follow();
  addEventListener("load", follow);
  addEventListener("hashchange", follow);
})();
