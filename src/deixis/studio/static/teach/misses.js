// Turns a miss into an example.

import { plainExample } from "../parts/sentences.js";
import { Draft } from "./draft.js";
import { knownSlots } from "./frames.js";
import { written } from "./writing.js";

const points = (value) =>
  [value].flat().some((own) => own?.entity || own?.point || Object.values(own?.slots ?? {}).some(points));

/** The required slots that a meaning leaves out. */
export const missingSlots = (state, meaning) =>
  knownSlots(state, meaning.intent).filter(
    ({ name, required }) => required && !Object.hasOwn(meaning.slots ?? {}, name),
  );

/** Adds it at once, unless the author has to complete it, or say which word points at what. */
export function teachMiss(studio, store, words, meaning, taps = []) {
  if (!meaning) return store.edit({ kind: "example", intent: null, example: plainExample(words) });
  if (taps.length || points(meaning) || missingSlots(store.state, meaning).length)
    return studio.go("teach", { words, meaning, taps });
  const draft = new Draft();
  Object.entries(words).forEach(([mod, text]) => draft.retype(mod, text));
  draft.mean(meaning);
  // A mark would make "007" a number or ["a"] a lone value, so only plain words become marks.
  const plain = Object.values(meaning.slots).every(
    (value) => typeof value === "string" && !/\d|^(true|false)$/.test(value),
  );
  const streams = plainExample(words);
  const spelled = { ...(typeof streams === "string" ? { speech: streams } : streams), slots: meaning.slots };
  return store.edit({ kind: "example", intent: meaning.intent, example: plain ? written(draft) : spelled });
}
