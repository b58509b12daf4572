// Takes one utterance, by voice, pen, pointing or typing, on one clock.

import { audioStream, captureMicrophone } from "/client/deixis.js";
import { fill, h, icon, textInput } from "../dom.js";
import { complain } from "../notices.js";
import { sceneOf, thingAt, thingName, thingView } from "./scene.js";
import { isKnown, MODALITIES, modalityName, streamsOf } from "./sentences.js";
import { Surface } from "./surface.js";

const LONGEST_MS = 28000; // of one recording; the recogniser hears 30 s
const HINTS = {
  speech: "Type a command, or record it",
  gesture: "Tap, or type its name",
  handwriting: "Write, or type it",
  sketch: "Draw, or name it",
};

/** `on` has typed(mod, text), spoke(), drew(mod, element) and, to move things, dragged and moved. */
export class Capture {
  audio = null;
  drawn = new Map(); // each modality's taps and strokes
  #inputs = new Map();
  #choices = h("div.row", { role: "group", "aria-label": "Modalities" });
  #rows = h("div.streams");
  #record = h("button.record", { type: "button", onclick: () => this.#toggleMicrophone() });
  #stopMicrophone = null;

  constructor(store, on) {
    Object.assign(this, { store, on });
    const onElement = (mod, element) => (mod === "move" ? on.moved() : this.#take(mod, element));
    this.surface = new Surface({ height: 240, onElement, onDrag: on.dragged });
    this.pad = h("div.pad", this.surface.element, this.surface.tools);
    this.element = h("div.stack", this.#choices, this.#rows, this.pad);
    this.#showRecording(false);
    this.refresh();
  }

  get modalities() {
    const taught = this.store.entries("example").flatMap(({ data }) => streamsOf(data).map(([mod]) => mod));
    const usual = ["speech", ...taught, ...(this.refers ? ["gesture"] : [])];
    return [...new Set((!this.on.moved && this.store.recall("modalities")) || usual)];
  }

  /** Whether the language takes things and places, and not the names of what is pointed at. */
  get refers() {
    return this.store.state.slots.some(({ types }) => types.includes("entity") || types.includes("point"));
  }

  /** The name of what a tap hit, where the language takes names through pointing. */
  nameAt(element) {
    const named = this.store.state.intents.some(({ slots }) =>
      slots.some(({ mods }) => mods.includes("gesture")),
    );
    const hit = named && !this.refers && element.point && thingAt(sceneOf(this.store), element.point);
    return hit ? thingName(hit) : null;
  }

  input(mod) {
    if (!this.#inputs.has(mod)) {
      const oninput = (event) => this.on.typed(mod, event.target.value);
      this.#inputs.set(
        mod,
        textInput({ "aria-label": modalityName(mod), placeholder: isKnown(mod) ? HINTS[mod] : "", oninput }),
      );
    }
    return this.#inputs.get(mod);
  }

  get typed() {
    return [...this.#inputs].map(([mod, input]) => [mod, input.value.trim()]).filter(([, text]) => text);
  }

  /** The utterance as it was made, or null if all of it was typed. */
  get recording() {
    const inputs = { ...(this.audio && { speech: this.audio }), ...Object.fromEntries(this.drawn) };
    return Object.keys(inputs).length ? { inputs, context: { entities: sceneOf(this.store) } } : null;
  }

  clear() {
    this.audio = null;
    this.drawn.clear();
    this.surface.clear();
    this.#inputs.forEach((input) => (input.value = ""));
  }

  /** A modality that holds something is always shown, so nothing is saved unseen. */
  refresh() {
    const used = new Set([...this.modalities, ...this.typed.map(([mod]) => mod), ...this.drawn.keys()]);
    const all = [...new Set([...Object.keys(MODALITIES), ...used])];
    const chosen = all.filter((mod) => used.has(mod));
    const choice = (mod) => {
      const onclick = () =>
        this.#choose(used.has(mod) ? chosen.filter((own) => own !== mod) : [...chosen, mod], mod);
      const attributes = {
        type: "button",
        "aria-pressed": used.has(mod),
        "data-mod": mod,
        "data-key": mod,
        onclick,
      };
      return h("button.toggle", attributes, isKnown(mod) && icon(mod), modalityName(mod));
    };
    const row = (mod) =>
      h(
        "div.stream",
        { "data-mod": mod },
        isKnown(mod) && icon(mod),
        this.input(mod),
        mod === "speech" && this.#record,
      );
    const tools = [
      ...chosen.filter((mod) => mod !== "speech" && isKnown(mod)),
      ...(this.on.moved ? ["move"] : []),
    ];
    this.#choices.hidden = Boolean(this.on.moved);
    fill(this.#choices, all.map(choice));
    fill(this.#rows, chosen.map(row));
    this.pad.hidden = !tools.length;
    if (tools.length) this.surface.offer(tools);
    this.showScene(used.has("gesture") || this.on.moved);
  }

  showScene(wanted = true) {
    fill(this.surface.things, wanted && sceneOf(this.store).map(thingView));
  }

  #choose(modalities, mod) {
    this.store.remember("modalities", modalities.length ? modalities : ["speech"]);
    if (modalities.includes(mod)) this.surface.tool = mod;
    this.refresh();
  }

  #take(mod, element) {
    this.drawn.set(mod, [...(this.drawn.get(mod) ?? []), element]);
    this.on.drew(mod, element);
  }

  get listening() {
    return Boolean(this.#stopMicrophone);
  }

  async stopListening() {
    await this.#stopMicrophone?.();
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
    const timer = setTimeout(() => this.stopListening(), LONGEST_MS);
    this.#showRecording(true);
    this.#record.focus();
    this.#stopMicrophone = async () => {
      clearTimeout(timer);
      this.#stopMicrophone = null;
      await stop();
      this.#showRecording(false);
      this.audio = audioStream(chunks);
      this.on.spoke();
    };
  }

  #showRecording(on) {
    this.#record.classList.toggle("live", on);
    fill(this.#record, icon(on ? "stop" : "speech"), on ? "Stop" : "Record");
  }
}
