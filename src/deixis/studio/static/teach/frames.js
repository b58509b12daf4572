// The meaning as a tree of frames, into which words are dragged: after Hunsinger and Lang's SemTree.

import { button, h, icon, iconButton, select, textInput } from "../dom.js";
import { newFrame, newRow, wordsOf } from "./draft.js";

const KINDS = [
  ["", "words"],
  ["entity", "a thing shown"],
  ["point", "a place shown"],
  ["number", "a number"],
  ["ordinal", "a rank"],
  ["percentage", "a percentage"],
  ["duration", "a duration"],
  ["date", "a date"],
  ["time", "a time"],
  ["recurrence", "a recurrence"],
  ["code", "a code"],
  ["boolean", "yes or no"],
  ["text", "always text"],
];

export const knownSlots = (state, intent) =>
  state.intents.find(({ name }) => name === intent.trim())?.slots ?? [];
export const kindOf = ({ types }) =>
  types.includes("text") ? "" : (["entity", "point"].find((own) => types.includes(own)) ?? "");

/** `on.redraw(key)` draws everything anew and moves to that control; `on.edited()` leaves the tree be. */
export function frameTree(draft, state, on, frame = draft.frame, key = "frame") {
  const outermost = frame === draft.frame;
  const offers = h("div.row");
  const add = (row, focus) => {
    frame.rows.push(row);
    if (!row.frame) draft.assign(row);
    on.redraw(`${key}.${frame.rows.length - 1}.${focus}`);
  };
  const offer = () => {
    const unused = knownSlots(state, frame.intent).filter(
      ({ name }) => !frame.rows.some((row) => row.slot === name),
    );
    const known = (slot) =>
      h(
        "button.drop",
        { type: "button", onclick: () => add(newRow(slot.name, [], kindOf(slot)), "words") },
        slot.name,
      );
    offers.replaceChildren(
      ...unused.filter(({ types }) => !types.includes("frame")).map(known),
      h("button.drop", { type: "button", onclick: () => add(newRow(""), "slot") }, icon("add"), "New slot"),
      h(
        "button.quiet",
        { type: "button", onclick: () => add({ slot: "", frame: newFrame() }, "slot") },
        "New group of slots",
      ),
    );
  };
  const oninput = (event) => {
    frame.intent = event.target.value;
    offer();
    on.edited();
  };
  const label = outermost ? "Command" : "Group";
  const placeholder = outermost ? "Name the command, such as call" : "Name the group, such as item";
  offer();
  return h(
    "div.frame",
    h(
      "div.row",
      textInput({
        class: "intent-name",
        "aria-label": label,
        placeholder,
        value: frame.intent,
        oninput,
        "data-key": key,
      }),
      outermost && commands(draft, state, on),
    ),
    h(
      "ul",
      frame.rows.map((row, n) => h("li", rowView(draft, state, on, frame, row, `${key}.${n}`))),
      h("li", offers),
    ),
  );
}

function commands(draft, state, on) {
  const choose = (name) => () => {
    draft.frame.intent = name;
    on.redraw(`command ${name}`);
  };
  const chip = ({ name }) => button(name, choose(name), { class: "chip", "data-key": `command ${name}` });
  return state.intents.filter(({ command, name }) => command && !name.startsWith("@")).map(chip);
}

function rowView(draft, state, on, frame, row, key) {
  const input = (name, label, placeholder) => {
    const oninput = (event) => {
      row[name] = event.target.value;
      on.edited();
    };
    return textInput({
      class: name,
      "aria-label": label,
      placeholder,
      value: row[name],
      oninput,
      "data-key": `${key}.${name}`,
    });
  };
  const remove = iconButton("remove", `Remove the slot ${row.slot}`, () => {
    draft.remove(frame, row);
    on.redraw("frame");
  });
  const name = input("slot", "Slot name", "slot name");
  if (row.frame)
    return [
      h("div.row", name, h("span.hint", "holds"), remove),
      frameTree(draft, state, on, row.frame, `${key}.frame`),
    ];
  const take = () => {
    if (draft.selection.length) draft.assign(row);
    on.redraw(`${key}.words`);
  };
  const setKind = (kind) => {
    row.kind = kind;
    on.redraw(`${key}.kind`);
  };
  const tapped = draft.taps.some((tap) => tap.row === row);
  const attributes = {
    type: "button",
    onclick: take,
    "data-key": `${key}.words`,
    "data-mod": row.tokens[0]?.mod,
  };
  return h(
    "div.row",
    name,
    h("button.drop.words", attributes, wordsOf(row.tokens) || (tapped ? "The tap alone" : "Drop words here")),
    select(KINDS, row.kind, setKind, { "aria-label": "Kind of value", "data-key": `${key}.kind` }),
    !["entity", "point"].includes(row.kind) && input("value", "Value, if not the words", "stands for…"),
    remove,
  );
}
