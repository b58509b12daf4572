// The words of a language: values with their synonyms, pronunciations and shapes.

import { card, field, fill, form, h, iconButton, textInput } from "../dom.js";
import { shapesCard } from "../parts/shapes.js";
import { literal } from "../teach/draft.js";

const listOf = (text) =>
  text
    .split(",")
    .map((own) => own.trim())
    .filter(Boolean);
const FIRST_SHOWN = 50; // values of one slot

export function lexiconPage(studio, store) {
  const side = h("div.stack", pronunciationsCard(store), shapesCard(store));
  return { element: h("div.columns", valuesCard(store), side) };
}

/** A number or a boolean, if it is written as one and the slot's other values are not just text. */
function typed(store, slot, text) {
  const value = literal(text);
  const types = store.state.slots.find(({ name }) => name === slot)?.types ?? [];
  const alike = ({ owner, data }) => owner === slot && typeof literal(data.value ?? "") === typeof value;
  const wanted = typeof value === "number" ? ["number", "ordinal", "percentage", "duration"] : ["boolean"];
  return types.some((type) => wanted.includes(type)) || store.entries("value").some(alike) ? value : text;
}

function valuesCard(store) {
  const list = h("div.stack");
  const [slot, value] = [
    textInput({ required: true, list: "slots", placeholder: "colour" }),
    textInput({ required: true, placeholder: "red" }),
  ];
  const names = textInput({ placeholder: "crimson, scarlet" });
  const known = h("datalist", { id: "slots" });
  const filter = textInput({
    type: "search",
    "aria-label": "Find a value",
    placeholder: "Find",
    oninput: () => draw(),
  });
  async function add() {
    const own = typed(store, slot.value.trim(), value.value.trim());
    const edit = { kind: "value", slot: slot.value, value: own, names: listOf(names.value) };
    if (!(await store.edit(edit))) return;
    value.value = names.value = "";
    value.focus();
  }
  function draw() {
    const [all, wanted] = [store.entries("value"), filter.value.toLowerCase()];
    const lists = Map.groupBy(all, (entry) => entry.owner);
    const worded = store.state.slots.filter(({ types }) => types.includes("text"));
    const slots = [...new Set([...lists.keys(), ...worded.map(({ name }) => name)])];
    const matching = (name) =>
      (lists.get(name) ?? []).filter(({ data }) => JSON.stringify(data).toLowerCase().includes(wanted));
    filter.hidden = all.length <= FIRST_SHOWN && !wanted;
    fill(
      known,
      slots.map((name) => h("option", { value: name })),
    );
    fill(
      list,
      slots.map((name) => slotView(store, name, matching(name))),
      !slots.length && h("p.empty", "No slot takes words yet."),
    );
  }
  store.watch(draw);
  const fields = [
    field("Slot", slot),
    field("Value", value),
    field("Synonyms", names),
    h("button.primary", "Add value"),
    known,
  ];
  return card(
    "Values and synonyms",
    "A slot with a list takes only its list and its examples' values.",
    form("form.fields", add, fields),
    filter,
    list,
  );
}

function slotView(store, name, entries) {
  const { open, said = [] } = store.state.slots.find((slot) => slot.name === name) ?? {};
  const listed = new Set(entries.map(({ data }) => String(data.value ?? data)));
  const others = said.filter((value) => !listed.has(value));
  return h(
    "div.figure",
    h(
      "h3",
      h("span.intent.slot-name", name),
      h("small.hint", open ? "takes any words" : "takes known values"),
    ),
    entries.length > 0 &&
      h(
        "ul.list",
        entries.slice(0, FIRST_SHOWN).map((entry) => valueView(store, entry)),
      ),
    entries.length > FIRST_SHOWN &&
      h("p.hint", `And ${entries.length - FIRST_SHOWN} more, which Find reaches.`),
    others.length > 0 && h("p.hint", `From examples: ${others.join(", ")}`),
  );
}

function valueView(store, { id, data, owner }) {
  const [value, names] = [String(data.value ?? data), [data.names ?? []].flat()];
  const rename = (own) => store.edit({ kind: "synonyms", entry: id, names: own });
  const chip = (name) =>
    h(
      "span.tag",
      name,
      iconButton("remove", `Remove the synonym ${name}`, () => rename(names.filter((own) => own !== name))),
    );
  const input = textInput({
    "aria-label": `Add a synonym of ${value}`,
    placeholder: "Add a synonym",
    required: true,
    "data-key": `${owner} ${value}`,
  });
  return h(
    "li.value-row",
    h("b", value),
    form("form.row", () => rename([...names, ...listOf(input.value)]), names.map(chip), input),
    iconButton("remove", `Remove the value ${value}`, () => store.edit({ kind: "remove", entry: id })),
  );
}

function pronunciationsCard(store) {
  const list = h("ul.list");
  const [word, phones] = [
    textInput({ required: true, placeholder: "Siobhan" }),
    textInput({ required: true, placeholder: "SH IH V AO N" }),
  ];
  async function add() {
    if (await store.edit({ kind: "pronunciation", word: word.value, phones: phones.value }))
      word.value = phones.value = "";
  }
  const item = ({ id, owner, data }) =>
    h(
      "li",
      h("span", h("b", owner), " ", h("code", [data].flat().join(" · "))),
      iconButton("remove", `Remove the pronunciation of ${owner}`, () =>
        store.edit({ kind: "remove", entry: id }),
      ),
    );
  store.watch(() => fill(list, store.entries("pronunciation").map(item)));
  const fields = form(
    "form.fields",
    add,
    field("Word", word),
    field("Sounds", phones),
    h("button", { "aria-label": "Add pronunciation" }, "Add"),
  );
  return card("Pronunciations", "For English words that are misheard, in ARPAbet sounds.", fields, list);
}
