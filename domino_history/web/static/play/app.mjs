// An interactive part of the book: it sends what the reader does to Python, and shows what comes back. It knows no
// rule. `web/app.py` lists the actions, and what a reply may hold.
import { ask, onProgress } from "./engine.mjs";
import { morph } from "./morph.mjs";
import { PYODIDE } from "./runtime.mjs";

export const SITE = new URL("../../", import.meta.url);

export default class App {
  /** The HTML of each part, as Python last gave it. */
  shown = {};
  /** What a link to share is relative to. */
  home = location.href;
  #timer;
  #unanswered = 0;

  constructor(root, onFailure) {
    this.root = root;
    this.onFailure = onFailure;
    this.find(".app-outside").hidden = new URL(PYODIDE).origin === location.origin;
    onProgress((share) => this.find(".app-loading progress").setAttribute("value", share));
    root.addEventListener("click", (event) => this.clicked(event));
    root.addEventListener("change", (event) => this.changed(event));
    root.addEventListener("submit", (event) => event.preventDefault());
    // The theme turns the page on an arrow key.
    root.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());
    addEventListener("hashchange", () => this.addressChanged());
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  /** The fragment, unless it only names a place on the page. */
  get address() {
    return location.hash.includes("=") ? location.hash.slice(1) : "";
  }

  open() {
    return this.send("open", { address: this.address });
  }

  addressChanged() {
    if (this.address || !location.hash) this.open();
  }

  setAddress(fragment) {
    try {
      history.replaceState(history.state, "", location.pathname + location.search + fragment);
    } catch {
      // Safari limits how often an address may change; the next change tries again.
    }
  }

  ask(request) {
    const { app: kind, fixedGame = "" } = this.root.dataset;
    return ask({ id: this.root.id, kind, fixedGame, ...request });
  }

  async send(action, fields = {}, storage = null) {
    clearTimeout(this.#timer);
    this.#unanswered++;
    try {
      const reply = await this.ask({ action, fields, storage });
      // Only the latest reply may ask to go on.
      if (!--this.#unanswered && reply.pause) this.#timer = setTimeout(() => this.send("advance"), reply.pause);
      await this.apply(reply);
    } catch (error) {
      this.onFailure(error);
    }
  }

  apply(reply) {
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    this.show(reply);
    if (focused) this.refocus(focused, reply.focus);
    if (reply.say) this.announce(reply.say);
    if (reply.scroll) this.find(reply.scroll).scrollIntoView({ block: "nearest" });
    if ("address" in reply) this.setAddress(reply.address);
    if (reply.download) download(...reply.download);
    if (reply.share) this.#share(reply.share);
    if (reply.visit) window.open(new URL(reply.visit, SITE), document.querySelector("base")?.target ?? "_self");
  }

  show({ state, parts }) {
    for (const [name, html] of Object.entries(parts)) {
      if (this.shown[name] !== html) this.draw(this.find(`[data-part=${name}]`), (this.shown[name] = html));
    }
    for (const link of this.root.querySelectorAll("a[data-page]")) link.href = new URL(link.dataset.page, SITE);
    this.root.dataset.state = state;
  }

  draw(part, html) {
    morph(part, html);
  }

  /** A control as it is now, though it may have been drawn again. Null if it has gone. */
  redrawn(control) {
    return control.isConnected ? control : this.find(`[data-key="${CSS.escape(control.dataset.key ?? "")}"]`);
  }

  refocus(before, wanted) {
    const next = wanted ? this.find(wanted) : this.redrawn(before);
    if (wanted) for (const fold of this.root.querySelectorAll("details")) fold.open ||= fold.contains(next) && !next.matches("summary");
    next?.focus({ preventScroll: !wanted });
  }

  announce(text) {
    const log = this.find("[role=log]");
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.children.length > 20) log.firstChild.remove();
  }

  clicked(event) {
    const control = event.target.closest("[data-do]:not(select, input, textarea)");
    if (!control || (control.dataset.confirm && !confirm(control.dataset.confirm))) return;
    if (control.dataset.do === "browse") this.find("input[type=file]").click();
    else this.act(control, event);
  }

  act({ dataset }) {
    return this.send(dataset.do, { value: dataset.value ?? "" });
  }

  async changed({ target }) {
    if (target.type === "file") {
      const [file] = target.files;
      if (file) await this.load(file);
    } else if (target.dataset.do) {
      await this.send(target.dataset.do, { value: target.value });
    } else if (target.form) {
      await this.send(target.form.dataset.change ?? "choose", { value: [...new FormData(target.form)] });
    }
  }

  async load(file) {
    const picker = this.find("input[type=file]");
    // Enough of a huge file to show that it is past the limit.
    const content = await base64(file.slice(0, Number(picker.dataset.limit) + 1));
    picker.value = "";
    await this.send("load", { name: file.name, content });
  }

  #share(address) {
    const field = this.find(".app-link");
    field.value = new URL(address, this.home);
    field.select();
    const copied = () => this.find(".app-copied")?.removeAttribute("hidden");
    navigator.clipboard?.writeText(field.value).then(copied, () => {}); // if refused, it is there to copy
  }
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function base64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}
