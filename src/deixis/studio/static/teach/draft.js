// The example that is being made: its streams of words, its taps, and its tree of frames.
//
// A token is {mod, text, start?, end?, role?, coop?}. A frame is {intent, rows}, and a row is
// {slot, tokens, kind, value} or {slot, frame}. Rows hold tokens themselves, so they survive edits.

import { readMarks, streamsOf } from "../parts/sentences.js";

const NOMINAL_SECONDS = 0.4; // of a typed word, once it needs a time
const pieces = (text) => text.split(/\s+/).filter(Boolean);

export const newFrame = (intent = "") => ({ intent, rows: [] });
export const newRow = (slot, tokens = [], kind = "", value = "") => ({ slot, tokens, kind, value });
export const rowsOf = (frame) => frame.rows.flatMap((row) => (row.frame ? rowsOf(row.frame) : [row]));
export const wordsOf = (tokens) => tokens.map((token) => token.text).join(" ");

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
    [row.tokens, this.selection] = [this.selection, []];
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

  /** Each tap with its pointing word: the nearest in time if there are more words, else in order. */
  get tapped() {
    let free = this.lead.filter((token) => this.roleOf(token) === "deictic");
    return this.taps.map((tap, n) => {
      const spare = free.slice(0, Math.max(1, free.length - (this.taps.length - n - 1)));
      const gap = (word) => Math.abs(word.start - tap.start);
      const word = this.timed ? spare.toSorted((a, b) => gap(a) - gap(b))[0] : spare[0];
      free = free.slice(free.indexOf(word) + 1);
      return [tap, word];
    });
  }

  /** Fills in a meaning, with each value on its words where they can be found. */
  mean(meaning) {
    const taken = new Set();
    const find = (wanted) => {
      const bare = (text) => text.toLowerCase().replace(/[.,!?]+$/, "");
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
      const pointing = this.lead.filter((token) => !taken.has(token) && this.roleOf(token) === "deictic");
      const tokens = kind ? pointing.slice(0, 1) : (find(String(value)) ?? []);
      tokens.forEach((token) => taken.add(token));
      return newRow(slot, tokens, kind, kind || tokens.length ? "" : String(value));
    };
    const frame = ({ intent, slots }) => ({
      intent,
      rows: Object.entries(slots ?? {}).flatMap(([slot, own]) =>
        [own].flat().map((value) => row(slot, value)),
      ),
    });
    this.frame = frame(meaning);
  }

  /** A copy of one of the project's examples. */
  static of(intent, example) {
    const [draft, rows] = [new Draft(), []];
    for (const [mod, elements] of streamsOf(example)) {
      for (const { value = "", role, coop } of elements) {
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
    return draft;
  }
}
