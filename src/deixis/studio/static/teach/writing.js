// Writes a draft as a project's example, in the shortest form that says all that its author chose.

import { escaped } from "../parts/sentences.js";
import { literal, rowsOf, wordsOf } from "./draft.js";

const MARKABLE = /^[\p{L}\p{N}_][\p{L}\p{N}_.\-/ ]*$/u; // in a mark, a colon would start the value
const POINTED = ["entity", "point"];

/** What keeps the draft from being added, in words for its author. */
export function lack(draft, frame = draft.frame) {
  if (!draft.tokens.length) return "Say or type something first.";
  if (!frame.intent.trim())
    return frame === draft.frame ? "Name the command that this example means." : "Name each group.";
  for (const row of frame.rows.filter((own) => filled(draft, own))) {
    if (!row.slot.trim())
      return `Name the slot of “${row.frame?.intent ?? (wordsOf(row.tokens) || row.value || "the tap")}”.`;
    if (!row.frame && rowLack(draft, row)) return rowLack(draft, row);
    if (row.frame && lack(draft, row.frame)) return lack(draft, row.frame);
  }
  return null;
}

function rowLack(draft, row) {
  const [slot, pointed] = [row.slot.trim(), POINTED.includes(row.kind)];
  if (tapFor(draft, row) && !pointed) return `A tap fills “${slot}”, so make it a thing or a place shown.`;
  if (!row.tokens.length && !tapFor(draft, row) && (pointed || !row.value.trim()))
    return `Give “${slot}” its words or a tap, or remove it.`;
  if (!markable(row) && !["", "text"].includes(row.kind))
    return `Name the slot “${slot}” with letters, digits, spaces and _ . - / alone.`;
  return null;
}

const tapFor = (draft, row) => draft.taps.find((tap) => tap.row === row);
// Text that looks like a number is written out, where it has quotes.
const quoted = (row) => row.kind === "text" && typeof literal(wordsOf(row.tokens)) !== "string";
const markable = (row) => MARKABLE.test(row.slot.trim()) && !quoted(row);
const filled = (draft, row) =>
  row.frame || row.tokens.length || row.value.trim() || row.meant || tapFor(draft, row);

/** A tap with a word is taught by that word's mark. One with no word is an element of its own. */
function addLoneTaps(draft, streams) {
  const lone = draft.taps.filter(({ row }) => POINTED.includes(row?.kind) && !row.tokens.length);
  for (const { mod, row } of lone) streams[mod] = [streams[mod] ?? [], valueOf(draft, row)].flat();
}

/** With `bare`, it has no meaning, as one to reject has none. */
export function written(draft, bare = false) {
  // Times matter only between streams, where they decide the links.
  const timed = !bare && draft.timed && draft.streams.size > 1;
  const origin = timed ? Math.min(...draft.tokens.map((token) => token.start)) : null;
  const rowOf = (token) => !bare && draft.rowOf(token) && markable(draft.rowOf(token)) && draft.rowOf(token);
  const streams = [...draft.streams].map(([mod, tokens]) => [mod, stream(tokens, rowOf, origin)]);
  streams.sort(([a], [b]) => (b === "speech") - (a === "speech"));
  const slots = bare ? {} : slotsOf(draft, draft.frame, true);
  const example = Object.fromEntries(streams);
  if (!bare) addLoneTaps(draft, example);
  if (Object.keys(slots).length) example.slots = slots;
  return Object.keys(example).length === 1 && typeof example.speech === "string" ? example.speech : example;
}

function stream(tokens, rowOf, origin) {
  const runs = [];
  for (const token of tokens) {
    if (rowOf(token) && rowOf(token) === runs.at(-1)?.row) runs.at(-1).tokens.push(token);
    else runs.push({ row: rowOf(token), tokens: [token] });
  }
  const seconds = (time) => Math.round(100 * (time - origin)) / 100;
  const elements = runs.map(({ row, tokens: own }) => ({
    value: row ? mark(row) : escaped(own[0].text),
    ...(origin != null && { start: seconds(own[0].start), end: seconds(own.at(-1).end) }),
    ...(own[0].role && { role: own[0].role }),
    ...(own[0].coop && { coop: own[0].coop }),
  }));
  const joined = [];
  for (const element of elements) {
    const plain = Object.keys(element).length === 1;
    if (plain && typeof joined.at(-1) === "string") joined.push(`${joined.pop()} ${element.value}`);
    else joined.push(plain ? element.value : element);
  }
  return joined.length === 1 && typeof joined[0] === "string" ? joined[0] : joined;
}

function mark({ slot, tokens, kind, value }) {
  const given = POINTED.includes(kind) ? "" : value.trim().replace(/[[\]()\\]|^@/g, "\\$&");
  const [, words, punctuation] = wordsOf(tokens).match(/^(.+?)([.,;:!?]*)$/s);
  return `[${escaped(words)}](${slot.trim()}${given ? `:${given}` : kind && `:@${kind}`})${punctuation}`;
}

/** Marks fill only the outermost frame, so a nested one is written out. */
function slotsOf(draft, frame, outermost) {
  const rows = frame.rows.filter((row) => filled(draft, row) && row.slot.trim());
  const inner = new Set(
    rows.flatMap((row) => (row.frame ? rowsOf(row.frame) : [])).map((row) => row.slot.trim()),
  );
  const slots = [];
  for (const [slot, own] of Map.groupBy(rows, (row) => row.slot.trim())) {
    const listOfOne = own.length === 1 && own[0].many; // which a lone mark cannot say
    const marked = own.every((row) => row.tokens?.length && markable(row));
    if (outermost && !inner.has(slot) && marked && !listOfOne) continue;
    const values = own.map((row) => valueOf(draft, row));
    slots.push([slot, values.length === 1 && !listOfOne && slot !== "commands" ? values[0] : values]);
  }
  return Object.fromEntries(slots);
}

function valueOf(draft, { frame, tokens, kind, value }) {
  if (frame) return { intent: frame.intent.trim() || "group", slots: slotsOf(draft, frame, false) };
  if (POINTED.includes(kind)) return kind === "entity" ? { entity: "?" } : { point: [0, 0] };
  const text = value.trim() || wordsOf(tokens);
  if (kind === "text") return text;
  if (literal(text) !== text) return literal(text);
  const at = tokens.length && !value.trim() ? draft.streams.get(tokens[0].mod).indexOf(tokens[0]) : -1;
  return (at >= 0 && draft.proposal?.numbers[tokens[0].mod]?.[`${at}-${at + tokens.length}`]) || text;
}
