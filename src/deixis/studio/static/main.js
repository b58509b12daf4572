// The frame around every page: the menu, the open language, undo, and the state of training.

import { diagramPage } from "./demos/diagram.js";
import { tabletopPage } from "./demos/tabletop.js";
import { counted, fill, h, icon, iconButton, select } from "./dom.js";
import { complain, dismiss, notices } from "./notices.js";
import { evaluationPage } from "./pages/evaluation.js";
import { formulasPage } from "./pages/formulas.js";
import { grammarPage } from "./pages/grammar.js";
import { languagesPage } from "./pages/languages.js";
import { lexiconPage } from "./pages/lexicon.js";
import { playgroundPage } from "./pages/playground.js";
import { teachPage } from "./pages/teach.js";
import { request, Store } from "./store.js";

// A page is {element, enter?, leave?}. Each is made once, so what was typed in it stays.
const OF_A_LANGUAGE = {
  teach: ["Teach", teachPage],
  grammar: ["Grammar", grammarPage],
  lexicon: ["Lexicon", lexiconPage],
  playground: ["Playground", playgroundPage],
  evaluation: ["Evaluation", evaluationPage],
};
const GENERAL = {
  languages: ["Languages", languagesPage],
  formulas: ["Formulas", formulasPage],
  tabletop: ["Tabletop demo", tabletopPage],
  diagram: ["Diagram demo", diagramPage],
};
const TRAINING = {
  idle: "Nothing to learn yet",
  training: "Grammar ready · learning paraphrases",
  ready: "Up to date",
  failed: "Paraphrases not learned",
};

const menu = h("nav.menu", { "aria-label": "Pages" });
const chooser = h("div.chooser");
const title = h("h1", { tabindex: -1 });
const progress = h("span.progress", { role: "status" });
const banner = h("div", { role: "alert" });
const warnings = h("details.warnings", { hidden: true });
const view = h("div.view");
const undo = iconButton("undo", "Undo", () => store.undo());
const redo = iconButton("redo", "Redo", () => store.redo());
const stores = new Map();
const pages = new Map();
let listing,
  store,
  shown,
  visit = 0;

const studio = {
  get listing() {
    return listing;
  },
  async refresh() {
    listing = await request("languages");
    // A new language may take the name, and so the id, of a deleted one.
    const gone = (key) => stores.has(key) && !listing.languages.some(({ id }) => id === key);
    for (const key of pages.keys()) if (gone(key.split("/")[1])) pages.delete(key);
    for (const key of stores.keys()) if (gone(key)) stores.delete(key);
    await route();
  },
  /** `handed` goes to the page's `enter`. */
  go(name, handed, id = store?.state.id) {
    history.pushState(null, "", `#${name}/${id ?? ""}`);
    return route(handed);
  },
};

async function opened(id) {
  if (!stores.has(id)) {
    const own = await Store.open(id);
    own.addEventListener("status", showStatus);
    own.follow(() => own === store);
    stores.set(id, own);
  }
  return stores.get(id);
}

async function route(handed) {
  const turn = ++visit;
  let [name, id] = location.hash.slice(1).split("/");
  id = (listing.languages.find((own) => own.id === id) ?? listing.languages[0])?.id;
  if (id && !stores.has(id)) {
    showMenu(name, id);
    fill(view, h("p.empty.busy", "Opening"));
  }
  if (store && id && id !== store.state.id) dismiss(); // its Undo is the other language's
  const own = id && (await opened(id).catch(complain));
  if (turn !== visit) return;
  store = own;
  if (!Object.hasOwn(GENERAL, name))
    name = !store ? "languages" : Object.hasOwn(OF_A_LANGUAGE, name) ? name : "teach";
  const [label, make] = GENERAL[name] ?? OF_A_LANGUAGE[name];
  const key = name in GENERAL ? name : `${name}/${id}`;
  if (!pages.has(key)) pages.set(key, make(studio, store));
  shown?.leave?.();
  shown = pages.get(key);
  title.textContent = label;
  document.title = `${label} · Deixis Studio`;
  document.body.classList.toggle("general", name in GENERAL);
  fill(view, shown.element);
  showMenu(name, id);
  showStatus();
  shown.enter?.(handed);
}

function showMenu(current, id = "") {
  const link = ([name, [label]]) => {
    const attributes = { href: `#${name}/${id}`, "aria-current": name === current ? "page" : null };
    return h("a", { ...attributes, "data-key": name }, icon(name), h("span", label));
  };
  const names = listing.languages.map((own) => [own.id, own.name]);
  const open = (other) => studio.go(current in GENERAL ? "teach" : current, undefined, other);
  fill(chooser, id && select(names, id, open, { "aria-label": "Open language", "data-key": "open" }));
  fill(menu, id && [Object.entries(OF_A_LANGUAGE).map(link), h("hr")], Object.entries(GENERAL).map(link));
}

function showWarnings() {
  const state = !document.body.classList.contains("general") && store?.state;
  const foreign = (name) => ({
    text: `${name} is no part of this project, and is left alone. To learn the folder, move it out.`,
  });
  const own = state ? [...state.warnings, ...state.foreign.map(foreign)] : [];
  const subject = state && state.foreign.length ? "project" : "examples";
  const summary = `${counted(own.length, "warning")} about your ${subject}`;
  warnings.hidden = !own.length;
  if (warnings.textContent !== summary + own.map(({ text }) => text).join(""))
    fill(warnings, h("summary", summary), h("ul", own.map(({ text }) => h("li", text))));
}

function showStatus() {
  showWarnings();
  if (!store) return fill(banner);
  const { training, error } = store.state;
  const state = store.saving ? "training" : error || store.offline ? "failed" : training.state;
  const text = store.saving
    ? "Saving"
    : store.offline
      ? "Not connected"
      : error
        ? "Needs mending"
        : TRAINING[state];
  const trouble = store.offline ?? error?.text ?? (training.state === "failed" ? training.text : "");
  progress.dataset.state = state;
  // A live region is read out whenever it is written, so only news is written.
  if (progress.textContent !== text) progress.textContent = text;
  if (banner.textContent !== trouble) fill(banner, trouble && h("p.fault.banner", trouble));
  for (const [control, verb, step] of [
    [undo, "Undo", store.state.undo],
    [redo, "Redo", store.state.redo],
  ]) {
    control.disabled = !step;
    control.title = step ? `${verb}: ${step}` : verb;
  }
}

function onShortcut(event) {
  const typing = event.target.matches("textarea, input"); // even an empty one, which has its own undo
  if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  if (!document.body.classList.contains("general")) (event.shiftKey ? redo : undo).click();
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (document.documentElement.dataset.theme || system) === "dark" ? "light" : "dark";
  localStorage.setItem("theme", (document.documentElement.dataset.theme = theme === system ? "" : theme));
}

document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
const brand = h("div.brand", h("img", { src: "/static/icon.svg", alt: "" }), "Deixis Studio");
const tools = [
  h("div.history", progress, undo, redo),
  iconButton("theme", "Switch light and dark", switchTheme),
];
document.body.append(
  h("header.rail", brand, chooser, menu),
  h("main", h("div.bar", title, tools), banner, warnings, view),
  notices,
);
addEventListener("hashchange", () => route());
addEventListener("keydown", onShortcut);
studio.refresh().catch(complain);
