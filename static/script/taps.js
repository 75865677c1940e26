// What has just appeared under a finger ignores it: that tap was meant for what was there before.

import { all, targetOf } from "./page.js";

/** Longer than the gap in a double tap, and shorter than it takes to read a new button. */
export const SECOND_TAP = 450;

/** The board counts as one control, so that a quick reply to a move is never held up. */
const controls = () => all("#view :is([data-board], a, summary, label, button):not([data-board] *, svg *)");

/** What a control is and where it is on the screen. @param {HTMLElement} control */
function signature(control) {
  const { x, y } = control.getBoundingClientRect();
  const label = control.matches("[data-board]") ? "" : control.textContent;
  return [control.id, label, Math.round(x), Math.round(y)].join();
}

/** @type {WeakMap<HTMLElement, number>} */
const unfreezeTimers = new WeakMap();

/** The style sheet lets no pointer reach what is `data-fresh`. Keys still work.
 * @param {HTMLElement} control @param {number} milliseconds */
function freeze(control, milliseconds) {
  clearTimeout(unfreezeTimers.get(control));
  control.dataset.fresh = "";
  unfreezeTimers.set(control, setTimeout(() => delete control.dataset.fresh, milliseconds));
}

/** Runs a change to the page, and guards the controls that it adds or moves.
 * @param {() => void} change */
export function guardingTaps(change) {
  const before = new Set(controls().map(signature));
  change();
  for (const control of controls().filter((it) => !before.has(signature(it)))) freeze(control, SECOND_TAP);
}

/** @param {number} [milliseconds] */
export function guardAll(milliseconds = SECOND_TAP) {
  for (const control of controls()) freeze(control, milliseconds);
}

/** A link to this page may have been tapped twice. The page's time began at the first tap. */
export function guardArrival() {
  const left = SECOND_TAP - performance.now();
  if (left > 0 && document.referrer.startsWith(location.origin)) guardAll(left);
}

/** A control that takes something away stays where it is, and would take as much again. @param {MouseEvent} event */
export function guardRepeat(event) {
  const control = targetOf(event).closest("[data-once]");
  if (control) freeze(/** @type {HTMLElement} */ (control), SECOND_TAP);
}
