// A tabletop that obeys "put that there", after Bolt (1980).

import { thing, thingView } from "../parts/scene.js";
import { Stage } from "./stage.js";

const laid = () => [
  thing("red-cup", "cup", "red", [110, 90]),
  thing("blue-cup", "cup", "blue", [300, 110]),
  thing("plate", "plate", "yellow", [520, 100]),
  thing("book", "book", "green", [170, 270]),
  thing("bottle", "bottle", "grey", [400, 280]),
];

export function tabletopPage() {
  let things = laid();
  const earlier = [];
  const find = ({ entity }) => things.find(({ id }) => id === entity);
  const undoable = (handler) => (slots) => {
    earlier.push(structuredClone(things));
    handler(slots);
  };
  const stage = new Stage({
    name: "tabletop",
    title: "Put that there",
    hint: "Speak or type, and tap the table as you do.",
    tools: ["gesture"],
    suggestions: [
      ["put that there", "then tap a thing, and a place"],
      ["paint the book yellow", "no pointing needed"],
      ["swap this with that", "then tap two things"],
      ["remove these", "then draw a loop around some"],
      ["take that back", "undoes the last command"],
    ],
    entities: () => things,
    handlers: {
      move: undoable(({ object, to }) => (find(object).position = to.point ?? find(to).position)),
      paint: undoable(({ object, colour }) => (find(object).attributes.colour = colour)),
      swap: undoable(({ first, second }) => {
        [find(first).position, find(second).position] = [find(second).position, find(first).position];
      }),
      delete: undoable(
        ({ objects }) => (things = things.filter((own) => ![objects].flat().map(find).includes(own))),
      ),
      undo: () => (things = earlier.pop() ?? things),
    },
    draw,
    reset: () => draw((things = laid())),
  });

  function draw() {
    const layer = stage.surface.things;
    const before = new Map([...layer.children].map((view) => [view.dataset.id, view.style.translate]));
    layer.replaceChildren(...things.map(thingView));
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const view of layer.children) {
      const from = before.get(view.dataset.id);
      if (from)
        view.animate({ translate: [from, view.style.translate] }, { duration: 400, easing: "ease-in-out" });
    }
  }
  draw();
  return stage;
}
