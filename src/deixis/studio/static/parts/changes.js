// What the latest change did to the grammar.

import { counted, h } from "../dom.js";

const MOST_SHOWN = 4; // of each kind, in the short form

export function changesView({ rules, removed }, short = false) {
  const added = rules.filter((rule) => rule.added).map((rule) => rule.text);
  const lines = (tag, sign, texts) => [
    (short ? texts.slice(0, MOST_SHOWN) : texts).map((text) => h("li", h(tag, `${sign} ${text}`))),
    short && texts.length > MOST_SHOWN && h("li.hint", `and ${texts.length - MOST_SHOWN} more`),
  ];
  const same = !added.length && !removed.length;
  const news = same ? "No new rules." : `${added.length} new, ${removed.length} replaced.`;
  return [
    h("p.hint", `${counted(rules.length, "rule")}. ${news}`),
    !same && h("ul.changes", lines("ins", "+", added), lines("del", "−", removed)),
  ];
}
