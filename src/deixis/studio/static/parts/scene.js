// The things that a command can point at or describe: how they are drawn, and how they are edited.

import { button, fill, h, iconButton, s, select, textInput } from "../dom.js";

export const COLOURS = ["red", "green", "blue", "yellow", "grey"];
const SIZE = 64;
// Each is drawn about its centre, within SIZE.
const FIGURES = {
  cup: "M-24,-22h38v32a14,14 0 0 1-14,14h-10a14,14 0 0 1-14,-14zM14,-14h5a11,11 0 0 1 0,22h-5v-6h5a5,5 0 0 0 0,-10h-5z",
  plate: "M0,-30a30,30 0 1 0 .1,0zM0,-18a18,18 0 1 0 .1,0z",
  book: "M-23,-29h46v58h-46zM-14,-29v58M-6,-16h21M-6,-7h14",
  bottle: "M-6,-32h12v14l10,12v38h-32v-38l10,-12zM-16,4h32M-16,20h32",
  ball: "M0,-26a26,26 0 1 0 .1,0zM-18,-18q14,18 0,36M18,-18q-14,18 0,36",
  company: "M-24,30v-58h32v20h18v38zM-15,-17h14M-15,-5h14M-15,7h14M8,-8v38",
  person: "M0,-30a13,13 0 1 0 .1,0zM-25,30a25,28 0 0 1 50,0z",
};
const BOX = "M-28,-28h56v56h-56z";

export const thing = (id, type, colour, position, names = []) => ({
  id,
  type,
  names,
  attributes: { colour },
  position,
  size: [SIZE, SIZE],
});

export const thingName = ({ names, attributes, type }) => names[0] || `${attributes.colour} ${type}`;

export const thingAt = (things, [x, y]) =>
  things.findLast(
    ({ position, size }) =>
      Math.abs(x - position[0]) <= size[0] / 2 && Math.abs(y - position[1]) <= size[1] / 2,
  );

export const thingView = (own) =>
  s(
    "g.thing",
    {
      "data-colour": own.attributes.colour,
      "data-id": own.id,
      style: { translate: own.position.map((n) => `${n}px`).join(" ") },
    },
    s("path", { d: Object.hasOwn(FIGURES, own.type) ? FIGURES[own.type] : BOX }),
    s("text", { y: 50 }, thingName(own)),
  );

const usual = () => [
  thing("cup", "cup", "red", [90, 70]),
  thing("book", "book", "green", [270, 110]),
  thing("plate", "plate", "blue", [450, 70]),
  thing("atos", "company", "grey", [630, 110], ["Atos"]),
];

export const sceneOf = (store) => store.recall("scene") ?? usual();

/** A table of the scene's things. `onChange` is told after each change is remembered. */
export function sceneEditor(store, onChange) {
  const element = h("div.stack");
  const change = (alter, redraw = false) => {
    const things = sceneOf(store);
    alter(things);
    store.remember("scene", things);
    onChange();
    if (redraw) draw();
  };
  const row = (own, n) => {
    const named = (what) => ({ "aria-label": `${what} of thing ${n + 1}`, "data-key": `${what}${n}` });
    const input = (what, value, set, more) =>
      textInput({
        ...named(what),
        value,
        oninput: (event) => change((all) => set(all[n], event.target.value)),
        ...more,
      });
    const axis = (what, at) =>
      input(what, Math.round(own.position[at]), (it, text) => (it.position[at] = Number(text) || 0), {
        type: "number",
      });
    const paint = (colour) => change((all) => (all[n].attributes.colour = colour));
    const cells = [
      input("Kind", own.type, (it, text) => (it.type = text.trim() || "thing")),
      input("Name", own.names[0] ?? "", (it, text) => (it.names = text.trim() ? [text.trim()] : [])),
      select(
        COLOURS.map((colour) => [colour, colour]),
        own.attributes.colour,
        paint,
        named("Colour"),
      ),
      axis("X", 0),
      axis("Y", 1),
      iconButton("remove", `Remove thing ${n + 1}`, () => change((all) => all.splice(n, 1), true)),
    ];
    return h(
      "tr",
      cells.map((cell) => h("td", cell)),
    );
  };
  const add = (all) => {
    let n = all.length + 1;
    while (all.some((own) => own.id === `thing${n}`)) n++;
    all.push(thing(`thing${n}`, "ball", "yellow", [60 + ((n * 90) % 600), 170]));
  };
  function draw() {
    const heads = ["Kind", "Name", "Colour", "X", "Y", h("span.unseen", "Remove")].map((head) =>
      h("th", head),
    );
    const table = h("table.scene", h("thead", h("tr", heads)), h("tbody", sceneOf(store).map(row)));
    fill(
      element,
      table,
      h(
        "div.row",
        button("Add a thing", () => change(add, true), { "data-key": "add" }),
      ),
    );
  }
  draw();
  return { element, draw, change };
}
