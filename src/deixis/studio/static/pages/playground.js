// Tries a language on a scene, and shows how it understood. Nothing that is said here is kept.

import { button, card, fill, form, h } from "../dom.js";
import { Capture } from "../parts/capture.js";
import { detailsView, verdictView } from "../parts/results.js";
import { sceneEditor, sceneOf, thingAt } from "../parts/scene.js";
import { teachMiss } from "../teach/misses.js";

export const playgroundPage = (studio, store) => new Playground(studio, store);

class Playground {
  #verdict = h("div", { role: "status" });
  #details = h("div.stack");
  #pending = null; // an open question, which the next utterance may answer
  #history = [];
  #held = null;
  #asked = 0;

  constructor(studio, store) {
    Object.assign(this, { studio, store });
    this.scene = sceneEditor(store, () => this.capture.showScene());
    this.capture = new Capture(store, {
      typed: (mod) => mod === "speech" && (this.capture.audio = null),
      spoke: () => this.#try(),
      drew: () => this.#pending && !this.capture.listening && this.#try(),
      dragged: (stroke) => this.#drag(stroke),
      moved: () => this.scene.draw((this.#held = null)),
    });
    const actions = h(
      "div.row",
      h("button.primary", "Try it"),
      button("Clear", () => this.#clear(), { class: "quiet" }),
    );
    const trying = card(
      "Give a command",
      "Nothing that you say here is kept.",
      form("form.stack", () => this.#try(), this.capture.element, actions),
    );
    const scene = card("Scene", "The things that can be pointed at or described.", this.scene.element);
    this.element = h(
      "div.columns.playground",
      trying,
      card("What it understood", "", this.#verdict, this.#details),
      scene,
    );
    this.#clear();
  }

  enter() {
    this.capture.refresh();
  }

  leave() {
    this.capture.stopListening();
  }

  #clear() {
    this.capture.clear();
    this.#pending = null;
    fill(this.#verdict, h("p.empty", "The meaning of your command appears here."));
    fill(this.#details);
  }

  #drag(stroke) {
    this.#held ??= thingAt(sceneOf(this.store), stroke[0])?.id ?? "";
    const [x, y] = stroke.at(-1);
    const position = [Math.min(700, Math.max(20, x)), Math.min(220, Math.max(20, y))];
    if (this.#held)
      this.scene.change((things) => (things.find(({ id }) => id === this.#held).position = position));
  }

  #inputs() {
    const { capture } = this;
    const named = (element) =>
      capture.nameAt(element)
        ? { value: capture.nameAt(element), start: element.start, end: element.end }
        : element;
    const drawn = [...capture.drawn].map(([mod, own]) => [mod, own.map(named)]);
    return {
      ...Object.fromEntries([...drawn, ...capture.typed]),
      ...(capture.audio && { speech: capture.audio }),
    };
  }

  async #try(inputs = this.#inputs()) {
    if (!Object.keys(inputs).length) return this.capture.input("speech").focus();
    const context = { entities: sceneOf(this.store), history: this.#history, pending: this.#pending };
    const [turn, answering] = [++this.#asked, Boolean(this.#pending)];
    fill(this.#verdict, h("p.empty.busy", "Reading it"));
    const result = await this.store.ask("interpret", { inputs, context }).catch((error) => error);
    if (turn !== this.#asked) return;
    this.#pending = result.question?.pending ?? null;
    if (result instanceof Error)
      return fill(this.#details, fill(this.#verdict, h("p.fault", result.message)));
    if (result.meaning) this.#history = [result.meaning];
    this.capture.clear();
    const taps = Array.isArray(inputs.gesture) ? inputs.gesture.filter(({ value }) => !value) : [];
    this.#show(result, answering ? null : wordsIn(inputs, result), taps);
  }

  #show(result, words, taps) {
    const teach = (meaning) => teachMiss(this.studio, this.store, words, meaning, taps);
    const answer = ({ text }, choice) => button(text, () => this.#try({ choice }));
    const choices =
      result.question &&
      h(
        "div.row",
        result.question.choices.map(answer),
        button("Never mind", () => this.#clear(), { class: "quiet" }),
      );
    const offer = (meaning) => words && button("It meant this", () => teach(meaning));
    fill(this.#verdict, verdictView(result));
    const lessons = words && this.#lessons(result, words, taps, teach);
    fill(this.#details, choices, detailsView(result, offer), lessons);
  }

  #lessons({ meaning, partial, match, reason }, words, taps, teach) {
    const likeliest = reason?.code === "unsure" ? partial : match !== "exact" && meaning;
    const commands = this.store.state.intents.filter(({ command, name }) => command && !name.startsWith("@"));
    const mark = (own) => this.studio.go("teach", { words, meaning: own, taps });
    const meant = ({ name, slots }) => {
      const own = [meaning, partial].find((frame) => frame?.intent === name) ?? { intent: name, slots: {} };
      return button(name, () => (slots.length ? mark(own) : teach(own)), {
        class: "chip",
        "aria-label": `It meant ${name}`,
      });
    };
    return [
      h("h3", meaning ? "Not what you meant? Teach it" : "Teach it what you meant"),
      h("div.row", commands.map(meant)),
      h(
        "div.row",
        likeliest && button("Right: add as an example", () => teach(likeliest)),
        button("A new command", () => mark(null)),
        button("Not a command", () => teach(null)),
      ),
    ];
  }
}

/** The words of each stream: as typed, or as the result says that they were read. */
function wordsIn(inputs, { transcript, fusions }) {
  const read = (mod, stream) => {
    if (typeof stream === "string") return stream;
    if (mod === "speech") return transcript;
    const own =
      mod === "gesture"
        ? stream.map(({ value }) => value)
        : fusions.filter(({ modality }) => modality === mod).map(({ element }) => element);
    return own.filter(Boolean).join(" ");
  };
  const words = Object.entries(inputs)
    .map(([mod, stream]) => [mod, read(mod, stream)])
    .filter(([, text]) => text);
  return words.length ? Object.fromEntries(words) : null;
}
