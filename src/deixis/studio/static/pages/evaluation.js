// Measures a language, and shows its confusions and the lines that it gets wrong.

import { button, card, counted, fill, h } from "../dom.js";
import { percent } from "../parts/results.js";
import { meaningView, wordsView } from "../parts/sentences.js";
import { teachMiss } from "../teach/misses.js";

const MOST_SHOWN = 200; // failing lines

export function evaluationPage(studio, store) {
  const [report, note] = [h("div.stack"), h("div", { role: "status" })];
  const file = h("input", {
    type: "file",
    accept: ".jsonl",
    "aria-label": "File of examples",
    hidden: true,
    onchange: () => upload(),
  });
  const controls = [
    button(
      "Test on my examples",
      () => run("cross-validate", {}, "Each example was tried on a model that had not seen it."),
      { class: "primary" },
    ),
    button("Test on a file…", () => file.click()),
  ];

  async function upload() {
    const [chosen] = file.files;
    if (!chosen) return;
    const text = await chosen.text();
    file.value = "";
    const early =
      store.state.training.state === "ready"
        ? ""
        : " Paraphrases were not learned yet, so this is the grammar alone.";
    run("evaluate", { text }, `From ${chosen.name}.${early}`, true);
  }

  async function run(path, body, about, teachable = false) {
    controls.forEach((control) => (control.disabled = true));
    fill(report);
    fill(note, h("p.empty.busy", "Testing. With many examples, this takes a minute."));
    const found = await store.ask(path, body).catch((error) => error);
    controls.forEach((control) => (control.disabled = false));
    if (found instanceof Error) return fill(note, h("p.fault", found.message));
    if (!found.lines)
      return fill(note, h("p.empty", "A command needs two examples before one can be held back."));
    fill(note, h("p.hint", about));
    const teach = teachable && ((failure) => teachMiss(studio, store, failure.words, failure.expected));
    fill(
      report,
      figures(found),
      h("div.columns", failuresCard(found.failures, teach), confusionsCard(found.confusions)),
    );
  }

  store.addEventListener(
    "change",
    () => report.firstChild && fill(note, h("p.hint", "The language has changed since this test.")),
  );
  const hint =
    "Hold back some of your own examples, or choose a JSON Lines file of utterances with their meanings.";
  return {
    element: h(
      "div.stack",
      card("How well does it understand?", hint, h("div.row", controls, file), note),
      report,
    ),
  };
}

function figures({ lines, exact, asked, wrong, missed, false_accept: accepted, false_ask: queried }) {
  const tile = (value, label) => h("div.card.tile", h("b", value), h("span.hint", label));
  const share = (own) => (own === null ? "–" : percent(own));
  return h(
    "div.tiles",
    tile(lines, "examples tried"),
    tile(share(exact), "of commands right"),
    tile(share(asked), "right, but asked first"),
    tile(share(wrong), "run wrongly"),
    tile(share(missed), "not understood"),
    tile(share(accepted), "of non-commands run"),
    tile(share(queried), "of non-commands asked about"),
  );
}

function confusionsCard(confusions) {
  const most = Math.max(...confusions.map(({ count }) => count));
  const name = (intent) => (intent === null ? h("span.hint", "no command") : h("span.intent", intent));
  const row = ({ expected, got, count }) =>
    h(
      "tr",
      h("td", name(expected)),
      h("td", name(got)),
      h("td", h("span.amount", { style: { width: `${(60 * count) / most}%` } }), count),
    );
  const table = h(
    "table.confusions",
    h(
      "thead",
      h(
        "tr",
        ["Meant", "Taken as", "Times"].map((head) => h("th", head)),
      ),
    ),
    h("tbody", confusions.map(row)),
  );
  return card(
    "Confusions",
    "",
    confusions.length ? table : h("p.empty", "No command was taken for another."),
  );
}

function failuresCard(failures, teach) {
  const item = (failure) => {
    const { line, words, expected, result } = failure;
    const add = async ({ target }) =>
      (await teach(failure)) === true && target.replaceWith(h("span.hint", "Added"));
    const asks = result.question?.pending.kind === "confirmation";
    const got = result.meaning
      ? meaningView(result.meaning)
      : [asks && meaningView(result.partial), h("span.hint", asks && " Asked first. ", result.reason?.text)];
    const pairs = h("dl", h("dt", "Meant"), h("dd", meaningView(expected)), h("dt", "Got"), h("dd", got));
    const teachable = teach && Object.keys(words).length > 0;
    return h(
      "li",
      h("div", wordsView(words), h("small.hint", ` line ${line}`), pairs),
      teachable && button("Add as example", add),
    );
  };
  const hint =
    failures.length > MOST_SHOWN ? `The first ${MOST_SHOWN} of ${counted(failures.length, "line")}.` : "";
  const list = h("ul.list.failures", failures.slice(0, MOST_SHOWN).map(item));
  return card("Failing lines", hint, failures.length ? list : h("p.empty", "Every line was right."));
}
