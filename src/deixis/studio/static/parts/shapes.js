// The shapes that a language was taught, and a pad on which to teach another.

import { button, card, field, fill, form, h, s, select, textInput } from "../dom.js";
import { complain } from "../notices.js";
import { escaped, readMarks, streamsOf } from "./sentences.js";
import { boxOf, strokePath, Surface } from "./surface.js";

const MOST_POINTS = 40; // of a stroke; the recogniser's grid is coarser still

function thumbnail({ name, strokes }) {
  const { left, top, width, height } = boxOf(strokes);
  const margin = Math.max(width, height, 1) / 10;
  const viewBox = [left - margin, top - margin, width + 2 * margin, height + 2 * margin].join(" ");
  return h("li", s("svg", { viewBox, "aria-hidden": true }, s("path", { d: strokePath(strokes) })), name);
}

const thinned = (stroke) =>
  stroke
    .filter((_, n) => n % Math.ceil(stroke.length / MOST_POINTS) === 0 || n === stroke.length - 1)
    .map(([x, y]) => [Math.round(x), Math.round(y)]);

/** A shape is taught by an example, so it borrows the words of one whose sketch alone fills a slot. */
function lenders(store) {
  const found = new Map();
  for (const { owner, data } of store.entries("example")) {
    const streams = streamsOf(data).map(([mod, own]) => [mod, own.map(({ value }) => value ?? "").join(" ")]);
    const runs = readMarks(Object.fromEntries(streams).sketch ?? "");
    const rest = streams.filter(([mod]) => mod !== "sketch");
    const slot = runs.length === 1 && runs[0].slot;
    if (!slot || data.slots || rest.some(([, text]) => readMarks(text).some((run) => run.slot === slot)))
      continue;
    const words = Object.fromEntries(rest);
    found.set(JSON.stringify(words), { intent: owner, slot, words });
  }
  return [...found.values()];
}

export function shapesCard(store) {
  const [gallery, teaching, choice] = [h("ul.shapes"), h("div"), h("div")];
  const name = textInput({ required: true, placeholder: "cloud" });
  let strokes = [];
  const surface = new Surface({
    height: 340,
    onElement: (tool, element) => strokes.push(...element.strokes),
  });
  surface.offer(["sketch"]);
  const clear = () => surface.clear((strokes = []));
  async function add() {
    if (!strokes.length) return complain(new Error("Draw the shape first."));
    const { intent, slot, words } = lenders(store)[choice.querySelector("select").value];
    const sketch = [{ value: `[${escaped(name.value.trim())}](${slot})`, strokes: strokes.map(thinned) }];
    if (await store.edit({ kind: "example", intent, example: { ...words, sketch } })) clear();
  }
  const actions = h("div.row", h("button", "Teach this shape"), button("Clear", clear, { class: "quiet" }));
  const note = h("p.hint", "Draw each about three times. Taught shapes take the place of the built-in ones.");
  const pad = form(
    "form.stack",
    add,
    surface.element,
    field("Name of the shape", name),
    choice,
    note,
    actions,
  );
  store.watch(({ shapes }) => {
    const options = lenders(store).map(({ words }, n) => [
      n,
      readMarks(words.speech ?? "no words")
        .map(({ text }) => text)
        .join(""),
    ]);
    fill(gallery, shapes.map(thumbnail));
    fill(choice, field("Drawn while saying", select(options, choice.querySelector("select")?.value || 0)));
    fill(
      teaching,
      options.length
        ? pad
        : h("p.empty", "To teach shapes of your own, first add an example in which a sketch fills a slot."),
    );
  });
  return card(
    "Shapes",
    "Rectangles, rhombuses, circles, arrows and other plain shapes are built in.",
    gallery,
    teaching,
  );
}
