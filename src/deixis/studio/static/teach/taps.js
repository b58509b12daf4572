// Gives every tap a slot, so that none is left out of the example.

import { thingAt, thingName } from "../parts/scene.js";
import { newRow, rowsOf, tapKind } from "./draft.js";
import { kindOf } from "./frames.js";

/** A tap or a loop on the surface, as a draft holds it. */
export function tapOf({ start, end, point }, scene) {
  const hit = point && thingAt(scene, point);
  const text = hit ? thingName(hit) : point ? "a place" : "things";
  return { mod: "gesture", start, end, hit, text, tap: point ? "tap" : "loop" };
}

/** Returns whether a row changed. Words that the author gave a row stay; the others are paired anew. */
export function slotTaps(draft, knownSlots) {
  let changed = false;
  for (const tap of draft.taps.filter((own) => !rowsOf(draft.frame).includes(own.row))) {
    tap.row = spareRow(draft, tap) ?? addRow(draft, tapKind(tap), knownSlots);
    changed = true;
  }
  for (const [{ row }, word] of draft.tapped.filter(([tap]) => tap.row.proposed)) {
    changed ||= row.tokens[0] !== word;
    row.tokens = word ? [word] : [];
  }
  return changed;
}

/** One that takes pointing and has no tap yet, as a meaning or the author left it. */
function spareRow(draft, tap) {
  const spare = rowsOf(draft.frame).filter(
    (row) => ["entity", "point"].includes(row.kind) && !draft.taps.some((own) => own.row === row),
  );
  const [, word] = draft.tapped.find(([own]) => own === tap);
  return spare.find((row) => row.tokens.includes(word)) ?? spare.find((row) => row.kind === tapKind(tap));
}

function addRow(draft, kind, knownSlots) {
  const usual = kind === "entity" ? "thing" : "place";
  const known = knownSlots.filter((slot) => kindOf(slot) === kind).map((slot) => slot.name);
  const unused = (name) => !rowsOf(draft.frame).some((row) => row.slot === name);
  const row = { ...newRow([...known, usual, `other_${usual}`].find(unused) ?? "", [], kind), proposed: true };
  draft.frame.rows.push(row);
  return row;
}
