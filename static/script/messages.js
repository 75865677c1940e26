// What the script tells the player, aloud and on the screen.

import { element, one, words } from "./page.js";
import { SECOND_TAP } from "./taps.js";

const speech = element("div", { id: "speech", className: "unseen" });
const banners = element("div", { id: "banners" });

export function startMessages() {
  speech.setAttribute("aria-live", "polite");
  document.body.append(speech);
  one("main")?.prepend(banners);
}

/** Adds to the live region, so that two quick updates are both heard. @param {string} [text] */
export function say(text) {
  if (!text) return;
  speech.append(element("p", { textContent: text }));
  if (speech.children.length > 3) speech.firstChild?.remove();
}

/** Shows a message at the top of the screen, until it is tapped or dismissed.
 * @param {string} id @param {string} [text] @param {() => void} [retry] */
export function banner(id, text, retry) {
  dismiss(id);
  if (!text) return;
  const box = element("p", { id, className: "banner", onclick: () => dismiss(id) });
  box.append(element("span", { textContent: text }));
  if (retry) box.append(element("button", { textContent: words.retry, onclick: retry }));
  banners.append(box);
  say(text);
}

/** An empty box stays for a moment, to keep a second tap from the links beneath. @param {string} id */
export function dismiss(id) {
  const box = one(`#${id}`);
  if (!box) return;
  if (box.contains(document.activeElement)) one("[data-board] [tabindex='0'], #cover button")?.focus({ preventScroll: true });
  const shield = element("p", { className: "shield" });
  shield.style.height = `${box.offsetHeight}px`;
  box.replaceWith(shield);
  setTimeout(() => shield.remove(), SECOND_TAP);
}
