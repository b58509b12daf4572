// The open language as the server last showed it, and the requests that read and change it.

import { complain, notify } from "./notices.js";
import { accepts } from "./question.js";

const POLL_MS = 1000;

/** A GET, or with a body a POST. It rejects with the server's own words. */
export async function request(path, body) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, body && post).catch(() => {
    throw new Error("The editor's server does not answer. Start it again; this page keeps your work.");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const message = answer?.error ?? answer?.detail ?? response.statusText;
  const { line, consequences } = answer ?? {};
  throw Object.assign(new Error(message), { status: response.status, line, consequences });
}

/** Its events are "change", for the language, and "status", for its training and the server. */
export class Store extends EventTarget {
  state;
  offline = null;
  saving = false;
  #turn = 0; // an answer from before the latest save is stale

  static async open(id) {
    return Object.assign(new Store(), { state: await request(`languages/${id}`) });
  }

  ask(path, body) {
    return request(`languages/${this.state.id}/${path}`, body);
  }

  entries(kind) {
    return this.state.entries.filter((entry) => entry.kind === kind);
  }

  /** Calls it now, and after each change. */
  watch(listener) {
    this.addEventListener("change", () => listener(this.state));
    listener(this.state);
  }

  /** Resolves to whether it was saved. */
  edit(edit, onFault = complain) {
    return this.#save("edit", { edit }, onFault, { label: "Undo", action: () => this.undo() });
  }

  undo() {
    return this.#save("undo", {}, complain, { label: "Redo", action: () => this.redo() });
  }

  redo() {
    return this.#save("undo?redo=true", {}, complain, { label: "Undo", action: () => this.undo() });
  }

  async #save(path, body, onFault, offer) {
    if (this.saving) return false;
    this.#setSaving(true);
    try {
      const state = await this.#send(path, { ...body, revision: this.state.revision });
      if (!state) return false;
      this.#show(state);
      notify(`${this.state.done}.`, offer);
      return true;
    } catch (error) {
      if (error.status === 409) this.#show(await request(`languages/${this.state.id}`));
      onFault(error);
      return false;
    } finally {
      this.#setSaving(false);
    }
  }

  /** Resolves to nothing if the change has consequences that its author declines. */
  async #send(path, body) {
    try {
      return await this.ask(path, body);
    } catch (error) {
      if (!error.consequences) throw error;
      return (await accepts(error.consequences)) && this.ask(path, { ...body, accepted: true });
    }
  }

  #setSaving(saving) {
    this.saving = saving;
    this.#turn++;
    this.dispatchEvent(new Event("status"));
  }

  #show(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }

  /** Follows the training, and changes made elsewhere, for as long as `wanted()`. */
  async follow(wanted) {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (document.hidden || this.saving || !wanted()) continue;
      this.offline = await this.#poll().then(
        () => null,
        (error) => error.message,
      );
      this.dispatchEvent(new Event("status"));
    }
  }

  async #poll() {
    const turn = this.#turn;
    const { revision, training } = await this.ask("status");
    const changed = revision !== this.state.revision && (await request(`languages/${this.state.id}`));
    if (turn !== this.#turn) return;
    this.state.training = training;
    if (!changed) return;
    this.#show(changed);
    notify("The project was changed elsewhere. This page now shows that change.");
  }

  /** Choices that belong to this browser and not to the project: the scene, the modalities. */
  recall(name) {
    return JSON.parse(localStorage.getItem(`${this.state.id}/${name}`));
  }

  remember(name, value) {
    localStorage.setItem(`${this.state.id}/${name}`, JSON.stringify(value));
  }
}
