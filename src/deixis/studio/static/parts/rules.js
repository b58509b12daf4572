// The text view, which takes hand-written rules and marks the line of an error.

import { button, card, fill, h } from "../dom.js";

const TYPING_MS = 250;
const SAMPLE = 'Greet -> ("hello" | "hi") "there"? => greet';

export function rulesEditor(store) {
  const lines = h("div.lines", { "aria-hidden": true });
  const message = h("div", { id: "rules-message", role: "status" });
  const rival = h("div");
  const labels = {
    "aria-label": "Hand-written rules",
    "aria-describedby": "rules-message",
    placeholder: SAMPLE,
  };
  const text = h("textarea", { ...labels, wrap: "off", spellcheck: "false", oninput: () => typed() });
  const save = button("Save rules", () => commit(), { class: "primary" });
  let base = ""; // the saved rules that the text grew from
  let timer;
  const dirty = () => text.value.trimEnd() !== base.trimEnd();

  function show(error) {
    const count = Math.max(6, text.value.split("\n").length + 1);
    text.rows = count;
    text.setAttribute("aria-invalid", Boolean(error));
    fill(
      lines,
      Array.from({ length: count }, (_, n) => h(n + 1 === error?.line ? "div.wrong" : "div", n + 1)),
    );
    fill(message, error && h("p.fault", error.message));
    save.disabled = !dirty() || store.state.rules !== base;
  }

  const check = () =>
    store.ask("rules", { text: text.value }).then(
      () => null,
      (error) => error,
    );

  function typed() {
    show();
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const [asked, error] = [text.value, await check()];
      if (asked === text.value) show(error);
    }, TYPING_MS);
  }

  async function commit() {
    const error = await check();
    if (error) return show(error);
    // An error from learning counts the lines of the whole file, so it marks none here.
    await store.edit({ kind: "rules", text: text.value }, ({ message: why }) => show({ message: why }));
  }

  function adopt(keepMine) {
    base = store.state.rules;
    if (!keepMine) text.value = base;
    fill(rival);
    show();
  }

  store.watch(({ rules }) => {
    if (!dirty() || rules.trimEnd() === text.value.trimEnd()) return adopt(false);
    if (rules === base) return adopt(true);
    const choices = h(
      "div.row",
      button("Take theirs", () => adopt(false)),
      button("Keep mine", () => adopt(true)),
    );
    fill(
      rival,
      h(
        "div.stack",
        h("p.fault", "While you typed, the rules were changed elsewhere to:"),
        h("pre", rules),
        choices,
      ),
    );
    show();
  });
  addEventListener("beforeunload", (event) => dirty() && event.preventDefault());
  const hint = "Optional. They join what is learned from the examples.";
  return card("Your own rules", hint, h("div.code", lines, text), message, rival, h("div.row", save));
}
