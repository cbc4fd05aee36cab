// Keeps the second half of a double tap, or of a double key press, from acting on what the first half brought up.
const WAIT = 600; // milliseconds after the table is redrawn; systems count up to 500 as a double click
const REACH = 30; // pixels by which a second tap may miss the first

export class DoubleTapGuard {
  #wait;
  #until = 0;
  #focused = null;
  #shield = Object.assign(document.createElement("div"), { className: "play-shield" });

  constructor(wait = WAIT) {
    this.#wait = wait;
    this.#shield.addEventListener("mousedown", (event) => event.preventDefault()); // focus stays in the table
  }

  /** Whether a click is a key pressed again, on whatever took the focus. The shield stops a second tap. */
  refuses({ detail, target }) {
    return !detail && performance.now() < this.#until && (this.#until === Infinity || target === this.#focused);
  }

  /** Covers the place that was tapped. Call what this returns once the table is redrawn. */
  raise({ detail, clientX: x, clientY: y }, control) {
    this.drop();
    this.#until = Infinity;
    if (detail) {
      const box = control.getBoundingClientRect();
      const [left, top] = [Math.min(box.left, x - REACH), Math.min(box.top, y - REACH)];
      const [width, height] = [Math.max(box.right, x + REACH) - left, Math.max(box.bottom, y + REACH) - top];
      this.#shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
      document.body.append(this.#shield);
    }
    const watch = () => (performance.now() < this.#until ? requestAnimationFrame(watch) : this.drop());
    return () => {
      if (!this.#until) return;
      this.#until = performance.now() + this.#wait;
      this.#focused = document.activeElement;
      watch();
    };
  }

  drop() {
    this.#until = 0;
    this.#shield.remove();
  }
}
