// What the demos share: a live session with a microphone, a place to type, and a surface.

import { connect } from "/client/deixis.js";
import { button, card, fill, form, h, icon, textInput } from "../dom.js";
import { complain } from "../notices.js";
import { verdictView } from "../parts/results.js";
import { Surface } from "../parts/surface.js";
import { request } from "../store.js";

const PATIENCE = 8; // seconds to wait for a gesture that the words call for

/** `demo` has name, title, hint, tools, suggestions, entities(), handlers, draw() and reset(). */
export class Stage {
  strokes = []; // drawn in this turn
  #verdict = h("div", { role: "status" });
  #words = textInput({ "aria-label": "Speech", placeholder: "Type a command, or listen", required: true });
  #listen = h("button.record", { type: "button", onclick: () => this.#toggleMicrophone().catch(complain) });
  #session = null;
  #stopMicrophone = null;
  #turn = null; // "held" while gestures wait for typed words; "open" while words wait for gestures

  constructor(demo) {
    this.demo = demo;
    this.surface = new Surface({ height: 400, onElement: (mod, element) => this.#gesture(mod, element) });
    this.surface.offer(demo.tools);
    this.surface.element.classList.add(demo.name);
    const input = h(
      "div.stream",
      { "data-mod": "speech" },
      icon("speech"),
      this.#words,
      h("button", "Send"),
      this.#listen,
    );
    const saying = form("form", () => this.#say(this.#words.value), input);
    const tip = ([words, then]) =>
      h(
        "li",
        h("span", h("b", `“${words}”`), h("small.hint.below", then)),
        button("Say", () => this.#say(words), { "aria-label": `Say ${words}` }),
      );
    const again = h(
      "div.row",
      button("Start again", () => demo.reset()),
    );
    this.element = h(
      "div.columns",
      card(demo.title, demo.hint, saying, h("div.pad", this.surface.element, this.surface.tools)),
      h(
        "div.stack",
        card("What it understood", "", this.#verdict),
        card("Try", "", h("ul.list.tips", demo.suggestions.map(tip)), again),
      ),
    );
    this.#showListening();
  }

  enter() {
    fill(this.#verdict, h("p.empty.busy", "Learning the demo's language"));
    this.#session = this.#connect();
    this.#session.catch((error) => fill(this.#verdict, h("p.fault", error.message)));
  }

  leave() {
    this.#session.then(
      (session) => session.close(),
      () => {},
    );
    this.#stopMicrophone = this.#turn = null;
    this.#showListening();
  }

  async #connect() {
    const { name, handlers } = this.demo;
    await request(`demos/${name}`, {});
    const context = () => ({ entities: this.demo.entities() });
    const session = await connect({ url: `/demos/${name}/`, context, patience: PATIENCE });
    for (const [intent, handler] of Object.entries(handlers))
      session.on(intent, (slots) => this.demo.draw(handler(slots)));
    session.addEventListener("interim", ({ detail }) =>
      fill(this.#verdict, h("p.empty.busy", detail.result.transcript || "Listening")),
    );
    session.addEventListener("final", ({ detail }) => this.#finish(detail.result));
    session.addEventListener("error", ({ detail }) => fill(this.#verdict, h("p.fault", detail.error)));
    session.addEventListener(
      "close",
      () =>
        this.element.isConnected &&
        fill(this.#verdict, h("p.fault", "The connection ended. Open this page again.")),
    );
    fill(this.#verdict, h("p.empty", "Ready for a command."));
    return session;
  }

  #finish(result) {
    this.#turn = result.question ? "open" : null;
    fill(this.#verdict, verdictView(result));
    if (result.question) return;
    this.surface.clear();
    setTimeout(() => (this.strokes = [])); // after the handlers, which place a node by them
  }

  async #gesture(mod, element) {
    const session = await this.#session;
    if (mod === "sketch") this.strokes.push(...element.strokes);
    // Typing is slower than speaking, so the turn is held open for it.
    if (!this.#turn && !this.#stopMicrophone) session.begin((this.#turn = "held"));
    session.push(mod, element);
  }

  async #say(words) {
    const session = await this.#session;
    this.#words.value = "";
    session.say(words);
    if (this.#turn === "held") session.end();
    this.#turn = "open";
  }

  async #toggleMicrophone() {
    const [session, stop] = [await this.#session, this.#stopMicrophone];
    if (this.#turn === "held") session.cancel();
    this.#stopMicrophone = stop ? void stop() : await session.microphone();
    this.#showListening();
  }

  #showListening() {
    const on = Boolean(this.#stopMicrophone);
    this.#listen.classList.toggle("live", on);
    fill(this.#listen, icon(on ? "stop" : "speech"), on ? "Stop" : "Listen");
  }
}
