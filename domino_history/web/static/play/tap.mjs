// Tap it in: an app that saves every tap, follows other tabs, and keeps its keys in sight.
import App from "./app.mjs";
import { bringIntoView } from "./frame.mjs";
import { DoubleTapGuard } from "./guard.mjs";
import { RecordStorage } from "./storage.mjs";

const BOUNCE = 250; // milliseconds; shorter than at a table, since Draw or 6 may rightly be tapped twice running
const WITH_RECORDS = ["open", "panel", "resume", "delete", "follow", "download_unreadable"];

export default class Tap extends App {
  #storage = new RecordStorage("tap");
  #guard = new DoubleTapGuard(BOUNCE);
  #panel;

  constructor(root, onFailure) {
    super(root, (error) => {
      root.querySelector(".play-cloth").inert = false; // the notice of failure is on it
      onFailure(error);
    });
    addEventListener("keydown", (event) => this.#pressed(event), true);
    addEventListener("storage", ({ key }) => key === this.#storage.contents.current && this.send("follow"));
  }

  async open() {
    await super.open();
    this.#resizing.observe(this.find("[data-part=line]"));
    if (!this.find("[data-part=notice] > *")) bringIntoView(this.find(".play-frame"));
  }

  #resizing = new ResizeObserver(([{ contentRect: { width, height } }]) => this.send("resize", { width, height }));

  send(action, fields) {
    return super.send(action, fields, WITH_RECORDS.includes(action) ? this.#storage.contents : null);
  }

  apply(reply) {
    if (reply.key) this.#storage.useKey(...reply.key);
    if (reply.save) this.find(".tap-unsaved").hidden = this.#storage.save(reply.save);
    super.apply(reply);
    // Once a link's record is saved, a reload must not go back to where the link was made.
    if (reply.key && this.address && this.find(".tap-unsaved").hidden) this.setAddress("");
  }

  show(reply) {
    super.show(reply);
    const panel = this.find("[data-part=panel]");
    this.find(".play-cloth").inert = Boolean(panel.firstChild);
    if (reply.panel !== this.#panel) panel.scrollTop = 0;
    this.#panel = reply.panel;
  }

  /** If a control has gone or is covered, focus waits on the panel or the pad, whichever is in sight. */
  refocus(before, wanted) {
    const next = wanted ? this.find(wanted) : this.redrawn(before);
    const isUsable = next && !next.disabled && !next.closest("[inert]");
    const waiting = this.find(this.find(".play-cloth").inert ? "[data-part=panel]" : "[data-part=pad]");
    (isUsable ? next : waiting).focus({ preventScroll: true });
  }

  clicked(event) {
    if (!this.#guard.refuses(event)) super.clicked(event);
  }

  act(control, event) {
    if (control.dataset.do === "delete") this.#storage.remove(control.dataset.value);
    const lower = control.closest("[data-part=tools]") ? null : this.#guard.raise(event, control);
    if (control.closest(".play-frame")) bringIntoView(this.find(".play-frame"));
    return super.act(control, event).then(lower);
  }

  /** Escape goes back. Arrow keys move among the keys of the pad. */
  #pressed(event) {
    if (event.target !== document.body && !this.root.contains(event.target)) return;
    if (event.key === "Escape") return this.send("escape");
    if (!["Enter", " "].includes(event.key)) this.#guard.drop();
    const pad = event.target.closest("[data-part=pad]");
    const columns = Number(pad?.querySelector(".tap-keys")?.style.getPropertyValue("--columns") ?? 1);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!pad || !step) return;
    event.preventDefault();
    const keys = [...pad.querySelectorAll("button")];
    let at = keys.indexOf(event.target);
    do at = at < 0 ? 0 : (at + step + keys.length) % keys.length;
    while (keys[at]?.disabled && keys[at] !== event.target && at);
    keys[at]?.focus();
  }
}
