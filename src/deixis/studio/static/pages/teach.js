// The page on which an example is shown, checked, given its meaning and added.

import { button, card, fill, form, h } from "../dom.js";
import { complain, notify } from "../notices.js";
import { Capture } from "../parts/capture.js";
import { changesView } from "../parts/changes.js";
import { sceneOf } from "../parts/scene.js";
import { marked, meaningView, through } from "../parts/sentences.js";
import { Draft, newRow, wordsOf } from "../teach/draft.js";
import { dragFrom, release } from "../teach/dragging.js";
import { exampleList } from "../teach/examples.js";
import { frameTree, kindOf, knownSlots } from "../teach/frames.js";
import { inspector } from "../teach/inspector.js";
import { keepDraft, keptDraft } from "../teach/keeping.js";
import { missingSlots } from "../teach/misses.js";
import { slotTaps, tapOf } from "../teach/taps.js";
import { timeline } from "../teach/timeline.js";
import { lack, written } from "../teach/writing.js";

const TYPING_MS = 120;
const PEN_REST_MS = 700; // a longer pause than that between two strokes

export const teachPage = (studio, store) => new Teaching(store);

class Teaching {
  draft;
  #views = Object.fromEntries(
    ["timeline", "inspector", "linear", "guess", "tree", "changes"].map((name) => [name, h("div")]),
  );
  #message = h("div", { role: "status" });
  #keep = h("input", { type: "checkbox", checked: true });
  #keeping = h("label.check", this.#keep, "Keep the recording, outside git");
  #timers = new Map();
  #reading = new Map(); // the stream that each modality's recogniser is at
  #asked = 0;
  #released = null; // a control that is redrawn while it is pressed loses its click

  constructor(store) {
    this.store = store;
    this.capture = new Capture(store, {
      typed: (mod, text) => this.#typed(mod, text),
      spoke: () => this.#recognise("speech", this.capture.audio),
      drew: (mod, element) => this.#drew(mod, element),
    });
    const { timeline: lanes, inspector: details, linear, guess, tree, changes } = this.#views;
    const actions = h(
      "div.row.actions",
      h("button.primary", "Add example"),
      button("Add as not a command", () => this.#add(true)),
      button("Clear", () => this.#begin(new Draft()), { class: "quiet" }),
      this.#keeping,
    );
    const steps = form(
      "form.stack.steps",
      () => this.#add(false),
      card("Show it", "Give a command as a person would.", this.capture.element),
      card("Check it", "", lanes, details, linear),
      card(
        "Say what it means",
        "A command, and a slot for each part that can vary.",
        guess,
        tree,
        this.#message,
        actions,
      ),
    );
    const examples = exampleList(store, ({ owner, data }) => this.#switchTo(Draft.of(owner, data)));
    this.element = h("div.columns", steps, h("div.stack", card("Grammar so far", "", changes), examples));
    this.#views.timeline.addEventListener("pointerdown", () => (this.#released = release()));
    this.#take(keptDraft(store));
    store.watch((state) => this.#redraw(fill(changes, changesView(state.grammar, true))));
  }

  /** `handed` is {words, meaning, taps}, from a page that met a miss. */
  async enter(handed) {
    this.capture.refresh();
    if (!handed) return;
    const draft = new Draft();
    Object.entries(handed.words).forEach(([mod, text]) => draft.retype(mod, text));
    draft.taps = (handed.taps ?? []).map((element) => tapOf(element, sceneOf(this.store)));
    this.#switchTo(draft);
    await this.#propose();
    if (handed.meaning) this.#mean(draft, handed.meaning);
    this.#redraw("frame");
  }

  leave() {
    this.capture.stopListening();
  }

  /** A required slot that the meaning lacks gets a row, which its author must fill or remove. */
  #mean(draft, meaning) {
    draft.mean(meaning);
    for (const slot of missingSlots(this.store.state, meaning))
      draft.frame.rows.push({ ...newRow(slot.name, [], kindOf(slot)), meant: true });
    this.#slotTaps();
  }

  #slotTaps() {
    return slotTaps(this.draft, knownSlots(this.store.state, this.draft.frame.intent));
  }

  #switchTo(draft) {
    const old = this.draft;
    this.#begin(draft);
    const offer = { label: "Bring it back", action: () => this.#switchTo(old) };
    if (old.tokens.length) notify("Your unfinished example was set aside.", offer);
  }

  #take(draft) {
    this.draft = draft;
    this.#timers.forEach(clearTimeout);
    this.capture.clear();
    draft.streams.forEach((tokens, mod) => (this.capture.input(mod).value = wordsOf(tokens)));
    this.capture.refresh();
  }

  #begin(draft) {
    this.#take(draft);
    this.#redraw();
    this.capture.input("speech").focus();
  }

  #later(name, delay, action) {
    clearTimeout(this.#timers.get(name));
    this.#timers.set(name, setTimeout(action, delay));
  }

  #say(text, fault = true) {
    fill(this.#message, text && h(fault ? "p.fault" : "p.hint", text));
  }

  /** What the author types outranks a recognition that is still on its way. */
  #typed(mod, text) {
    clearTimeout(this.#timers.get(mod));
    this.#setReading(mod, null);
    this.draft.retype(mod, text);
    this.#redraw();
  }

  #setReading(mod, stream) {
    this.#reading.set(mod, stream);
    this.capture.input(mod).parentElement?.classList.toggle("busy", Boolean(stream));
  }

  #drew(mod, element) {
    if (mod !== "gesture") {
      const strokes = this.capture.drawn.get(mod).flatMap((own) => own.strokes);
      return this.#later(mod, PEN_REST_MS, () => this.#recognise(mod, [{ strokes }]));
    }
    const tap = tapOf(element, sceneOf(this.store));
    if (this.capture.nameAt(element)) return this.#useName(tap);
    this.draft.taps.push(tap);
    this.#redraw();
  }

  #useName(tap) {
    const { draft } = this;
    draft.taps = draft.taps.filter((own) => own !== tap);
    draft.frame.rows = draft.frame.rows.filter((row) => row !== tap.row);
    if (tap.hit) draft.hear("gesture", [{ ...tap, value: tap.text }], true);
    this.capture.input("gesture").value = wordsOf(draft.streams.get("gesture") ?? []);
    this.#redraw();
  }

  async #recognise(mod, stream) {
    const [draft, input] = [this.draft, this.capture.input(mod)];
    this.#setReading(mod, stream);
    const read = await this.store.ask("recognise", { inputs: { [mod]: stream } }).catch(complain);
    if (stream !== this.#reading.get(mod)) return;
    this.#setReading(mod, null);
    if (!read || draft !== this.draft) return;
    if (!read[mod].some(({ value }) => value))
      return complain(new Error("Nothing was recognised. Try again, or type it."));
    draft.hear(mod, read[mod]);
    input.value = wordsOf(draft.streams.get(mod));
    this.#redraw();
  }

  #redraw(focus) {
    this.#drawTree();
    this.#edited();
    const controls = [...this.#views.tree.querySelectorAll("[data-key]")];
    controls.find((own) => own.dataset.key === focus)?.focus();
  }

  #edited() {
    this.#say("");
    this.#drawStreams();
    this.#later("propose", TYPING_MS, () => this.#propose());
  }

  #drawTree() {
    const on = { redraw: (key) => this.#redraw(key), edited: () => this.#edited() };
    fill(this.#views.tree, frameTree(this.draft, this.store.state, on));
  }

  #drawStreams() {
    const { draft } = this;
    const views = this.#views;
    keepDraft(this.store, draft);
    const any = draft.tokens.length + draft.taps.length > 0;
    const retype = (mod, text) => this.#typed(mod, (this.capture.input(mod).value = text));
    const scrolled = views.timeline.querySelector(".scroll")?.scrollLeft ?? 0;
    const lanes =
      any &&
      timeline(
        draft,
        (...own) => this.#wordButton(...own),
        (...own) => this.#tapButton(...own),
      );
    fill(views.timeline, lanes || h("p.empty", "Its words, ink and taps appear here, on one timeline."));
    views.timeline.querySelector(".scroll")?.scrollTo(scrolled, 0);
    fill(views.inspector, any && inspector(draft, () => this.#edited(), retype));
    const part = ({ text, mod, slot }) => [through(mod, slot ? marked(text, slot) : text), " "];
    const linear = any && draft.proposal?.linear.map(part);
    fill(views.linear, linear && h("p.linear", h("small", "As one sentence"), h("span.sentence", linear)));
    const guess = any && !draft.frame.intent && !draft.frame.rows.length && draft.proposal?.guess;
    const use = button("Use this meaning", () => this.#redraw(this.#mean(draft, guess) ?? "frame"));
    fill(views.guess, guess && h("div.row.guess", h("span.hint", "It looks like"), meaningView(guess), use));
    this.#keeping.hidden = !this.capture.recording;
    views.tree.classList.toggle("armed", draft.selection.length > 0);
  }

  #wordButton(token, attributes, children) {
    const { draft } = this;
    const pickUp = () => {
      if (!draft.selection.includes(token)) draft.selection = [token];
      this.#views.tree.classList.add("armed");
      return wordsOf(draft.selection);
    };
    const own = {
      type: "button",
      class: draft.rowOf(token) && "filled",
      "aria-pressed": draft.selection.includes(token),
      "data-key": `${token.mod} ${draft.streams.get(token.mod).indexOf(token)}`,
      onclick: () => this.#drawStreams(draft.toggle(token)),
      onpointerdown: (event) => dragFrom(event, pickUp, () => this.#drawStreams()),
    };
    return h("button.token", { ...attributes, ...own }, children);
  }

  #tapButton(tap, attributes, children) {
    const title = tap.hit ? "Use its name as a word instead" : "Remove this gesture";
    return h(
      "button.token.tap",
      { ...attributes, type: "button", title, onclick: () => this.#useName(tap) },
      children,
    );
  }

  async #propose() {
    clearTimeout(this.#timers.get("propose"));
    const [draft, turn] = [this.draft, ++this.#asked];
    if (!draft.tokens.length) return;
    const asked = { intent: draft.frame.intent.trim() || "command", example: written(draft) };
    const proposal = await this.store.ask("propose", asked).catch((error) => ({ error }));
    await this.#released;
    if (turn !== this.#asked || draft !== this.draft) return;
    if (proposal.error) return this.#say(proposal.error.message);
    draft.proposal = proposal;
    if (this.#slotTaps()) this.#redraw();
    else this.#drawStreams();
  }

  async #add(rejected) {
    const { draft } = this;
    // Taps need their words, and groups their numbers, from a proposal that may be still to come.
    if (draft.taps.length || draft.frame.rows.some((row) => row.frame)) await this.#propose();
    if (draft !== this.draft) return;
    if (draft.tokens.length && this.#slotTaps()) this.#redraw();
    const tapped = draft.taps.length > 0 && "What is not a command is taught by its words. Remove the taps.";
    const missing = rejected && draft.tokens.length ? tapped : lack(draft);
    if (missing) {
      this.#say(missing);
      return [...this.#views.tree.querySelectorAll("input:not(.value)")]
        .find((own) => !own.value.trim())
        ?.focus();
    }
    const intent = rejected ? null : draft.frame.intent.trim();
    const recording = this.#keep.checked ? this.capture.recording : null;
    const edit = { kind: "example", intent, example: written(draft, rejected), recording };
    const taps = draft.taps.length;
    const saved = await this.store.edit(edit, (error) => this.#say(error.message));
    const untouched =
      draft === this.draft &&
      draft.taps.length === taps &&
      JSON.stringify(written(draft, rejected)) === JSON.stringify(edit.example);
    if (saved && untouched) this.#begin(new Draft());
  }
}
