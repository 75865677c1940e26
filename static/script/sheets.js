// A sheet opens and closes by itself. These are the other ways to close it that a dialog has.

import { one, targetOf } from "./page.js";
import { guardAll } from "./taps.js";

/** True if one was open. */
export function closeSheet() {
  const sheet = one("[data-sheet][open]");
  if (sheet?.contains(document.activeElement)) one("summary", sheet)?.focus({ preventScroll: true });
  sheet?.removeAttribute("open");
  return !!sheet;
}

/** The focus must not be on what a sheet covers. @param {FocusEvent} event */
export function closeSheetOnLeaving(event) {
  if (!targetOf(event).closest("[data-sheet]")) closeSheet();
}

/** Whatever a sheet brings or uncovers is new under the finger. @param {Event} event */
export function onToggle(event) {
  if (targetOf(event).matches("[data-sheet]")) guardAll();
}
