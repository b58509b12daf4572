// The thesis's editor of entity-relationship diagrams (D'Ulizia 2009, section 7.4).

import { fill, s, textWidth } from "../dom.js";
import { boxOf } from "../parts/surface.js";
import { Stage } from "./stage.js";

const sizeOf = (type, name) =>
  type === "entity" ? [textWidth(name, 16) + 48, 56] : [textWidth(name, 16) + 84, 84];
const node = (id, type, name, position) => ({ id, type, names: [name], position, size: sizeOf(type, name) });

function nodeView({ id, type, names, position, size: [width, height] }) {
  const [x, y] = [width / 2, height / 2];
  const d = type === "entity" ? `M${-x},${-y}H${x}V${y}H${-x}z` : `M${-x},0L0,${-y}L${x},0L0,${y}z`;
  return s(
    `g.node.${type}`,
    { transform: `translate(${position})`, "data-id": id },
    s("path", { d }),
    s("text", names[0]),
  );
}

export function diagramPage() {
  let nodes, edges, made;
  const find = ({ entity }) => nodes.find(({ id }) => id === entity);

  /** Where it was drawn, or else on the first free spot of a grid. */
  function place() {
    if (stage.strokes.length) {
      const { left, top, width, height } = boxOf(stage.strokes);
      return [left + width / 2, top + height / 2];
    }
    const spots = [90, 210, 330].flatMap((y) => [130, 360, 590].map((x) => [x, y]));
    return (
      spots.find(([x, y]) =>
        nodes.every(({ position }) => Math.hypot(position[0] - x, position[1] - y) > 100),
      ) ?? spots[4]
    );
  }

  const adding =
    (type) =>
    ({ name }) =>
      nodes.push(node(`node${++made}`, type, String(name ?? type), place()));
  const stage = new Stage({
    name: "diagram",
    title: "Draw it and name it",
    hint: "Draw a rectangle for an entity or a rhombus for a relation, and say what it is. A tap points.",
    tools: ["sketch", "handwriting", "gesture"],
    suggestions: [
      ["this is the entity Student", "draw a rectangle first"],
      ["this is the relation Attends", "draw a rhombus first"],
      ["connect this to that", "then tap two nodes"],
      ["rename this to Lecturer", "then tap a node"],
      ["delete this", "then tap a node"],
    ],
    entities: () => nodes,
    handlers: {
      add_entity: adding("entity"),
      add_relation: adding("relation"),
      connect: ({ from, to }) => edges.push([find(from), find(to)]),
      rename: ({ node: own, label }) =>
        Object.assign(find(own), { names: [label], size: sizeOf(find(own).type, label) }),
      delete: ({ nodes: doomed }) =>
        (nodes = nodes.filter((own) => ![doomed].flat().map(find).includes(own))),
    },
    draw,
    reset,
  });

  function draw() {
    edges = edges.filter((ends) => ends.every((own) => nodes.includes(own)));
    const edge = ([a, b]) => s("path.edge", { d: `M${a.position}L${b.position}` });
    fill(stage.surface.things, edges.map(edge), nodes.map(nodeView));
  }

  function reset() {
    nodes = [
      node("node1", "entity", "Professor", [130, 90]),
      node("node2", "relation", "Teaching", [360, 90]),
    ];
    [edges, made] = [[[...nodes]], nodes.length];
    draw();
  }
  reset();
  return stage;
}
