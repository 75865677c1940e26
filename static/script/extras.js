// What only a script can offer: copying, sharing, dates in the reader's zone, and a chime.

import { say } from "./messages.js";
import { all, element, words } from "./page.js";

/** @param {ParentNode} root */
export function addCopyButtons(root) {
  for (const input of all("input[data-copy]", root)) {
    input.after(element("button", { type: "button", className: "copy", textContent: words.copy }));
    if (input.id === "invitation" && "share" in navigator) {
      input.after(element("button", { type: "button", className: "share", textContent: words.share }));
    }
  }
}

/** @param {HTMLElement} button */
export function copyOrShare(button) {
  const input = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  // The clipboard API is missing on plain HTTP, where this older way still works.
  const copy = () => {
    input.select();
    if (!document.execCommand("copy")) return;
    button.focus();
    if (button.matches(".copy")) button.textContent = String(words.copied);
    say(words.copied);
  };
  if (button.matches(".copy")) copy();
  else navigator.share({ url: input.value }).catch((error) => error.name === "AbortError" || copy());
}

/** @param {ParentNode} root */
export function localiseDates(root) {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === lang) ?? lang;
  for (const time of all("time[datetime*=T]", root)) {
    const date = new Date(String(time.getAttribute("datetime")));
    time.textContent = date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  }
}

/** @type {AudioContext | undefined} */
let audio;

export function chime() {
  if (!("AudioContext" in window)) return;
  const context = (audio ??= new AudioContext());
  const tone = new OscillatorNode(context, { frequency: 660 });
  const volume = new GainNode(context, { gain: 0.2 });
  context.resume();
  volume.gain.setTargetAtTime(0, context.currentTime + 0.05, 0.1);
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(context.currentTime + 0.6);
}
