// Creates, opens and deletes languages.

import { button, card, field, fill, form, h, select, singly, textInput } from "../dom.js";
import { complain, notify } from "../notices.js";
import { request } from "../store.js";

const SPOKEN = [
  ["en", "English"],
  ["fr", "French"],
  ["de", "German"],
];

export function languagesPage(studio) {
  const list = h("div");
  const name = textInput({ required: true, placeholder: "phone book" });
  const code = select(SPOKEN, "en");
  const starts = studio.listing.examples.map((own) => [own, `the ${own} example`]);
  const start = select([["", "nothing"], ...starts], "", (own) => (code.disabled = Boolean(own)));

  async function create() {
    const { id } = await request("languages", {
      name: name.value,
      code: code.value,
      example: start.value || null,
    });
    name.value = "";
    await studio.refresh();
    await studio.go("teach", undefined, id);
  }

  async function remove({ id, name: title }) {
    const { revision } = await request(`languages/${id}/status`);
    await request(`languages/${id}/delete`, { revision });
    await studio.refresh();
    const action = () => request(`languages/${id}/restore`, {}).then(() => studio.refresh(), complain);
    notify(`Moved ${title} to the folder .trash.`, { label: "Undo", action });
  }

  const item = (own) =>
    h(
      "li",
      h("b", own.name),
      h("a.button", { href: `#teach/${own.id}`, "aria-label": `Open ${own.name}` }, "Open"),
      button("Delete", singly(() => remove(own).catch(complain)), {
        class: "quiet",
        "aria-label": `Delete ${own.name}`,
      }),
    );
  const fields = [field("Name", name), field("Spoken in", code), field("Start from", start)];
  const making = form(
    "form.stack",
    () => create().catch(complain),
    fields,
    h("div.row", h("button.primary", "Create")),
  );
  return {
    element: h(
      "div.columns.even",
      card("New language", "A language is the set of commands that your application understands.", making),
      card("Your languages", "Each is plain YAML, which you can also edit by hand.", list),
    ),
    enter() {
      const { languages } = studio.listing;
      fill(
        list,
        languages.length
          ? h("ul.list.roomy", languages.map(item))
          : h("p.empty", "None yet. Name one, and show it a few commands."),
      );
    },
  };
}
