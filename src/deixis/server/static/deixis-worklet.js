// Runs on the audio thread, and hands the microphone's sound to deixis.js as 16-bit samples.

const CHUNKS_A_SECOND = 10;

registerProcessor("deixis-capture", class extends AudioWorkletProcessor {
  #samples = new Int16Array(Math.round(sampleRate / CHUNKS_A_SECOND));
  #filled = 0;
  #start = 0;
  #running = true;

  constructor() {
    super();
    this.port.onmessage = () => {
      this.#running = false;
      this.#flush();
    };
  }

  #flush() {
    const samples = this.#samples.slice(0, this.#filled);
    this.port.postMessage({ samples, start: this.#start, last: !this.#running }, [samples.buffer]);
    this.#filled = 0;
  }

  process([[channel = []]]) {
    for (let n = 0; this.#running && n < channel.length; n++) {
      if (this.#filled === 0) this.#start = currentTime + n / sampleRate;
      this.#samples[this.#filled++] = Math.max(-1, Math.min(1, channel[n])) * 0x7fff;
      if (this.#filled === this.#samples.length) this.#flush();
    }
    return this.#running;
  }
});
