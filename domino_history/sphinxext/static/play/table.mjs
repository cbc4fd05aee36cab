// One table: it sends what the reader does to Python, and shows what comes back. It knows no rule.
import { ask, onProgress } from "./engine.mjs";
import { PYODIDE } from "./runtime.mjs";
import { Shelf } from "./shelf.mjs";

const SITE = new URL("../../", import.meta.url);

export class Table {
  #root;
  #slot;
  #shelf;
  #broken;
  #timer;
  #shown = {};
  #inUse;

  constructor(root, broken) {
    this.#root = root;
    this.#slot = root.dataset.slot;
    this.#shelf = new Shelf(this.#slot);
    this.#broken = broken;
    this.#inUse = !this.#slot;
    this.#find(".play-outside").hidden = new URL(PYODIDE).origin === location.origin;
    onProgress((share) => this.#find("progress")?.setAttribute("value", share));
    root.addEventListener("click", (event) => this.#clicked(event));
    root.addEventListener("change", (event) => this.#changed(event));
    root.addEventListener("submit", (event) => event.preventDefault());
    root.addEventListener("keydown", (event) => this.#pressed(event));
    addEventListener("hashchange", () => this.#link && this.open());
  }

  async open() {
    const link = this.#link;
    await this.#send("open", { link, narrow: this.#root.clientWidth < 520 }, true);
    // Once it is open the game is saved, and a reload must not go back to where the link was made.
    if (link && this.#find(".play-unsaved").hidden && this.#root.dataset.state !== "failed") this.#setAddress("");
    // On a short screen the pieces would be out of sight. A notice matters more, and so does the reader's scrolling.
    const undisturbed = !this.#slot && scrollY === 0 && !this.#find("[role=alert] [data-do]");
    if (undisturbed) this.#find("[data-part=hand]").scrollIntoView({ block: "nearest" });
  }

  #find(selector) {
    return this.#root.querySelector(selector);
  }

  /** The address's fragment, if it is meant for this table. */
  get #link() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const ours = (fields.has("game") || fields.has("ruleset")) && (fields.get("table") ?? "") === this.#slot;
    return ours ? Object.fromEntries(fields) : null;
  }

  #setAddress(fragment) {
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
  }

  async #send(action, fields = {}, withShelf = false) {
    clearTimeout(this.#timer);
    try {
      const shelf = withShelf ? this.#shelf.contents : null;
      await this.#obey(await ask({ table: this.#root.id, slot: this.#slot, action, fields, shelf }));
    } catch (error) {
      this.#broken(error);
    }
  }

  async #obey(reply) {
    if (reply.take) this.#shelf.take(...reply.take);
    const kept = reply.save && this.#shelf.put(reply.save);
    this.#show(reply);
    if (reply.reveal) this.#find(reply.reveal).scrollIntoView({ block: "nearest" });
    if (reply.download) download(...reply.download);
    if (reply.share) this.#share(reply.share);
    clearTimeout(this.#timer);
    if (reply.pause) this.#timer = setTimeout(() => this.#send("advance"), reply.pause);
    if (reply.save) await this.#noteSaving(kept);
  }

  /** Where the browser keeps nothing, the address carries the game through a reload. */
  async #noteSaving(kept) {
    const warning = this.#find(".play-unsaved");
    if (kept && !warning.hidden && this.#link) this.#setAddress("");
    warning.hidden = kept;
    if (kept || !this.#inUse) return;
    const { address } = await ask({ table: this.#root.id, slot: this.#slot, action: "address" });
    try {
      this.#setAddress(address);
    } catch {
      // Safari limits how often an address may change; the next move tries again.
    }
  }

  #show({ state, ruleset, parts, say, focus }) {
    const focused = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const settle = this.#holdTheLine();
    for (const [name, html] of Object.entries(parts)) {
      if (this.#shown[name] !== html) this.#find(`[data-part=${name}]`).innerHTML = this.#shown[name] = html;
    }
    for (const link of this.#root.querySelectorAll("a[data-page]")) link.href = new URL(link.dataset.page, SITE);
    Object.assign(this.#root.dataset, { state, dominoPlay: ruleset });
    settle();
    if (focused) this.#refocus(focused, focus);
    if (say && this.#inUse) this.#announce(say);
  }

  /** When a long line has to be drawn smaller, it glides there. Call what this returns once it is redrawn. */
  #holdTheLine() {
    const firstPiece = () => this.#find(".dh-line [data-step]")?.getBoundingClientRect();
    const before = firstPiece();
    const count = this.#root.querySelectorAll(".dh-line [data-step]").length;
    return () => {
      const grew = this.#root.querySelectorAll(".dh-line [data-step]").length === count + 1;
      if (!grew || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      const timing = { duration: 300, easing: "ease-out" };
      this.#find(".dh-newest").parentNode.animate({ opacity: [0, 1] }, timing);
      if (!before) return;
      const [line, after] = [this.#find(".dh-line"), firstPiece()];
      const frame = line.getBoundingClientRect();
      const from = `translate(${before.x - after.x}px, ${before.y - after.y}px) scale(${before.width / after.width})`;
      line.style.transformOrigin = `${after.x - frame.x}px ${after.y - frame.y}px`;
      line.animate({ transform: [from, "none"] }, timing);
    };
  }

  /** Focus stays on a control that is drawn again. If it has gone, focus waits on the hand for the next thing to do. */
  #refocus(before, wanted) {
    const hand = this.#find("[data-part=hand]");
    const again = before.isConnected ? before : this.#find(`[data-key="${CSS.escape(before.dataset.key ?? "")}"]`);
    let next = wanted ? this.#find(wanted) : (again ?? hand);
    if (next === hand) next = hand.querySelector("[data-move]") ?? this.#find("[data-part=prompt] button") ?? hand;
    next.focus({ preventScroll: true });
  }

  #announce(text) {
    const log = this.#find("[role=log]");
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.children.length > 20) log.firstChild.remove();
  }

  #clicked({ target }) {
    this.#inUse = true;
    const control = target.closest("[data-do]:not(select)");
    if (!control) return;
    const { do: action, value = "", confirm: question } = control.dataset;
    if (question && !confirm(question)) return;
    if (control.hasAttribute("data-move")) {
      if (this.#root.dataset.state !== "your-turn") return; // the second tap of two
      this.#root.dataset.state = "waiting";
    }
    if (action === "browse") return this.#find("input[type=file]").click();
    if (action === "forget") this.#shelf.remove(value);
    this.#send(action, { value }, "shelf" in control.dataset);
  }

  async #changed({ target }) {
    this.#inUse = true;
    if (target.type === "file") {
      const [file] = target.files;
      if (!file) return;
      // Enough of a huge file to show that it is past the limit.
      const content = await base64(file.slice(0, Number(target.dataset.limit) + 1));
      target.value = "";
      await this.#send("load", { name: file.name, content });
    } else if (target.form) {
      this.#send("choose", { value: [...new FormData(target.form)] });
    } else if (target.dataset.do) {
      this.#send(target.dataset.do, { value: target.value }, true);
    }
  }

  /** Arrow keys move along the pieces, and never turn the page. */
  #pressed(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    const pieces = [...this.#root.querySelectorAll("button.play-piece")];
    const index = pieces.indexOf(event.target);
    if (index >= 0) pieces.at((index + step) % pieces.length).focus();
  }

  #share(fragment) {
    const field = this.#find(".play-link");
    field.value = new URL(`play.html${fragment}`, SITE);
    field.select();
    const copied = () => this.#find(".play-copied")?.removeAttribute("hidden");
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
