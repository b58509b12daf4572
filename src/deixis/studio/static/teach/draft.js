// The example that is being made: its streams of words, its taps, and its tree of frames.
//
// A token is {mod, text, start?, end?, role?, coop?}. A frame is {intent, rows}, and a row is
// {slot, tokens, kind, value} or {slot, frame}. Rows hold tokens themselves, so they survive edits.
// A row may be `many`, a list even if alone; `proposed`, while a tap chooses its word; or `meant`,
// part of a given meaning, which must be filled or removed.

import { readMarks, streamsOf } from "../parts/sentences.js";

const NOMINAL_SECONDS = 0.4; // of a typed word, once it needs a time
const NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;
// In English, French and German: the words for a place, and the pronouns that a tap can go with.
const PLACE = /^((t?here)|ici|là|là-bas|(hier|da|dort)(hin|her)?)$/;
const THING = /^(it|them|him|her|le|la|les|es|ihn|sie)$/;
const bare = (text) => text.toLowerCase().replace(/[.,!?]+$/, "");
const wordKind = (token) => (PLACE.test(bare(token.text)) ? "point" : "entity");
const pieces = (text) => text.split(/\s+/).filter(Boolean);

export const newFrame = (intent = "") => ({ intent, rows: [] });
export const newRow = (slot, tokens = [], kind = "", value = "") => ({ slot, tokens, kind, value });
export const rowsOf = (frame) => frame.rows.flatMap((row) => (row.frame ? rowsOf(row.frame) : [row]));
export const wordsOf = (tokens) => tokens.map((token) => token.text).join(" ");
export const tapKind = (tap) => (tap.hit || tap.tap === "loop" ? "entity" : "point");

/** What a project's file makes of this text without quotes. */
export function literal(text) {
  if (text === "true" || text === "false") return text === "true";
  return NUMBER.test(text) ? Number(text) : text;
}

function spread(tokens, start, end) {
  const step = (end - start) / tokens.length;
  if (start == null || end == null) return;
  tokens.forEach((token, n) =>
    Object.assign(token, { start: start + n * step, end: start + (n + 1) * step }),
  );
}

export class Draft {
  streams = new Map();
  taps = [];
  frame = newFrame();
  selection = [];
  proposal = null;

  get tokens() {
    return [...this.streams.values()].flat();
  }

  get lead() {
    return this.streams.get("speech") ?? [...this.streams.values()][0] ?? [];
  }

  get timed() {
    return this.tokens.length > 0 && this.tokens.every((token) => token.start != null);
  }

  rowOf(token) {
    return rowsOf(this.frame).find((row) => row.tokens.includes(token));
  }

  roleOf(token) {
    return token.role ?? this.proposal?.roles[token.mod]?.[this.streams.get(token.mod).indexOf(token)];
  }

  /** Corrects a stream. The words that stay keep their times and their slots. */
  retype(mod, text) {
    const [old, words] = [this.streams.get(mod) ?? [], pieces(text)];
    const most = Math.min(old.length, words.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head].text === words[head]) head++;
    while (head + tail < most && old.at(-1 - tail).text === words.at(-1 - tail)) tail++;
    const gone = old.slice(head, old.length - tail);
    const come = words
      .slice(head, words.length - tail)
      .map((own, n) => Object.assign(gone[n] ?? { mod }, { text: own }));
    if (come.length !== gone.length) {
      const edge = old[head - 1]?.end ?? old[head]?.start;
      spread(come, gone[0]?.start ?? edge, gone.at(-1)?.end ?? edge);
    }
    this.#set(mod, [...old.slice(0, head), ...come, ...old.slice(old.length - tail)]);
  }

  /** Takes a recogniser's elements, which `more` adds to. */
  hear(mod, elements, more = false) {
    const tokens = elements.flatMap(({ value, start, end, alternatives }) => {
      const own = pieces(value).map((text) => ({ mod, text, heard: value, alternatives }));
      spread(own, start, end);
      return own;
    });
    this.#set(mod, [...((more && this.streams.get(mod)) || []), ...tokens]);
  }

  #set(mod, tokens) {
    if (tokens.length) this.streams.set(mod, tokens);
    else this.streams.delete(mod);
    for (const row of rowsOf(this.frame).filter((own) => own.tokens[0]?.mod === mod)) {
      const places = row.tokens.map((token) => tokens.indexOf(token)).filter((at) => at >= 0);
      row.tokens = places.length ? tokens.slice(places[0], places.at(-1) + 1) : [];
    }
    this.selection = [];
  }

  /** A word beside the selection extends it, and a word at its edge leaves it. */
  toggle(token) {
    const [stream, chosen] = [this.streams.get(token.mod), this.selection];
    const at = stream.indexOf(token);
    if (token === chosen[0] || token === chosen.at(-1))
      this.selection = chosen.filter((own) => own !== token);
    else if (chosen.length && stream[at - 1] === chosen.at(-1)) this.selection = [...chosen, token];
    else if (chosen.length && stream[at + 1] === chosen[0]) this.selection = [token, ...chosen];
    else this.selection = [token];
  }

  /** Gives a row the selected words, which leave whatever row had them. */
  assign(row) {
    for (const other of rowsOf(this.frame)) {
      if (other.tokens.some((token) => this.selection.includes(token))) other.tokens = [];
    }
    [row.tokens, row.proposed, this.selection] = [this.selection, false, []];
  }

  /** Takes a row out of its frame, with the taps that filled it. */
  remove(frame, row) {
    const gone = row.frame ? rowsOf(row.frame) : [row];
    frame.rows.splice(frame.rows.indexOf(row), 1);
    this.taps = this.taps.filter((tap) => !gone.includes(tap.row));
  }

  /** Learning links by time, so a link that the author chooses is kept as one. */
  link(tokens, word) {
    if (!this.timed) {
      const ties = this.ties;
      spread(this.lead, 0, NOMINAL_SECONDS * this.lead.length);
      for (const own of this.streams.values()) {
        if (own !== this.lead) spread(own, this.lead.at(-1).end, this.lead.at(-1).end + NOMINAL_SECONDS);
      }
      for (const tie of ties.filter((own) => own.words.length))
        spread(tie.tokens, tie.words[0].start, tie.words[0].end);
    }
    spread(tokens, word.start, word.end);
    if (this.roleOf(word) !== "deictic") word.coop = "complementary";
  }

  /** The proposed links, as {tokens, words, coop}. */
  get ties() {
    const ties = (this.proposal?.ties ?? []).map((tie) => ({
      tokens: this.streams.get(tie.mod)?.slice(tie.start, tie.end) ?? [],
      words: this.lead.slice(tie.lead_start, tie.lead_end),
      coop: tie.coop,
    }));
    return ties.filter((tie) => tie.tokens.length);
  }

  /** The pointing words and, if they are fewer than `wanted`, pronouns such as "it". */
  #pointingWords(wanted, free) {
    const words = this.lead.filter(free);
    const deictic = words.filter((token) => this.roleOf(token) === "deictic");
    const pronouns = words.filter((token) => this.roleOf(token) === "pronoun" && THING.test(bare(token.text)));
    const chosen = [...deictic, ...pronouns.slice(0, Math.max(0, wanted - deictic.length))];
    return words.filter((token) => chosen.includes(token));
  }

  /** Each tap with its word, if it has one: its row's, or else the one that is proposed. */
  get tapped() {
    const settled = (tap) => tap.row && !tap.row.proposed;
    const open = this.taps.filter((tap) => !settled(tap));
    const unclaimed = (token) => {
      const row = this.rowOf(token);
      const waits = open.some((tap) => !tap.row) && !this.taps.some((tap) => tap.row === row);
      return !row || row.proposed || (waits && ["entity", "point"].includes(row.kind));
    };
    const words = this.#paired(open, this.#pointingWords(open.length, unclaimed));
    return this.taps.map((tap) => [tap, settled(tap) ? tap.row.tokens[0] : words[open.indexOf(tap)]]);
  }

  /** In order: the nearest in time if there are more words, and one of its kind if there are fewer. */
  #paired(taps, words) {
    let free = words;
    return taps.map((tap, n) => {
      const more = free.length - (taps.length - n);
      const fits = (own) => wordKind(own) === tapKind(tap);
      const spare = more < 0 ? free.slice(0, 1).filter(fits) : free.slice(0, more + 1);
      const gap = (word) => Math.abs(word.start - tap.start);
      const word = this.timed ? spare.toSorted((a, b) => gap(a) - gap(b))[0] : spare[0];
      free = free.slice(free.indexOf(word) + 1);
      return word;
    });
  }

  /** Fills in a meaning, with each value on its words where they can be found. */
  mean(meaning) {
    const taken = new Set();
    const find = (wanted) => {
      const runs = [...this.streams.values()].flatMap((own) =>
        own.map((_, at) => own.slice(at, at + pieces(wanted).length)),
      );
      return runs.find(
        (run) => !run.some((token) => taken.has(token)) && bare(wordsOf(run)) === bare(wanted),
      );
    };
    const row = (slot, value) => {
      if (value?.intent) return { slot, frame: frame(value) };
      const kind = value?.entity ? "entity" : value?.point ? "point" : "";
      const free = (token) => !taken.has(token) && wordKind(token) === kind;
      const tokens = kind ? this.#pointingWords(1, free).slice(0, 1) : (find(String(value)) ?? []);
      tokens.forEach((token) => taken.add(token));
      if (kind) return { ...newRow(slot, tokens, kind), meant: true };
      const quoted = typeof value === "string" && literal(value) !== value;
      return newRow(slot, tokens, quoted ? "text" : "", tokens.length ? "" : String(value));
    };
    const frame = ({ intent, slots }) => ({
      intent,
      rows: Object.entries(slots ?? {}).flatMap(([slot, own]) =>
        [own ?? []].flat().map((value) => ({ ...row(slot, value), many: Array.isArray(own) })),
      ),
    });
    this.frame = frame(meaning);
    this.taps.forEach((tap) => delete tap.row);
  }

  /** A copy of one of the project's examples. */
  static of(intent, example) {
    const [draft, rows] = [new Draft(), []];
    for (const [mod, elements] of streamsOf(example)) {
      for (const { value = "", role, coop, point, entity } of elements) {
        if ((point || entity) && !value)
          draft.taps.push({ mod, text: entity ? "a thing" : "a place", tap: "tap" });
        for (const run of readMarks(value)) {
          const tokens = pieces(run.text).map((text) => ({ mod, text, role, coop }));
          draft.#set(mod, [...(draft.streams.get(mod) ?? []), ...tokens]);
          if (run.slot) rows.push(newRow(run.slot, tokens, run.kind, run.value));
        }
      }
    }
    draft.mean({ intent: intent ?? "", slots: example.slots });
    const written = new Set([...draft.frame.rows, ...rowsOf(draft.frame)].map((row) => row.slot));
    draft.frame.rows.push(...rows.filter((row) => !written.has(row.slot)));
    // A mark for a slot that is written out says where its words are.
    for (const { slot, tokens } of rows.filter((row) => !draft.rowOf(row.tokens[0]))) {
      const wordless = rowsOf(draft.frame).find((row) => row.slot === slot && !row.tokens.length);
      if (wordless) wordless.tokens = tokens;
    }
    const unsaid = rowsOf(draft.frame).filter((row) => row.meant && !row.tokens.length);
    draft.taps = draft.taps.slice(0, unsaid.length).map((tap, n) => ({ ...tap, row: unsaid[n] }));
    return draft;
  }
}
