// The browser client of Deixis. Sound and pen are stamped on one clock, that of `now()`.

const RATE = 16000; // what the recognisers hear; sending more is waste
const TAP_PIXELS = 6; // a press that strays no further is a tap
const HOVER_SECONDS = 0.1; // between batches of a hovering pointer's samples
const SHORTEST_CHUNK = 0.002; // seconds; the server takes none shorter
const MAX_UNSENT_BYTES = 2 ** 20; // half a minute of sound: the network is not keeping up
const HERE = new URL(".", import.meta.url);

/** Seconds since the page was opened. */
export const now = () => performance.now() / 1000;

/**
 * Calls `onElement` with each tap, as {point, start, end}, and each stroke, as {strokes, start, end}.
 * Coordinates are CSS pixels from the surface's corner, or an SVG's own units. With `taps: false`
 * a tap is a stroke too, as the dot of an i is. `onInk` gets the stroke while it is drawn.
 * Returns a function that stops it.
 */
export function capturePen(surface, onElement, { taps = true, onInk, onHover } = {}) {
  const stopper = new AbortController();
  const on = (type, listener) => surface.addEventListener(type, listener, { signal: stopper.signal });
  const presses = new Map();
  const sample = (event) => [...position(surface, event), event.timeStamp / 1000];
  surface.style.touchAction = "none";
  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, { first: event, strayed: 0, stroke: [sample(event)] });
  });
  on("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return onHover?.(sample(event));
    const moves = event.getCoalescedEvents?.() ?? [];
    press.stroke.push(...(moves.length ? moves : [event]).map(sample));
    const far = Math.hypot(event.clientX - press.first.clientX, event.clientY - press.first.clientY);
    press.strayed = Math.max(press.strayed, far);
    onInk?.(press.stroke);
  });
  on("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!presses.delete(event.pointerId)) return;
    const [x, y, start] = press.stroke[0];
    const tapped = taps && press.strayed <= TAP_PIXELS;
    const shape = tapped ? { point: [x, y] } : { strokes: [[...press.stroke, sample(event)]] };
    onElement({ ...shape, start, end: event.timeStamp / 1000 });
  });
  on("pointercancel", (event) => presses.delete(event.pointerId));
  return () => stopper.abort();
}

function position(surface, { clientX, clientY }) {
  if (surface instanceof SVGGraphicsElement) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM().inverse());
    return [x, y];
  }
  const box = surface.getBoundingClientRect();
  return [
    clientX - box.left - surface.clientLeft + surface.scrollLeft,
    clientY - box.top - surface.clientTop + surface.scrollTop,
  ];
}

/**
 * Calls `onChunk` with {samples, rate, start} ten times a second; `samples` is an Int16Array.
 * Resolves to an async function that hands over the last chunk and releases the microphone.
 */
export async function captureMicrophone(onChunk, constraints = {}) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, ...constraints } });
  const release = () => stream.getTracks().forEach((track) => track.stop());
  const { context, source } = openSound(stream);
  await context.audioWorklet.addModule(new URL("deixis-worklet.js", HERE)).catch((error) => {
    release();
    throw error;
  });
  const options = { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" };
  const node = new AudioWorkletNode(context, "deixis-capture", options);
  const latency = stream.getAudioTracks()[0].getSettings().latency ?? 0;
  const drained = new Promise((resolve) => {
    node.port.onmessage = ({ data: { samples, start, last } }) => {
      // The sound card's clock drifts from the page's, so each chunk is placed anew.
      const age = context.currentTime - start + latency;
      const rate = context.sampleRate;
      if (samples.length >= SHORTEST_CHUNK * rate) onChunk({ samples, rate, start: now() - age });
      if (last) resolve();
    };
  });
  source.connect(node);
  context.resume();
  return async () => {
    node.port.postMessage("stop");
    if (context.state === "running") await drained;
    release();
    if (context.state !== "closed") await context.close();
  };
}

/** Some browsers cannot resample a microphone; there it is sent at its own rate. */
function openSound(stream, options = { sampleRate: RATE }) {
  const context = new AudioContext(options);
  try {
    return { context, source: context.createMediaStreamSource(stream) };
  } catch (error) {
    context.close();
    if (!options.sampleRate) throw error;
    return openSound(stream, {});
  }
}

/** The chunks of `captureMicrophone` as a stream of an utterance: {audio: {base64}, start}. */
export function audioStream(chunks) {
  const { rate, start } = chunks[0] ?? { rate: RATE, start: 0 };
  const size = chunks.reduce((sum, chunk) => sum + chunk.samples.byteLength, 0);
  const text = (bytes) => String.fromCharCode(...new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  const long = (...numbers) => text(Uint32Array.from(numbers));
  const short = (...numbers) => text(Uint16Array.from(numbers));
  const format = `fmt ${long(16)}${short(1, 1)}${long(rate, 2 * rate)}${short(2, 16)}`;
  const sound = chunks.map((chunk) => text(chunk.samples)).join("");
  return { audio: { base64: btoa(`RIFF${long(36 + size)}WAVE${format}data${long(size)}${sound}`) }, start };
}

function endpoint(url, name) {
  const address = new URL(url, location.href);
  address.pathname = address.pathname.replace(/\/?$/, `/${name}`);
  return address;
}

/** One utterance over HTTP. Resolves to the result, or rejects with the server's message. */
export async function interpret(utterance, { url = HERE, token, strict = false, signal } = {}) {
  const address = endpoint(url, "interpret");
  if (strict) address.searchParams.set("strict", "true");
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(address, { method: "POST", headers, body: JSON.stringify(utterance), signal });
  const body = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw Object.assign(new Error(body.error), { status: response.status });
  return body;
}

/**
 * Opens a live session. Options: url, token, context (an object, or a function that gives the
 * current one), presents, replies, pause, patience and pushToTalk.
 */
export async function connect(options = {}) {
  const session = new Session(options);
  await session.ready;
  return session;
}

/** Its events are "interim", "final", "reply", "error" and "close", each with a `detail`. */
class Session extends EventTarget {
  #socket;
  #context;
  #sentContext;
  #language;
  #microphone;
  #sounding = false;
  #handlers = new Map();
  #captures = new Set();
  #acting = Promise.resolve();

  constructor({ url = HERE, token, context = {}, presents, replies, pause, patience, pushToTalk }) {
    super();
    const address = endpoint(url, "listen");
    address.protocol = address.protocol.replace("http", "ws");
    if (token) address.searchParams.set("token", token);
    this.#context = context;
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () =>
      this.#send({ type: "start", presents, replies, pause, patience, push_to_talk: pushToTalk });
    this.ready = new Promise((resolve, reject) => {
      this.#socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "ready") {
          this.#language = message.language;
          return resolve();
        }
        if (message.type === "error") reject(new Error(message.error));
        if (message.type === "final") this.#acting = this.#acting.then(() => this.#act(message));
        else this.#emit(message.type, message);
      };
      this.#socket.onclose = ({ code }) => {
        reject(new Error(`Deixis is not reachable at ${address.host}, or refused this page.`));
        this.#captures.forEach((stop) => stop());
        this.#emit("close", { code });
      };
    });
  }

  /** `handler(slots, result)` runs for each complete, confirmed command of that intent. */
  on(intent, handler) {
    this.#handlers.set(intent, handler);
    return this;
  }

  /** Replaces the context, or with no argument reads it again. */
  setContext(context = this.#context) {
    this.#context = context;
    const current = typeof context === "function" ? context() : context;
    const text = JSON.stringify(current);
    if (text !== this.#sentContext) this.#send({ type: "context", context: current });
    this.#sentContext = text;
  }

  /** Words, one element or {track}, on any modality. */
  push(modality, event) {
    this.setContext();
    this.#send({ type: "event", modality, event });
  }

  /** Typed words. The turn then ends by itself, once any pointing that they call for has come. */
  say(value) {
    const time = now();
    this.push("speech", { value, start: time, end: time });
  }

  begin() { this.#send({ type: "begin" }); }
  end() { this.setContext(); this.#send({ type: "end" }); }
  cancel() { this.#send({ type: "cancel" }); }
  close() { this.#socket.close(); }

  /** Sends the taps and strokes on a surface and, with `hover`, where the pointer rests. */
  pen(surface, { modality = "gesture", hover = false, ...options } = {}) {
    let track = [];
    const onHover = (sample) => {
      if (track.push(sample) > 1) return;
      setTimeout(() => this.push("hover", { track: track.splice(0) }), 1000 * HOVER_SECONDS);
    };
    const settings = { taps: modality === "gesture", ...(hover && { onHover }), ...options };
    return this.#keep(capturePen(surface, (element) => this.push(modality, element), settings));
  }

  /** Sends the microphone's sound. Resolves to a function that stops it. */
  microphone(constraints) {
    this.#microphone ??= this.#listen(constraints).catch((error) => {
      this.#microphone = undefined;
      throw error;
    });
    return this.#microphone;
  }

  async #listen(constraints) {
    const stop = await captureMicrophone(({ samples, rate, start }) => {
      // A reply that is being spoken must not be heard as a command.
      if (globalThis.speechSynthesis?.speaking) return this.#mute();
      this.#sounding = true;
      const head = new DataView(new ArrayBuffer(12));
      head.setFloat64(0, start, true);
      head.setUint32(8, rate, true);
      const frame = new Uint8Array(head.byteLength + samples.byteLength);
      frame.set(new Uint8Array(head.buffer));
      frame.set(new Uint8Array(samples.buffer), head.byteLength);
      this.setContext();
      this.#transmit(frame);
    }, constraints);
    return this.#keep(async () => {
      await stop();
      this.#mute();
      this.#microphone = undefined;
    });
  }

  #mute() {
    if (this.#sounding) this.#send({ type: "mute" });
    this.#sounding = false;
  }

  #keep(stop) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#captures.add(stop);
    else stop();
    return () => this.#captures.delete(stop) && stop();
  }

  #send(message) { this.#transmit(JSON.stringify(message)); }

  /** Nothing is kept for later: a command that arrives late is worse than none. */
  #transmit(data) {
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.close();
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(data);
  }

  #emit(type, detail) { this.dispatchEvent(new CustomEvent(type, { detail })); }

  async #act(message) {
    const { result, reply } = message;
    const meaning = result.meaning;
    const commands = meaning?.intent === "@sequence" ? meaning.slots.commands : meaning ? [meaning] : [];
    this.#emit("final", message);
    try {
      for (const { intent, slots } of commands) await this.#handlers.get(intent)?.(slots, result);
      this.setContext();
    } catch (error) {
      return this.#emit("error", { error: String(error?.message ?? error) });
    }
    if (!reply) return;
    if (reply.speech) {
      const spoken = new SpeechSynthesisUtterance(reply.speech);
      globalThis.speechSynthesis.speak(Object.assign(spoken, { lang: this.#language }));
    }
    this.#emit("reply", reply);
  }
}
