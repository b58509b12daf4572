// Says, writes and edits a formula. What is typed is a preview until Enter takes it.

import { audioStream, captureMicrophone } from "/client/deixis.js";
import { button, card, field, fill, form, h, icon, iconButton, mathml, select, textInput } from "../dom.js";
import { complain, notify } from "../notices.js";
import { Surface } from "../parts/surface.js";
import { request } from "../store.js";

const SETTLE_MS = 200; // after the last key or stroke
const LONGEST_MS = 28000; // of one recording; the recogniser hears 30 s
const EMPTY = { readings: [], chosen: 0, ink: [], words: "" };
const NOTATIONS = { latex: "LaTeX", mathml: "MathML", omml: "OMML" };
const REASONS = {
  not_understood: "That is not a whole formula yet.",
  no_formula: "There is no formula to change yet.",
  no_part: "Point at the part to change.",
  nothing_left: "Nothing would be left. Use Clear to start again.",
};

export const formulasPage = () => new Formulas();

const rendered = ({ tag, attributes, children, text }) => mathml(tag, attributes, text, children.map(rendered));

class Formulas {
  #states = [EMPTY];
  #at = 0;
  #preview = null;
  #ink = [];
  #gestures = []; // on the ink
  #picked = new Set(); // units of the rendering, by number
  #asked = 0;
  #timer;
  #stopMicrophone = null;
  #note = h("div", { role: "status" });
  #display = h("div.formula", { onclick: (event) => this.#pickAt(event.target) });
  #details = h("div.stack");
  #words = textInput({ "aria-label": "Formula or edit", placeholder: "x squared plus one over two", oninput: () => this.#soon() });
  #latex = textInput({});
  #language = select([["en", "English"], ["de", "Deutsch"]], "en", () => this.#soon(), { "aria-label": "Spoken language" });
  #record = h("button.record", { type: "button", onclick: () => this.#toggleMicrophone() }, icon("speech"), "Record");
  #undo = iconButton("undo", "Undo the last change", () => this.#goTo(this.#at - 1));
  #redo = iconButton("redo", "Redo the last change", () => this.#goTo(this.#at + 1));

  constructor() {
    this.surface = new Surface({ height: 260, onElement: (mod, element) => this.#drew(mod, element) });
    this.surface.offer(["handwriting", "gesture"]);
    const said = h("div.stream", { "data-mod": "speech" }, icon("speech"), this.#words, this.#record);
    const clear = button("Clear", () => this.#commit(EMPTY), { class: "quiet" });
    const actions = h("div.row", h("button.primary", "Enter"), clear, this.#undo, this.#redo, this.#language);
    const pad = h("div.pad", this.surface.element, this.surface.tools);
    const hint = "Say it, write it, or both. To edit, point at a part and say “replace this with y”, “square this” or “delete that”.";
    const giving = card("Give a formula", hint, form("form.stack", () => this.#read(true), said, pad, actions));
    const source = form("form.fields", () => this.#readLatex(), field("LaTeX", this.#latex), h("button", "Read"));
    this.element = h("div.columns.even", giving, card("The formula", "Click a part to pick it.", this.#display, this.#note, source, this.#details));
    this.#show();
  }

  leave() {
    this.#stopMicrophone?.();
  }

  get #state() {
    return this.#preview ?? this.#states[this.#at];
  }

  #drew(mod, element) {
    (mod === "gesture" ? this.#gestures : this.#ink).push(element);
    if (mod !== "gesture" || this.#words.value.trim()) this.#soon(mod !== "gesture");
  }

  #soon(final = false) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(final), SETTLE_MS);
  }

  /** Resolves to null if it failed, or if something newer has been asked since. */
  async #ask(body) {
    clearTimeout(this.#timer);
    const turn = ++this.#asked;
    const answer = await request("formulas", { language: this.#language.value, ...body }).catch((error) => error);
    if (turn !== this.#asked) return null;
    if (!(answer instanceof Error)) return answer;
    fill(this.#note, h("p.fault", answer.message));
    return null;
  }

  async #read(final, speech = this.#words.value.trim()) {
    const [ink, { readings, chosen }] = [[...this.#ink], this.#states[this.#at]];
    const gesture = [...this.#gestures, ...[...this.#picked].map((entity) => ({ entity }))];
    if (!speech && !ink.length) return this.#goTo(this.#at, true);
    const inputs = { ...(speech && { speech }), handwriting: ink, gesture };
    const answer = await this.#ask({ inputs, formula: readings[chosen]?.latex });
    if (!answer) return;
    const state = { readings: answer.readings, chosen: 0, ink: answer.edited ? [] : ink, words: answer.edited ? "" : answer.transcript };
    const writing = this.#ink.length > ink.length; // more strokes came meanwhile, and are read next
    if (final && answer.readings.length && !writing) this.#commit(state);
    else this.#show((this.#preview = answer.readings.length ? state : null));
    const heard = speech.audio && `Heard: ${answer.transcript || "nothing"}.`;
    const notes = [heard, REASONS[answer.reason], answer.skipped.length && `Left out: ${answer.skipped.join(" ")}.`];
    fill(this.#note, h("p.hint", notes.filter(Boolean).join(" ")));
  }

  async #readLatex() {
    const answer = await this.#ask({ formula: this.#latex.value });
    if (answer) this.#commit({ ...EMPTY, readings: answer.readings });
  }

  #commit(state) {
    this.#states = [...this.#states.slice(0, this.#at + 1), state];
    this.#goTo(this.#at + 1);
  }

  /** Words stay while there is ink, since the two are read together. */
  #goTo(at, pointing = false) {
    const { ink, words } = this.#states[(this.#at = at)];
    this.#asked++;
    this.#preview = null;
    this.#words.value = ink.length ? words : "";
    if (!pointing) [this.#gestures, this.#picked] = [[], new Set()];
    this.surface.showInk((this.#ink = [...ink]));
    fill(this.#note);
    this.#show();
  }

  #pickAt(target) {
    const unit = target.closest("[data-unit]")?.dataset.unit;
    if (unit !== undefined) this.#pick(unit);
  }

  #pick(unit) {
    if (this.#preview) this.#commit(this.#preview);
    if (!this.#picked.delete(unit)) this.#picked.add(unit);
    this.#show();
    this.#words.select();
    if (this.#words.value && !this.#ink.length) this.#soon();
  }

  #show() {
    const state = this.#state;
    const reading = state.readings[state.chosen];
    this.#undo.disabled = this.#at === 0;
    this.#redo.disabled = this.#at === this.#states.length - 1;
    this.#latex.value = reading?.latex ?? "";
    this.#display.classList.toggle("preview", Boolean(this.#preview));
    fill(this.#display, reading ? rendered(reading.tree) : h("p.empty", "The formula appears here."));
    for (const own of this.#display.querySelectorAll("[data-unit]")) {
      own.classList.toggle("picked", !this.#preview && this.#picked.has(own.dataset.unit));
    }
    const parts = [["", "Choose…"], ...(reading?.parts ?? []).map((latex, n) => [String(n), latex])];
    const picker = field("Pick a part", select(parts, "", (unit) => unit && this.#pick(unit), { "data-key": "part" }));
    fill(this.#details, reading && [this.#copies(reading), picker, this.#alternatives(state)]);
  }

  #copies(reading) {
    const { ink, words } = this.#state;
    const copy = (name, text) =>
      button([icon("copy"), name], () => navigator.clipboard.writeText(text).then(() => notify(`Copied ${name}.`), complain), {
        "aria-label": `Copy ${name}`,
      });
    const example = { inputs: { ...(words && { speech: words }), ...(ink.length && { handwriting: ink }) }, latex: reading.latex };
    const notations = Object.entries(NOTATIONS).map(([key, name]) => copy(name, reading[key]));
    return h("div.row", notations, (Boolean(words) || ink.length > 0) && copy("as an example", JSON.stringify(example)));
  }

  #alternatives(state) {
    const choice = ({ tree, latex, confidence }, chosen) => {
      const attributes = { type: "button", "aria-label": `It meant ${latex}`, onclick: () => this.#commit({ ...state, chosen }) };
      return chosen !== state.chosen && h("button.reading", attributes, rendered(tree), h("span.hint", `${Math.round(100 * confidence)}%`));
    };
    return state.readings.length > 1 && [h("h3", "Other readings"), h("div.row", state.readings.map(choice))];
  }

  async #toggleMicrophone() {
    if (this.#stopMicrophone) return this.#stopMicrophone();
    const chunks = [];
    this.#record.disabled = true;
    const stop = await captureMicrophone((chunk) => chunks.push(chunk)).catch((error) =>
      complain(new Error(`The microphone cannot be used (${error.message}). You can still type.`)),
    );
    this.#record.disabled = false;
    if (!stop) return;
    const timer = setTimeout(() => this.#stopMicrophone?.(), LONGEST_MS);
    this.#showRecording(true);
    this.#stopMicrophone = async () => {
      clearTimeout(timer);
      this.#stopMicrophone = null;
      await stop();
      this.#showRecording(false);
      fill(this.#note, h("p.empty.busy", "Listening to it"));
      this.#read(true, audioStream(chunks));
    };
  }

  #showRecording(on) {
    this.#record.classList.toggle("live", on);
    fill(this.#record, icon(on ? "stop" : "speech"), on ? "Stop" : "Record");
  }
}
