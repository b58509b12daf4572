// Drags words onto a place that takes them. Pointer events serve mouse, pen and finger alike.

import { h } from "../dom.js";

const SLACK = 8; // pixels that a press may stray and still be a click
const [EDGE, SCROLL] = [60, 14]; // so near the window's edge, it scrolls by this much

/** Resolves once the pointer is up, and its click has been dealt with. */
export const release = () =>
  new Promise((resolve) => {
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => setTimeout(resolve, 50), { once: true });
  });

/** `pickUp()` gives the text that is carried. Dropping it clicks the `.drop` element below. */
export function dragFrom(down, pickUp, onMiss) {
  if (down.button !== 0) return;
  const stopper = new AbortController();
  const on = (type, listener) => addEventListener(type, listener, { signal: stopper.signal });
  let ghost, target;
  on("pointermove", ({ clientX: x, clientY: y }) => {
    if (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < SLACK) return;
    ghost ??= document.body.appendChild(h("div.ghost", { "aria-hidden": true }, pickUp()));
    ghost.style.translate = `${x + 8}px ${y + 8}px`;
    if (y > innerHeight - EDGE || y < EDGE) scrollBy(0, y < EDGE ? -SCROLL : SCROLL);
    target?.classList.remove("over");
    target = document.elementFromPoint(x, y)?.closest(".drop");
    target?.classList.add("over");
  });
  const end = (event) => {
    stopper.abort();
    if (!ghost) return;
    ghost.remove();
    if (target && event.type === "pointerup") target.click();
    else onMiss();
  };
  on("pointerup", end);
  on("pointercancel", end);
}
