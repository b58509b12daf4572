// A surface to point at, write on and draw on, with a pen, a finger, a mouse or the arrow keys.

import { capturePen, now } from "/client/deixis.js";
import { fill, h, icon, s } from "../dom.js";

export const WIDTH = 720;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 20;
const TOOLS = { gesture: "Point", handwriting: "Write", sketch: "Draw", move: "Move things" };

export const strokePath = (strokes) =>
  strokes.map((stroke) => `M${stroke.map(([x, y]) => `${x},${y}`).join("L")}l0,0`).join("");

export function boxOf(strokes) {
  const [xs, ys] = [0, 1].map((axis) => strokes.flat().map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** `onElement(tool, element)` gets each tap and stroke, and `onDrag(stroke)` a move under way. */
export class Surface {
  things = s("g");
  tools = h("div.segments", { role: "group", "aria-label": "Tool" });
  #ink = s("g.ink");
  #wet = s("path");
  #cursor = s("path.cursor", { d: "M-12,0h24M0,-12v24" });
  #taps = 0;
  #offered = [];
  #stop;

  constructor({ height, onElement, onDrag }) {
    Object.assign(this, { height, onElement, onDrag, at: [WIDTH / 2, height / 2] });
    const label = "Surface. The arrow keys move a pointer, and Enter taps.";
    const attributes = {
      viewBox: `0 0 ${WIDTH} ${height}`,
      tabindex: 0,
      role: "application",
      "aria-label": label,
    };
    this.element = s("svg.surface", attributes, this.things, this.#ink, s("g.ink", this.#wet), this.#cursor);
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.#moveCursor([0, 0]);
  }

  offer(tools, tool = tools.includes(this.tool) ? this.tool : tools[0]) {
    this.#offered = tools;
    this.tool = this.element.dataset.tool = this.#wet.dataset.mod = tool;
    this.#stop?.();
    const onInk = (stroke) =>
      tool === "move" ? this.onDrag(stroke) : this.#wet.setAttribute("d", strokePath([stroke]));
    this.#stop = capturePen(this.element, (element) => this.#take(element), {
      taps: tool !== "handwriting",
      onInk,
    });
    const choice = (own) => {
      const attributes = { type: "button", "aria-pressed": own === tool, "data-key": own, "data-mod": own };
      return h("button", { ...attributes, onclick: () => this.offer(tools, own) }, icon(own), TOOLS[own]);
    };
    fill(this.tools, tools.length > 1 && tools.map(choice));
  }

  clear() {
    this.#taps = 0;
    fill(this.#ink);
  }

  /** Shows this handwriting, and nothing else. */
  showInk(elements) {
    this.clear();
    fill(this.#ink, elements.map(({ strokes }) => s("path", { d: strokePath(strokes), "data-mod": "handwriting" })));
  }

  #take(element) {
    this.#wet.removeAttribute("d");
    if (this.tool === "move") return this.onElement("move", element);
    if (element.point && !this.#offered.includes("gesture")) return;
    const mod = element.point ? "gesture" : this.tool;
    const number = element.point && String(++this.#taps);
    const mark = element.point
      ? s("g.tap", { transform: `translate(${element.point})` }, s("circle", { r: 11 }), s("text", number))
      : s("path", { d: strokePath(element.strokes) });
    mark.dataset.mod = mod;
    this.#ink.append(mark);
    this.onElement(mod, element);
  }

  #onKey(event) {
    if (STEPS[event.key]) this.#moveCursor(STEPS[event.key]);
    else if (event.key === "Enter" || event.key === " ")
      this.#take({ point: this.at, start: now(), end: now() });
    else return;
    event.preventDefault();
  }

  #moveCursor(step) {
    this.at = [WIDTH, this.height].map((most, axis) =>
      Math.min(most, Math.max(0, this.at[axis] + STEP * step[axis])),
    );
    this.#cursor.setAttribute("transform", `translate(${this.at})`);
  }
}
