// Works a page from the server into the one on the screen, and tells the player what changed.

import { animated, enhanceBoard, fallbackFocus } from "./board.js";
import { setClocks } from "./clocks.js";
import { addCopyButtons, chime, localiseDates } from "./extras.js";
import { banner, dismiss, say } from "./messages.js";
import { morph } from "./morph.js";
import { all, one, view, words } from "./page.js";
import { guardingTaps } from "./taps.js";

/** Adds what only works with a script, to the page or to its next state. @param {ParentNode} root */
export function enhance(root) {
  enhanceBoard(root);
  addCopyButtons(root);
  localiseDates(root);
  // Or "form" and "leaving form" are spoken around nearly every button.
  for (const form of all("form:not([aria-label])", root)) form.setAttribute("role", "none");
  // The graph's points repeat the table's links, and would be sixty more tab stops.
  for (const point of all(".graph a", root)) point.tabIndex = -1;
  // The live region speaks a notice, and an alert would say it twice.
  if (root !== document) one("#notice", root)?.removeAttribute("role");
}

/** Takes the language, the theme and the script's words from a whole page. @param {Document} next */
function adoptSettings({ documentElement: { lang, dataset }, body }) {
  if (!lang) return;
  document.documentElement.lang = lang;
  Object.assign(document.documentElement.dataset, dataset);
  Object.assign(words, body.dataset);
}

/** @type {(node: HTMLElement) => string} */
const sentence = (node) => (node.textContent ?? "").trim().replace(/\s+/g, " ").replace(/[^.…?!。？！]$/, "$&.");

/** Speaks what is new and, after a move, what is marked `always`.
 * @param {HTMLElement[]} lines @param {HTMLElement[]} news */
function narrate(lines, news) {
  const moved = news.some((line) => !line.closest("[data-part], .prompt, .notice"));
  say(lines.filter((line) => news.includes(line) || (moved && line.dataset.say)).map(sentence).join(" "));
}

/** What must be on the screen when a line is new. A result's parts are laid out by its parent.
 * @param {HTMLElement} line */
const boxToShow = (line) => line.closest(".prompt, .notice, .sheet") ?? line.closest(".result")?.parentElement;

/** @param {Element | null} focused What had the focus. @param {boolean} asked */
function keepFocus(focused, asked) {
  const question = asked && one("#view [autofocus]");
  if (question) return question.focus({ preventScroll: true });
  const lost = !focused?.isConnected || focused.matches(":disabled, [aria-disabled]");
  if (!focused || !lost) return;
  // From a square, the arrow keys would no longer step through the moves.
  const successor = focused.id.startsWith("step-") ? one("#board") : fallbackFocus();
  successor?.focus({ preventScroll: true });
}

/** Puts the parts of a page, or of a fragment of one, in place, and announces `shown`.
 * @param {Document} next
 * @param {() => void} [answered] Given if the user asked for the page. It runs once that is in place. */
export function show(next, answered) {
  const asked = !!answered;
  const whole = one("#view", next);
  const before = { ...view() };
  const focused = document.activeElement;
  const said = new Set(all("[data-say]").map(sentence));
  adoptSettings(next);
  enhance(next);
  guardingTaps(() => {
    animated(() => {
      const parts = whole ? [whole] : all("[data-part]", next);
      for (const selector of [...parts.map(({ id }) => `#${id}`), ".skip", "header", "footer"]) {
        const old = one(selector);
        const part = one(selector, next);
        if (old && part) morph(old, part, asked);
      }
    });
    keepFocus(focused, asked);
    const lines = all("[data-say]");
    const news = lines.filter((line) => !said.has(sentence(line)) || (asked && line.id === "notice"));
    narrate(lines, news);
    if (!document.activeElement?.matches("#typed")) {
      if (view().game !== before.game) scrollTo(0, 0);
      news.map(boxToShow).filter(Boolean).pop()?.scrollIntoView({ block: "nearest" });
    }
    answered?.();
  });

  if (whole) {
    setClocks(document);
    document.title = next.title || view().title || document.title;
  }
  // The page now shows what became of a request that got no answer.
  if (view().rev !== before.rev) dismiss("failure");
  if (asked && !one("#blocked")) banner("cookies", one("#blocked", next)?.textContent ?? "");
  if ("chime" in view() && !("chime" in before) && !asked) chime();
  dispatchEvent(new CustomEvent("shown", { detail: before }));
}
