// One table: an app that saves its game, fits the line to the screen, and guards against a second tap.
import App, { SITE } from "./app.mjs";
import { bringIntoView } from "./frame.mjs";
import { DoubleTapGuard } from "./guard.mjs";
import { Handover, Unanswered } from "./handover.mjs";
import { Opening } from "./opening.mjs";
import { LastPosition } from "./position.mjs";
import { GameStorage } from "./storage.mjs";

export default class TableView extends App {
  home = new URL("play.html", SITE);
  #fixedGame = this.root.dataset.fixedGame;
  #storage = new GameStorage(this.#fixedGame);
  #inUse = !this.#fixedGame;
  #openedHash;
  #guard = new DoubleTapGuard();
  #room = {};
  /** Stands between the table and the engine, if the table opened without it. */
  #handover;
  /** The room that the line on show was drawn for, if it was drawn before the engine came. */
  #preparedRoom;

  constructor(root, onFailure) {
    super(root, onFailure);
    root.addEventListener("keydown", (event) => this.#pressed(event));
    // Safari does not focus a button that is clicked, so the key may come from outside the table.
    addEventListener("keydown", (event) => {
      if (event.target === document.body && event.key === "Escape") this.#pressed(event);
    });
  }

  addressChanged() {
    if (this.#link) this.open();
    else if (this.#isTarget) this.#bringIntoView();
  }

  async open() {
    this.#openedHash = location.hash;
    if (this.#handover === undefined) await this.#lookForAnOpening();
    await this.send("open", { link: this.#link });
    if (!this.#handover) this.#redoUnanswered();
    this.#resizing.observe(this.find(".play-middle"));
    // On a short screen the pieces would be out of sight. A notice matters more, and so does the reader's scrolling.
    const undisturbed = !this.#fixedGame && scrollY === 0 && !this.find("[role=alert] [data-do]");
    if (undisturbed || this.#isTarget) this.#bringIntoView();
  }

  /** The game as it was left, or a prepared deal where the engine would deal afresh. A link's game comes first. */
  async #lookForAnOpening() {
    this.#handover = null;
    const [link, storage, hash] = [this.#link, this.#storage, location.hash];
    const game = link?.ruleset ?? this.#fixedGame;
    const dealt = link ? game : this.root.dataset.dominoPlay;
    const resumes = Boolean(link ? "game" in link : storage.hasCurrent) || storage.mayResume(game);
    this.root.classList.toggle("play-resuming", resumes);
    if (link && "game" in link) return;
    const opening = resumes
      ? LastPosition.find(this.#fixedGame, game, storage.contents)
      : await Opening.fetch(dealt, !this.#fixedGame, this.find(".play-middle"));
    if (!opening || (hash !== location.hash && this.#link)) return;
    this.#handover = new Handover(opening, storage, {
      ask: (request) => super.ask(request),
      room: () => (this.#newRoom(), this.#room.size),
      onWait: (isWaiting) => this.root.classList.toggle("play-awaited", isWaiting),
      onFailure: this.onFailure,
    });
  }

  #redoUnanswered() {
    const unanswered = new Unanswered(this.root.dataset.dominoPlay);
    const sent = unanswered.after(this.#storage.text).map(({ action, fields }) => this.send(action, fields));
    if (sent.length) Promise.all(sent).then(() => this.root.dataset.state !== "failed" && unanswered.forget());
  }

  ask(request) {
    return this.#handover ? this.#handover.ask(request) : super.ask(request);
  }

  get #isTarget() {
    return location.hash === `#${this.root.id}`;
  }

  #bringIntoView() {
    return bringIntoView(this.find(".play-frame"));
  }

  /** The line's room, or null if Python knows it. Whatever borrows some of it must not change where the line turns. */
  #newRoom() {
    const { clientWidth: width, clientHeight: height } = this.find(".play-middle");
    const [before, frame] = [this.#room, this.find(".play-frame").clientWidth];
    if (width === before.width && height === before.height) return null;
    const isBorrowed = frame === before.frame && this.find("[data-part=refusal] > *, .play-result");
    const [news, pieces] = ["news", "pieces"].map((part) => this.find(`[data-part=${part}]`).offsetHeight);
    const shape = isBorrowed ? before.shape : width / (height + news + pieces || 1);
    this.#room = { frame, width, height, shape, size: { width, height, shape } };
    return this.#room.size;
  }

  #resizing = new ResizeObserver(() => {
    const room = this.#newRoom();
    if (room && !this.#handover?.isPending) this.send("resize", room);
    this.#fitPlaces();
  });

  /** A picture fits itself to any room, but the gold places over it are set in pixels of the room it was drawn for. */
  #fitPlaces() {
    const [space, drawn] = [this.find(".play-middle"), this.#preparedRoom];
    const view = drawn && this.find(".play-connector") && this.find(".dh-line").viewBox.baseVal;
    const scaleIn = (width, height) => Math.min(width / view.width, height / view.height);
    const scale = view && scaleIn(space.clientWidth, space.clientHeight) / scaleIn(drawn.width, drawn.height);
    const size = `${100 / scale}%`;
    this.find("[data-part=line]").style = view ? `width:${size};height:${size};scale:${scale};transform-origin:0 0` : "";
  }

  /** The address's fragment, if it is meant for this table. */
  get #link() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const ours = (fields.has("game") || fields.has("ruleset")) && (fields.get("table") ?? "") === this.#fixedGame;
    return ours ? Object.fromEntries(fields) : null;
  }

  /** Only the actions that need them are given the saved games. */
  send(action, fields, storage = ["open", "load", "switch"].includes(action)) {
    return super.send(action, fields, storage ? this.#storage.contents : null);
  }

  async apply(reply) {
    if (reply.key) this.#storage.useKey(...reply.key);
    if (reply.save) LastPosition.forget();
    const kept = reply.save && this.#storage.save(reply.save);
    if (kept) LastPosition.keep(reply, this.#storage.key, this.#fixedGame, reply.room ?? this.#room.size);
    super.apply(reply);
    if (reply.save) await this.#noteSaving(kept);
    // Once the game is saved, a reload must not go back to where a link was made.
    const isStored = reply.stored && this.find(".play-unsaved").hidden;
    if (isStored && this.#link && this.#openedHash === location.hash) this.setAddress("");
  }

  /** Where the browser keeps nothing, the address carries the game through a reload. */
  async #noteSaving(kept) {
    const warning = this.find(".play-unsaved");
    if (kept && !warning.hidden && this.#link) this.setAddress("");
    warning.hidden = kept;
    if (kept || !this.#inUse) return;
    this.setAddress((await this.ask({ action: "address" })).address);
  }

  show(reply) {
    const settle = this.#animateLine(reply.room !== this.#preparedRoom);
    this.#preparedRoom = reply.room;
    const openPanel = () => this.find("[data-do=panel][aria-expanded=true]")?.dataset.value;
    const panel = openPanel();
    super.show(reply);
    this.root.dataset.dominoPlay = reply.ruleset;
    this.find(".play-cloth").inert = Boolean(reply.parts.panel);
    if (openPanel() !== panel) this.find("[data-part=panel]").scrollTop = 0;
    this.#fitPlaces();
    settle();
  }

  /** Afresh, so that no piece takes over another's focus or animation; but a review is in use while it grows. */
  draw(part, html) {
    if (part.querySelector(".review")) super.draw(part, html);
    else part.innerHTML = html;
  }

  /** When the line is drawn to another scale, it glides there (FLIP). Call what this returns once it is redrawn. */
  #animateLine(isNewRoom) {
    const firstPiece = () => this.find(".dh-line [data-step]")?.getBoundingClientRect();
    const before = firstPiece();
    const count = this.root.querySelectorAll(".dh-line [data-step]").length;
    return () => {
      const pieces = this.root.querySelectorAll(".dh-line [data-step]");
      const isLonger = pieces.length === count + 1;
      if (!(isLonger || (isNewRoom && pieces.length === count)) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      const timing = { duration: 300, easing: "ease-out" };
      if (isLonger) pieces[count].animate({ opacity: [0, 1] }, timing);
      if (!before) return;
      const [line, after] = [this.find(".dh-line"), firstPiece()];
      const frame = line.getBoundingClientRect();
      const from = `translate(${before.x - after.x}px, ${before.y - after.y}px) scale(${before.width / after.width})`;
      line.style.transformOrigin = `${after.x - frame.x}px ${after.y - frame.y}px`;
      line.animate({ transform: [from, "none"] }, timing);
    };
  }

  /** Focus stays on a control that is drawn again. If it has gone, focus waits on the pieces for the next thing to do. */
  refocus(before, wanted) {
    const pieces = this.find("[data-part=pieces]");
    let next = wanted ? this.find(wanted) : (this.redrawn(before) ?? pieces);
    if (next === pieces) next = pieces.querySelector("[data-move]") ?? this.find("[data-part=prompt] button") ?? pieces;
    next.focus({ preventScroll: true });
  }

  announce(text) {
    if (this.#inUse) super.announce(text);
  }

  clicked(event) {
    this.#inUse = true;
    if (!this.#guard.refuses(event)) super.clicked(event);
  }

  act(control, event) {
    const { do: action, value = "" } = control.dataset;
    // It would do nothing, and the bots would stand still until the engine had come to say so.
    if (this.#handover?.isPending && control.getAttribute("aria-disabled") === "true") return;
    if (control.hasAttribute("data-move")) {
      if (this.root.dataset.state !== "your-turn") return; // the second tap of two
      this.root.dataset.state = "waiting";
    }
    if (action === "delete") this.#storage.remove(value);
    const lower = this.#guard.raise(event, control);
    const moved = this.find(".play-frame").contains(control) && this.#bringIntoView();
    // The tools stay where they are, so Undo can be pressed as fast as one likes.
    const staysPut = !moved && control.closest("[data-part=tools]");
    if (staysPut) this.#guard.drop();
    this.send(action, { value }, "storage" in control.dataset).then(lower);
  }

  changed(event) {
    this.#inUse = true;
    if (event.target.dataset.do) this.#bringIntoView();
    return super.changed(event);
  }

  /** Escape puts things away. Arrow keys move among the pieces or the gold places. */
  #pressed(event) {
    if (event.key === "Escape" && "panel" in this.shown) return this.send("escape");
    if (!["Enter", " "].includes(event.key)) this.#guard.drop();
    else if (event.repeat) event.preventDefault();
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    const kind = ["button.play-piece", "button.play-place"].find((selector) => event.target.matches(selector));
    if (!kind) return;
    event.preventDefault();
    const all = [...this.root.querySelectorAll(kind)];
    const byColumn = kind === "button.play-piece" && ["ArrowUp", "ArrowDown"].includes(event.key);
    const among = byColumn ? all.filter((one) => one.offsetLeft === event.target.offsetLeft) : all;
    among.at((among.indexOf(event.target) + step) % among.length).focus();
  }
}
