// The project's examples, by command.

import { button, card, counted, fill, h, iconButton, textInput } from "../dom.js";
import { exampleView } from "../parts/sentences.js";

const FIRST_SHOWN = 8; // of each command; the newest

export function exampleList(store, startFrom) {
  const list = h("div.examples");
  const filter = textInput({
    type: "search",
    "aria-label": "Find an example",
    placeholder: "Find",
    oninput: () => draw(),
  });
  const opened = new Set();
  const item = (entry) => {
    const view = exampleView(entry.data);
    return h(
      "li",
      view,
      iconButton("copy", `Start from a copy of ${view.textContent}`, () => startFrom(entry)),
      iconButton("remove", `Remove ${view.textContent}`, () =>
        store.edit({ kind: "remove", entry: entry.id }),
      ),
    );
  };
  const group = ([intent, entries]) => {
    const hidden = opened.has(intent) ? 0 : Math.max(0, entries.length - FIRST_SHOWN);
    const more = button(`Show ${hidden} earlier`, () => draw(opened.add(intent)), { class: "quiet" });
    const name = intent === null ? h("span.intent.rejected", "not commands") : h("span.intent", intent);
    return [
      h("h3", name, h("small.hint", entries.length)),
      hidden > 0 && more,
      h("ul.list", entries.slice(hidden).map(item)),
    ];
  };
  const untaught = ({ name, declared }) => [
    h("h3", h("span.intent", name), h("small.hint", 0)),
    h(
      "ul.list",
      h(
        "li",
        h(
          "span.hint",
          declared.length > 0 && `Still declared: ${declared.join(", ")}. `,
          "Add an example, or remove the command.",
        ),
        iconButton("remove", `Remove the command ${name}`, () =>
          store.edit({ kind: "remove_command", intent: name }),
        ),
      ),
    ),
  ];
  function draw() {
    const [all, wanted] = [store.entries("example"), filter.value.toLowerCase()];
    const found = all.filter((entry) =>
      JSON.stringify([entry.owner, entry.data]).toLowerCase().includes(wanted),
    );
    filter.hidden = all.length <= FIRST_SHOWN && !wanted;
    const none = all.length
      ? "None has those words."
      : "None yet. Two or three for each command are enough to start.";
    const unlisted =
      store.state.unlisted > 0 &&
      h("p.hint", `${counted(store.state.unlisted, "more example")} in JSON Lines files.`);
    fill(
      list,
      store.state.untaught.map(untaught),
      [...Map.groupBy(found, (entry) => entry.owner)].map(group),
      !found.length && h("p.empty", none),
      unlisted,
    );
  }
  store.watch(draw);
  return card("Examples", "", filter, list);
}
