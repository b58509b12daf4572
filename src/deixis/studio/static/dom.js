// Builds elements. A string always becomes a text node, so nobody's words can become markup.

const SVG = "http://www.w3.org/2000/svg";
const MATHML = "http://www.w3.org/1998/Math/MathML";
const PROPERTIES = new Set(["value", "checked"]);
const ICONS = {
  speech: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3",
  gesture: "M6 4l13 6.5-5.5 2L11 19z",
  handwriting: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  sketch: "M4 4h9v9H4zM15.5 11a4.5 4.5 0 1 1-4.5 4.5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  teach: "M4 5h16v11H10l-4 4v-4H4zM12 8v5M9.5 10.5h5",
  grammar: "M2 8h5M7 5h10v6H7zM17 8h5M4 8v7a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2V8",
  lexicon: "M5 19V6a2 2 0 0 1 2-2h12v13H7a2 2 0 0 0 0 4h12M9 8h6",
  playground: "M7 4l13 8-13 8z",
  evaluation: "M5 20v-7M12 20V4M19 20V9",
  tabletop: "M3 9l3-4h12l3 4zM5 9v10M19 9v10",
  diagram: "M3 4h8v6H3zM17 12l4 4-4 4-4-4zM7 10v6h6",
  formulas: "M3 13h3l3 7 4-16h8M14 11l6 7M20 11l-6 7",
  languages: "M3 6h6l2 2h10v11H3z",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  theme: "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
  remove: "M6 6l12 12M18 6L6 18",
  add: "M12 5v14M5 12h14",
  copy: "M9 9h11v11H9zM5 15V5h10",
  stop: "M7 7h10v10H7z",
};

function build(element, attributes, children) {
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (PROPERTIES.has(name)) element[name] = value;
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return element;
}

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function maker(create) {
  return (selector, ...rest) => {
    const [tag, ...classes] = selector.split(".");
    const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
    const element = build(create(tag), attributes, rest);
    if (classes.length) element.classList.add(...classes);
    return element;
  };
}

/** `h("button.primary", {onclick}, "Add")`; `s` is the same for SVG. */
export const h = maker((tag) => document.createElement(tag));
export const s = maker((tag) => document.createElementNS(SVG, tag));
export const mathml = maker((tag) => document.createElementNS(MATHML, tag));

export const icon = (name) =>
  s("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, s("path", { d: ICONS[name] }));

/** Ignores the second click of a double click, which lands on whatever took the first one's place. */
export const singly = (onclick) => (event) => event.detail < 2 && onclick(event);

export function iconButton(name, label, action, more = {}) {
  const onclick = name === "remove" ? singly(action) : action;
  const attributes = { type: "button", "aria-label": label, title: label, onclick, ...more };
  return h("button.plain", attributes, icon(name));
}

export const button = (label, onclick, more = {}) => h("button", { type: "button", onclick, ...more }, label);

/** Replaces the children, and keeps the keyboard's place: on the same `data-key`, or else nearby. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...nodes(children));
  if (!focused || focused === parent) return;
  const keyed = [...parent.querySelectorAll("[data-key]")];
  const twin = parent.contains(focused)
    ? focused
    : keyed.find((own) => own.dataset.key === focused.dataset.key);
  if (!twin && !parent.hasAttribute("tabindex")) parent.tabIndex = -1;
  (twin ?? parent).focus({ preventScroll: true });
  if (twin && focused.selectionStart != null)
    twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}

export const card = (title, hint, ...children) =>
  h("section.card", h("header", h("h2", title), hint && h("p.hint", hint)), children);

export const field = (label, control) => h("label.field", h("span", label), control);

export const textInput = (attributes) =>
  h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    ...attributes,
  });

/** `options` are [value, label] pairs. */
export const select = (options, value, onpick, more = {}) =>
  h(
    "select",
    { value, onchange: (event) => onpick?.(event.target.value), ...more },
    options.map(([own, label]) => h("option", { value: own }, label)),
  );

export function form(selector, onsubmit, ...children) {
  const submit = (event) => {
    event.preventDefault();
    onsubmit(event.target);
  };
  return h(selector, { onsubmit: submit }, children);
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const ruler = document.createElement("canvas").getContext("2d");

export function textWidth(text, size, weight = 500) {
  ruler.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
  return Math.ceil(ruler.measureText(text).width);
}
