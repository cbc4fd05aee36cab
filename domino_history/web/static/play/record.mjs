// Any record in the book's viewer. Python draws one hand at a time, and viewer.js steps through it.
import App from "./app.mjs";
import { RecordStorage } from "./storage.mjs";

const WITH_RECORDS = ["open", "load", "paste", "judge", "resume", "delete", "leave"];
const OPENING = ["open", "load", "paste"];
const ADDRESS_MS = 300; // a browser refuses changes of address that come too fast

export default class Record extends App {
  #storage = new RecordStorage("viewer");
  #viewer = null;
  #notes = {};
  #game = "";
  #addressTimer;

  constructor(root, onFailure) {
    super(root, onFailure);
    root.addEventListener("input", ({ target }) => target === this.#editor && this.#writeNote(target.value));
    // A file that is dropped beside the app would otherwise take the page's place.
    addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => this.#received(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#viewer || this.#received(event, event.clipboardData));
  }

  get #editor() {
    return this.find(".record-note textarea");
  }

  /** A file, or text that was not meant for a field. */
  #received(event, data) {
    const [file] = data.files;
    const text = event.type === "paste" && !event.target.matches("input, textarea") && data.getData("text");
    if (file || text) event.preventDefault();
    if (file) return this.load(file);
    const box = text && this.find("[data-part=opener] textarea");
    if (box) this.send("paste", { value: (box.value = text) });
  }

  send(action, fields = {}) {
    const storage = WITH_RECORDS.includes(action) ? this.#storage.contents : null;
    if (OPENING.includes(action)) {
      clearTimeout(this.#addressTimer);
      this.root.dataset.state = "loading";
    }
    return super.send(action, { ...fields, place: this.#viewer?.place }, storage);
  }

  act(control) {
    const { do: action, value } = control.dataset;
    if (action === "paste") return this.send(action, { value: this.find("[data-part=opener] textarea").value });
    if (action === "delete") this.#storage.remove(value);
    if (action !== "erase") return super.act(control);
    this.#editor.focus();
    return this.#writeNote((this.#editor.value = ""));
  }

  #writeNote(value) {
    this.#notes[this.#viewer.place.step] = value;
    this.#showEditor();
    return this.send("note", { value });
  }

  #showEditor() {
    const note = this.#notes[this.#viewer.place.step] ?? "";
    if (this.#editor.value !== note) this.#editor.value = note;
    this.find(".record-note").toggleAttribute("data-written", note.trim() !== "");
  }

  apply(reply) {
    if (reply.key) this.#storage.useKey(...reply.key);
    if (reply.key || reply.save) this.find(".record-unsaved").hidden = !reply.save || this.#storage.save(reply.save);
    super.apply(reply);
    if (reply.note) this.#viewer?.setNote(...reply.note);
    if ("game" in reply) {
      this.#game = reply.game;
      this.#noteAddress();
    }
  }

  show(reply) {
    const controls = () => this.find(".dh-controls")?.getBoundingClientRect().top;
    const before = !reply.key && this.find(".dh-viewer:focus-within") && controls();
    if (reply.place) delete this.shown.viewer; // a note may have changed it since
    super.show(reply);
    if (reply.state !== "open") this.#viewer = null;
    if (!reply.place) return;
    this.#notes = reply.notes;
    const beyond = (hand, atItsEnd) => this.send("hand", { value: hand, at_its_end: atItsEnd });
    this.#viewer = new domino.Viewer(this.find(".dh-viewer"), { moved: () => this.#moved(), beyond });
    this.#viewer.turnTo(reply.place);
    if (!reply.key) this.announce(this.#viewer.words);
    if (before) scrollBy({ top: controls() - before, behavior: "instant" }); // Next stays under the finger
    this.#moved();
  }

  /** The viewer changes its own elements, and what the reader has typed must outlast a fault. */
  draw(part, html) {
    if (part.dataset.part === "viewer") part.innerHTML = html;
    else {
      const box = part.querySelector("textarea");
      const typed = box?.value;
      super.draw(part, html);
      if (box) box.value = typed;
    }
  }

  redrawn(control) {
    if (control.isConnected || !control.closest(".dh-viewer")) return super.redrawn(control);
    return this.find(`.dh-transport [data-go="${control.dataset.go}"]`) ?? this.find(".dh-viewer");
  }

  #moved() {
    this.#showEditor();
    this.#noteAddress();
  }

  /** The address brings back the record, its notes and the move. */
  #noteAddress() {
    clearTimeout(this.#addressTimer);
    const fragment = this.#viewer ? `#${(this.#game + this.#viewer.fields).slice(1)}` : "";
    this.#addressTimer = setTimeout(() => this.setAddress(fragment), ADDRESS_MS);
  }
}
