// A stand-in for the device's voices, and sounds to upload.

import { file } from "./app.js";

/** Runs in the page. The voices arrive late, as real ones do, and `window.said` lists what each has said. */
export function installVoices(voices) {
  const began = performance.now();
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const synthesis = {
    getVoices: () => (performance.now() - began < 300 ? [] : voices),
    speak(utterance) {
      window.said.push(`${utterance.voice.name}: ${utterance.text}`);
      setTimeout(() => (utterance.voice.isMissing ? utterance.onerror?.({ error: "language-unavailable" }) : utterance.onend?.({})), 20);
    },
    cancel() {},
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
}

export const VOICES = [
  { name: "remote", lang: "en-GB", localService: false, default: true },
  { name: "remote", lang: "de-DE", localService: false },
  { name: "Albert", lang: "en-US", localService: true, default: true },
  { name: "English", lang: "en_US", localService: true },
  { name: "Slovak", lang: "sk-SK", localService: true },
  { name: "Czech", lang: "cs-CZ", localService: true, isMissing: true },
].map((voice) => ({ ...voice, voiceURI: voice.name }));

/** A tone as an 8 kHz WAV. */
export function tone(name, seconds, pitch = 5) {
  const samples = Buffer.from(Array.from({ length: 8000 * seconds }, (_, at) => 128 + 100 * Math.sin(at / pitch)));
  const header = Buffer.from("524946460000000057415645666d74201000000001000100401f0000401f0000010008006461746100000000", "hex");
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(samples.length, 40);
  return file(name, Buffer.concat([header, samples]), "audio/wav");
}

/** Runs in the page. Lists the seconds of each sound that is longer than a game's own. */
export function listRecordings() {
  window.played = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.buffer.duration > 0.3) window.played.push(this.buffer.duration);
    return start.apply(this, times);
  };
}
