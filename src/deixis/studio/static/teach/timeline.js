// An example's streams, one above the other, with the links between them.

import { h, icon, s, textWidth } from "../dom.js";
import { isKnown, MODALITIES, modalityName } from "../parts/sentences.js";

const [LANE, TOKEN, GAP, RULER] = [74, 46, 6, 22]; // pixels
const [LEAST_SCALE, MOST_SCALE] = [90, 240]; // pixels a second

/** `wordButton(token, attributes, children)` makes each word's control. */
export function timeline(draft, wordButton, tapButton) {
  const lanes = lanesOf(draft);
  const ties = [
    ...draft.ties,
    ...draft.tapped.map(([tap, word]) => ({
      tokens: [tap],
      words: word ? [word] : [],
      coop: "complementary",
    })),
  ];
  const caption = (token) => (token.tap ? token.tap : draft.rowOf(token)?.slot || draft.roleOf(token) || " ");
  const width = (token) => Math.max(textWidth(token.text, 15), textWidth(caption(token), 11)) + 18;
  const { boxes, ticks } = draft.timed ? byTime(lanes, width) : byOrder(lanes, ties, width);
  const right = Math.max(...[...boxes.values()].map((box) => box.x + box.width)) + GAP;
  const top = ticks.length ? RULER : 0;
  const height = top + LANE * (lanes.length - 1) + TOKEN + 2 * GAP;
  boxes.forEach((box) => (box.y = top + GAP + LANE * box.lane));
  const control = (token) => {
    const { x, y, width: wide } = boxes.get(token);
    const attributes = {
      "data-mod": token.mod,
      style: { left: `${x}px`, top: `${y}px`, width: `${wide}px` },
    };
    return (token.tap ? tapButton : wordButton)(token, attributes, [
      h("span", token.text),
      h("small", caption(token)),
    ]);
  };
  const name = ([mod], n) =>
    h(
      "span",
      { "data-mod": mod, style: { top: `${top + GAP + LANE * n}px` } },
      isKnown(mod) && icon(mod),
      modalityName(mod),
    );
  const tick = ({ x, time }) => [
    s("path.tick", { d: `M${x},14V${height}` }),
    s("text", { x: x + 3, y: 12 }, `${time} s`),
  ];
  const links = ties.filter((tie) => tie.words.length).map((tie) => link(tie, boxes));
  const drawing = s(
    "svg",
    { width: right, height, "aria-hidden": true },
    ticks.filter(({ x }) => x < right - 24).map(tick),
    links,
  );
  const track = h(
    "div.track",
    { style: { width: `${right}px` } },
    drawing,
    lanes.flatMap(([, own]) => own.map(control)),
  );
  return h("div.timeline", h("div.lanes", lanes.map(name)), h("div.scroll", track));
}

function lanesOf(draft) {
  const lanes = new Map([...Object.keys(MODALITIES).map((mod) => [mod, []]), ...draft.streams]);
  lanes.set("gesture", [...lanes.get("gesture"), ...draft.taps]);
  return [...lanes].filter(([, own]) => own.length);
}

/** Each token at `wanted`, or as soon after it as its lane has room. */
function laid(lanes, width, wanted) {
  const boxes = new Map();
  lanes.forEach(([, tokens], lane) => {
    let free = GAP;
    for (const token of tokens) {
      const box = { lane, x: Math.max(free, wanted(token, boxes) ?? 0), width: width(token) };
      free = box.x + box.width + GAP;
      boxes.set(token, box);
    }
  });
  return boxes;
}

function byOrder(lanes, ties, width) {
  const anchor = (token) => ties.find((tie) => tie.tokens.includes(token))?.words[0];
  return { boxes: laid(lanes, width, (token, boxes) => boxes.get(anchor(token))?.x), ticks: [] };
}

function byTime(lanes, width) {
  const tokens = lanes.flatMap(([, own]) => own);
  const origin = Math.min(...tokens.map((token) => token.start));
  const length = Math.max(...tokens.map((token) => token.end)) - origin;
  const scale = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, 560 / length));
  const wide = (token) => Math.max(width(token), (token.end - token.start) * scale - GAP);
  const ticks = Array.from({ length: Math.min(120, Math.floor(length * 2) + 1) }, (_, n) => ({
    time: n / 2,
    x: GAP + (n * scale) / 2,
  }));
  return { boxes: laid(lanes, wide, (token) => GAP + (token.start - origin) * scale), ticks };
}

function link({ tokens, words, coop }, boxes) {
  const middle = (own) => (boxes.get(own[0]).x + boxes.get(own.at(-1)).x + boxes.get(own.at(-1)).width) / 2;
  const [x1, y1, x2, y2] = [
    middle(words),
    boxes.get(words[0]).y + TOKEN + 4,
    middle(tokens),
    boxes.get(tokens[0]).y,
  ];
  const [first, last] = [boxes.get(words[0]), boxes.get(words.at(-1))];
  const d = `M${first.x + 6},${y1}H${last.x + last.width - 6}M${x1},${y1}C${x1},${y2} ${x2},${y1} ${x2},${y2}`;
  const label = s(
    "text",
    { x: Math.max(x1, x2) + 8, y: y2 - 7 },
    coop === "redundant" ? "says the same" : "",
  );
  return s("g.link", { "data-mod": tokens[0].mod, "data-coop": coop }, s("path", { d }), label);
}
