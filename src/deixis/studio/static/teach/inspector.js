// The role and the cooperation of the selected words, as proposed or as the author changes them.

import { button, field, h, select } from "../dom.js";
import { wordsOf } from "./draft.js";

const ROLES = [
  "verb",
  "noun",
  "adjective",
  "adverb",
  "determiner",
  "preposition",
  "pronoun",
  "deictic",
  "conjunction",
  "number",
  "interjection",
];
const COOPERATIONS = {
  complementary: "completes another input",
  redundant: "says the same as another",
  none: "stands alone",
};

export function inspector(draft, changed, retype) {
  const tokens = draft.selection;
  if (!tokens.length)
    return h("p.hint", "Select words to change their role or link, or drag them into the meaning below.");
  const [first] = tokens;
  const tie = draft.ties.find((own) => own.tokens.includes(first) || own.words.includes(first));
  const set = (key) => (value) => {
    tokens.forEach((token) => (token[key] = value || undefined));
    changed();
  };
  const proposed = (own, text) => ["", own ? "as proposed" : `${text} (proposed)`];
  const roles = [proposed(first.role, draft.roleOf(first) ?? "none"), ...ROLES.map((role) => [role, role])];
  const coops = [proposed(first.coop, COOPERATIONS[tie?.coop ?? "none"]), ...Object.entries(COOPERATIONS)];
  const reread = (text) => () =>
    retype(
      first.mod,
      wordsOf(draft.streams.get(first.mod)).replace(first.heard, () => text),
    );
  return h(
    "div.inspector",
    field("Role", select(roles, first.role ?? "", set("role"), { "data-key": "role" })),
    field("Cooperation", select(coops, first.coop ?? "", set("coop"), { "data-key": "coop" })),
    !draft.lead.includes(first) && partner(draft, tie, changed),
    first.alternatives?.length > 0 &&
      h(
        "div.field",
        h("span", "Or was it"),
        h(
          "div.row",
          first.alternatives.map((text) => button(text, reread(text))),
        ),
      ),
  );
}

function partner(draft, tie, changed) {
  const words = draft.lead
    .map((token, n) => [String(n), token.text])
    .filter(([n]) => !draft.rowOf(draft.lead[n]));
  const at = String(draft.lead.indexOf(tie?.words[0]));
  const now = words.some(([n]) => n === at) ? [] : [[at, wordsOf(tie?.words ?? []) || "no word"]];
  const pick = (n) => {
    if (n === at) return;
    draft.link(draft.rowOf(draft.selection[0])?.tokens ?? draft.selection, draft.lead[n]);
    changed();
  };
  return field("Goes with", select([...now, ...words], at, pick, { "data-key": "partner" }));
}
