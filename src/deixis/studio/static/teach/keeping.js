// Keeps the unfinished example through a reload, in the tab's own storage. Sound and ink are not kept.

import { Draft, rowsOf } from "./draft.js";

const keyOf = (store) => `${store.state.id}/draft`;

/** A row names its words, and a tap its row, by position. */
export function keepDraft(store, draft) {
  const [tokens, rows] = [draft.tokens, rowsOf(draft.frame)];
  const positions = (key, value) =>
    key === "tokens" ? value.map((token) => tokens.indexOf(token)) : value;
  const taps = draft.taps.map((tap) => ({ ...tap, row: rows.indexOf(tap.row) }));
  const kept = { streams: [...draft.streams], frame: draft.frame, taps };
  try {
    sessionStorage.setItem(keyOf(store), JSON.stringify(kept, positions));
  } catch {
    // Storage is full or switched off, which must not stop the teaching.
  }
}

export function keptDraft(store) {
  const draft = new Draft();
  try {
    const { streams, frame, taps } = JSON.parse(sessionStorage.getItem(keyOf(store)));
    Object.assign(draft, { streams: new Map(streams), frame });
    const [tokens, rows] = [draft.tokens, rowsOf(frame)];
    for (const row of rows) row.tokens = row.tokens.map((at) => tokens[at]);
    draft.taps = taps.map((tap) => ({ ...tap, row: rows[tap.row] }));
    return draft;
  } catch {
    return new Draft();
  }
}
