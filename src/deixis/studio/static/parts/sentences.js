// Sentences and meanings, as they are read on every page.

import { h, icon } from "../dom.js";

export const MODALITIES = {
  speech: "Speech",
  gesture: "Pointing",
  handwriting: "Handwriting",
  sketch: "Sketch",
};
export const isKnown = (mod) => Object.hasOwn(MODALITIES, mod);
export const modalityName = (mod) => (isKnown(mod) ? MODALITIES[mod] : mod);

const PIECE = /\\([[\]()\\])|\[((?:\\.|[^[\]\\])*)\]\(((?:\\.|[^[\]()\\])*)\)/g;
const unescaped = (text) => text.replace(/\\([[\]()\\@])/g, "$1");
export const escaped = (text) => text.replace(/[[\]\\]/g, "\\$&");

/** A phrase as runs of {text} and, for its marks, {text, slot, kind, value}. */
export function readMarks(phrase) {
  const runs = [{ text: "" }];
  let at = 0;
  for (const found of phrase.matchAll(PIECE)) {
    runs.at(-1).text += phrase.slice(at, found.index) + (found[1] ?? "");
    at = found.index + found[0].length;
    if (found[1]) continue;
    const [slot, ...rest] = found[3].split(":");
    const given = rest.join(":").trim();
    const detail = given.startsWith("@") ? { kind: given.slice(1) } : { value: unescaped(given) };
    runs.push({ text: unescaped(found[2]), slot: slot.trim(), ...detail }, { text: "" });
  }
  runs.at(-1).text += phrase.slice(at);
  return runs.filter((run) => run.text);
}

/** A project's example as [modality, elements] pairs. A stream that is a file has no elements. */
export function streamsOf(example) {
  const fields = typeof example === "string" ? { speech: example } : example;
  const elements = (stream) => (Array.isArray(stream) ? stream : typeof stream === "string" ? [stream] : []);
  return Object.entries(fields)
    .filter(([mod]) => mod !== "slots" && mod !== "context")
    .map(([mod, stream]) => [
      mod,
      elements(stream).map((own) => (typeof own === "string" ? { value: own } : own)),
    ]);
}

/** The example, with no marks, that some plain words make. */
export function plainExample(words) {
  const streams = Object.entries(words).map(([mod, text]) => [mod, escaped(text)]);
  return streams.length === 1 && streams[0][0] === "speech" ? streams[0][1] : Object.fromEntries(streams);
}

/** Words of another modality than speech are set off by its colour and its sign. */
export function through(mod, ...children) {
  if (mod === "speech") return h("span", children);
  const sign = isKnown(mod) ? [icon(mod), h("span.unseen", `${MODALITIES[mod]}: `)] : `${mod}: `;
  return h("span.through", { "data-mod": mod }, sign, children);
}

export const marked = (text, slot) => h("mark", text, h("small", slot));

export function exampleView(example) {
  const run = ({ text, slot }) => (slot ? marked(text, slot) : text);
  const element = ({ value }) => [typeof value === "string" ? readMarks(value).map(run) : "•", " "];
  const streams = streamsOf(example).map(([mod, own]) =>
    through(mod, own.length ? own.map(element) : "(recorded)"),
  );
  const slots = Object.entries(example.slots ?? {}).map(([slot, value]) => `${slot} = ${valueText(value)}`);
  return h("span.sentence", streams, slots.length > 0 && h("small.hint", slots.join(", ")));
}

export const wordsView = (words) =>
  h(
    "span.sentence",
    Object.entries(words).map(([mod, own]) => through(mod, own)),
  );

export function valueText(value) {
  if (Array.isArray(value)) return value.map(valueText).join(", ");
  if (value?.entity) return value.entity === "?" ? "a thing" : `‹${value.entity}›`;
  if (value?.point)
    return value.point.some(Number) ? `(${value.point.map(Math.round).join(", ")})` : "a place";
  if (!value?.intent) return String(value);
  const slots = Object.entries(value.slots ?? {}).map(([slot, own]) => `${slot} = ${valueText(own)}`);
  return `${value.intent}(${slots.join(", ")})`;
}

export function meaningView(frame) {
  if (!frame) return h("span.hint", "no command");
  const value = (own) => (own?.intent ? meaningView(own) : h("b", valueText(own)));
  const slot = ([name, own]) => h("span.slot", h("small", name), " ", [own].flat().map(value));
  return h("span.meaning", h("span.intent", frame.intent), " ", Object.entries(frame.slots ?? {}).map(slot));
}
