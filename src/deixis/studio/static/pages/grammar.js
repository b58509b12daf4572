// The grammar as diagrams and as rules, what changed in it, and what else it would accept.

import { button, card, fill, h, singly } from "../dom.js";
import { changesView } from "../parts/changes.js";
import { railroad } from "../parts/railroad.js";
import { rulesEditor } from "../parts/rules.js";
import { plainExample, wordsView } from "../parts/sentences.js";

const NOTHING = "There is no grammar yet. Teach an example, and it appears here.";

export function grammarPage(studio, store) {
  const [switcher, body, changes] = [
    h("div.segments", { role: "group", "aria-label": "View" }),
    h("div.stack"),
    h("div"),
  ];
  const samples = sampleList(store);
  let [view, stale] = ["Diagrams", true];

  function draw() {
    const { grammar } = store.state;
    const choice = (name) =>
      button(name, () => draw((view = name)), { "aria-pressed": name === view, "data-key": name });
    fill(switcher, ["Diagrams", "Rules"].map(choice));
    fill(changes, changesView(grammar));
    if (!grammar.rules.length) fill(body, h("p.empty", NOTHING));
    else fill(body, view === "Rules" ? h("pre", grammar.text) : diagrams(grammar.rules));
  }

  const element = h(
    "div.columns.grammar",
    h("div.stack", card("What it has learned", "", switcher, body), rulesEditor(store)),
    h("div.stack", samples.element, card("Latest change", "", changes)),
  );
  function refresh() {
    if (!stale || !element.isConnected) return;
    stale = false;
    draw();
    samples.load();
  }
  store.watch(() => refresh((stale = true)));
  return { element, enter: refresh };
}

function diagrams(rules) {
  const figures = new Map();
  const visit = (name) => figures.get(name)?.scrollIntoView({ behavior: "smooth", block: "center" });
  for (const [head, own] of Map.groupBy(rules, (rule) => rule.head)) {
    const drawing = h("div.scroll", { tabindex: 0, role: "group", "aria-label": head }, railroad(own, visit));
    figures.set(head, h("div.figure", h("h3", head === "Start" ? "Any command" : head), drawing));
  }
  const key = (kind, text) => h(`span.key.${kind}`, text);
  const legend = h(
    "p.row.legend",
    key("word", "these words"),
    key("blank", "any value"),
    key("rule", "another diagram"),
    key("fresh", "new"),
  );
  // The start only lists the commands, which say more.
  const start = figures.get("Start");
  return [
    legend,
    h(
      "div.figures",
      [...figures.values()].filter((own) => own !== start),
      start,
    ),
  ];
}

function sampleList(store) {
  const list = h("div");
  let [seed, asked] = [0, 0];
  const item = ({ words, meaning }) => {
    const view = wordsView(words);
    const reject = () => store.edit({ kind: "example", intent: null, example: plainExample(words) });
    return h(
      "li",
      h("span", view, h("small.hint.below", meaning.intent)),
      button("Reject", singly(reject), { "aria-label": `Reject ${view.textContent}` }),
    );
  };
  async function load() {
    const turn = ++asked;
    const found = store.state.grammar.rules.length
      ? await store.ask(`generate?seed=${seed}`).catch((error) => error)
      : [];
    if (turn !== asked) return;
    const none = found.message ?? "Nothing but your examples, so far.";
    fill(list, found.length ? h("ul.list.samples", found.map(item)) : h("p.empty", none));
  }
  const more = h(
    "div.row",
    button("Show others", () => load(seed++)),
  );
  return {
    load,
    element: card("What else would it accept?", "Reject any that should not be a command.", list, more),
  };
}
