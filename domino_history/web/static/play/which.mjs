// The questionnaire. Its answers are links, so the address is always ahead of Python, and an early tap is kept.
import App from "./app.mjs";
import { DoubleTapGuard } from "./guard.mjs";

export default class Questionnaire extends App {
  #guard = new DoubleTapGuard();
  #redrawn;

  constructor(root, onFailure) {
    super(root, onFailure);
    root.addEventListener("submit", ({ target: form }) => {
      this.send("number", { ...form.dataset, number: form.elements.number.valueAsNumber });
    });
  }

  async open() {
    // The first question, which came with the page, has been answered.
    this.root.classList.toggle("which-answered", Boolean(this.address));
    await super.open();
    this.#redrawn?.();
  }

  async addressChanged() {
    if (location.hash && !this.address) return;
    await this.open();
    this.find("h2").focus({ preventScroll: true });
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView({ behavior: "instant" });
  }

  /** Each answer is a step in the browser's history. */
  setAddress(fragment) {
    location.hash = fragment;
  }

  clicked(event) {
    const link = event.target.closest("a[href^='#']");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (link && isPlain && event.detail && link.hash !== location.hash) this.#redrawn = this.#guard.raise(event, link);
    super.clicked(event);
  }

  changed() {} // a number is sent with its button
}
