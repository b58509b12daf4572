// A name's rules as a railroad diagram: any path from left to right is a way to say it.

import { s, textWidth } from "../dom.js";
import { modalityName } from "./sentences.js";

const [BOX, ROW, GAP, BEND, SIDE] = [28, 52, 14, 10, 34]; // pixels

/** Words in a row share one box, unless one of them is optional. */
function joined(items) {
  const runs = [];
  for (const item of items) {
    const last = runs.at(-1);
    const plain = (own) => own?.kind === "word" && !own.optional && !own.slot && own.mod === item.mod;
    if (plain(item) && plain(last)) last.text += ` ${item.text}`;
    else runs.push({ ...item });
  }
  return runs;
}

/** {width, draw(x, y)}, where y is the height of the rail. */
function station({ kind, text, mod, slot, optional }, onRule) {
  const note = [mod && modalityName(mod).toLowerCase(), slot && slot !== text && `as ${slot}`]
    .filter(Boolean)
    .join(" ");
  const box = Math.max(textWidth(text, 14) + 24, textWidth(note, 11));
  const margin = optional ? 2 * BEND : 0;
  const width = box + 2 * margin;
  const bypass = (x, y) =>
    `M${x},${y}q${BEND},0 ${BEND},${BEND}t${BEND},${BEND}h${box}q${BEND},0 ${BEND},${-BEND}t${BEND},${-BEND}`;
  const draw = (x, y) => [
    optional && s("path.line", { d: bypass(x, y) }),
    s(
      `g.station.${kind}`,
      { "data-mod": mod, ...(kind === "rule" && { onclick: () => onRule(text) }) },
      s("rect", {
        x: x + margin,
        y: y - BOX / 2,
        width: box,
        height: BOX,
        rx: kind === "word" ? BOX / 2 : 5,
      }),
      s("text", { x: x + width / 2, y }, text),
      note && s("text.note", { x: x + width / 2, y: y - BOX / 2 - 7 }, note),
    ),
  ];
  return { width, draw };
}

export function railroad(rules, onRule) {
  const rows = rules.map((rule) => joined(rule.items).map((item) => station(item, onRule)));
  const length = (row) => row.reduce((sum, own) => sum + own.width + GAP, 0);
  const right = SIDE + Math.max(...rows.map(length)) + 2 * BEND;
  const gives = rules.map((rule) => [rule.intent, ...rule.sets].filter(Boolean).join(", "));
  const width = right + 28 + Math.max(...gives.map((text) => textWidth(text && `→ ${text}`, 12)));
  const top = ROW - 22;
  const line = (row, n) => {
    const y = top + n * ROW;
    const out = `M${SIDE - 2 * BEND},${top}q${BEND},0 ${BEND},${BEND}V${y - BEND}q0,${BEND} ${BEND},${BEND}`;
    const back = `H${right - 2 * BEND}q${BEND},0 ${BEND},${-BEND}V${top + BEND}q0,${-BEND} ${BEND},${-BEND}`;
    let x = SIDE + GAP / 2;
    return [
      rules[n].added && s("rect.fresh", { x: SIDE, y: y - 21, width: length(row), height: 42, rx: 10 }),
      s("path.line", { d: n ? out + back : `M6,${y}H${right + 10}` }),
      row.map((own) => own.draw((x += own.width + GAP) - own.width - GAP, y)),
      gives[n] && s("text.gives", { x: right + 22, y }, `→ ${gives[n]}`),
    ];
  };
  const lines = rows.map(line);
  const ends = [6, right + 10].map((cx) => s("circle.end", { cx, cy: top, r: 4 }));
  const attributes = {
    width,
    height: ROW * rows.length + 4,
    role: "img",
    "aria-label": rules.map((rule) => rule.text).join("; "),
  };
  return s(
    "svg.railroad",
    attributes,
    [0, 1, 2, 3].map((layer) => lines.map((own) => own[layer])),
    ends,
  );
}
