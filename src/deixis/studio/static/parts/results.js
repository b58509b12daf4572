// A result: its meaning, its account, its parse tree, its repairs and its alternatives.

import { h } from "../dom.js";
import { meaningView, modalityName, through } from "./sentences.js";

const MATCHES = {
  exact: "Understood exactly",
  repaired: "Understood with repairs",
  similar: "Understood as a paraphrase",
};
const REPAIRS = {
  filler: "a filler",
  politeness: "politeness",
  repeat: "said twice",
  correction: "a false start",
  extra: "extra words",
  stray: "a stray input",
  missing: "left out",
  sound: "sounds alike",
  join: "joins two commands",
};
export const percent = (share) => `${Math.round(100 * share)}%`;

export function verdictView({ meaning, partial, match, confidence, reason, question, transcript }) {
  const unsure = reason?.code === "unsure";
  const headline = meaning
    ? `${MATCHES[match] ?? "Understood"} · ${percent(confidence)} sure`
    : (question?.text ?? "Not understood");
  return h(
    "div.verdict",
    { "data-state": meaning ? "right" : question ? "asking" : "wrong" },
    h("b", headline),
    (meaning ?? partial) && meaningView(meaning ?? partial),
    !meaning && h("span", reason?.text, unsure && ` It is ${percent(confidence)} sure.`),
    transcript && h("span.hint", `Heard: ${transcript}`),
  );
}

function branch({ label, children, slot, mod }) {
  const node = children ? h("span.node", label) : h("span.leaf", through(mod ?? "speech", label));
  return h("li", h("span.label", node, slot && h("small", slot)), children && h("ul", children.map(branch)));
}

function phraseView({ words, role, explained, by }) {
  const note = [by ? `${role}: ${by}` : role, !explained && "unexplained"].filter(Boolean).join(" · ");
  return h(explained ? "li" : "li.unexplained", h("span", words), h("small", note));
}

function repairView({ kind, heard, read }) {
  const what =
    heard && read ? `Read “${heard}” as “${read}”` : read ? `Supplied “${read}”` : `Skipped “${heard}”`;
  return h("li", h("span", what), h("small.hint", REPAIRS[kind] ?? kind));
}

const fusionView = ({ modality, element, words, cooperation }) =>
  h(
    "li",
    h("span", `${modalityName(modality)} ${element}`, words && ` went with “${words}”`),
    h("small.hint", cooperation),
  );

/** `offer(meaning)` gives the control beside an alternative. */
export function detailsView({ account, tree, repairs, fusions, alternatives }, offer) {
  const section = (title, items) => [
    h("h3", title, !items.length && h("small.hint", "none")),
    h("ul.list", items),
  ];
  const alternative = ({ meaning, confidence }) =>
    h("li", meaningView(meaning), h("small.hint", percent(confidence)), offer(meaning));
  const scroll = { tabindex: 0, role: "group", "aria-label": "Parse tree" };
  return [
    account.length > 0 && [h("h3", "What each word does"), h("ul.account", account.map(phraseView))],
    tree && [h("h3", "Parse tree"), h("div.scroll", scroll, h("ul.tree", branch(tree)))],
    fusions.length > 0 && section("Links", fusions.map(fusionView)),
    section("Repairs", repairs.map(repairView)),
    section("Alternatives", alternatives.map(alternative)),
  ];
}
