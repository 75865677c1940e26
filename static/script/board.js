// The board: one tab stop with arrow keys inside it, and discs that move.

import { banner, dismiss } from "./messages.js";
import { all, one, targetOf } from "./page.js";

export const SQUARES = ".board tr + tr td";
const REFUSAL_SHOWN = 3000;

/** The square that Tab lands on. */
let cursor = 19;

/** Where the focus goes when its element is gone. */
export const fallbackFocus = () => one("#resume, #start, #invitation") ?? all(SQUARES)[cursor] ?? one("#board");

/** Makes the table a grid whose cells take the focus. @param {ParentNode} root */
export function enhanceBoard(root) {
  one(".board", root)?.setAttribute("role", "grid");
  // Each square says its own name. Counting the headings, a screen reader would put e4 in row 5.
  for (const heading of all(".board tr:first-child, .board th", root)) heading.setAttribute("aria-hidden", "true");
  all(SQUARES, root).forEach((cell, index) => {
    const content = /** @type {HTMLElement} */ (cell.firstElementChild);
    cell.tabIndex = index === cursor ? 0 : -1;
    cell.setAttribute("aria-label", content.getAttribute("aria-label") ?? "");
    if (content.matches("button")) content.tabIndex = -1;
    else content.setAttribute("aria-hidden", "true");
  });
}

/** @param {FocusEvent} event */
export function followFocus(event) {
  const cells = all(SQUARES);
  const index = cells.findIndex((cell) => cell.contains(targetOf(event)));
  if (index < 0) return;
  cells[cursor].tabIndex = -1;
  cells[index].tabIndex = 0;
  cursor = index;
  if (event.target !== cells[index]) cells[index].focus({ preventScroll: true });
}

/** True if the key was the board's. @param {KeyboardEvent} event @param {HTMLElement} cell */
export function boardKey({ key, ctrlKey }, cell) {
  const column = cursor % 8;
  /** @type {Record<string, number>} */
  const to = {
    ArrowLeft: column > 0 ? cursor - 1 : cursor,
    ArrowRight: column < 7 ? cursor + 1 : cursor,
    ArrowUp: cursor > 7 ? cursor - 8 : cursor,
    ArrowDown: cursor < 56 ? cursor + 8 : cursor,
    Home: ctrlKey ? 0 : cursor - column,
    End: ctrlKey ? 63 : cursor - column + 7,
  };
  if (key in to) all(SQUARES)[to[key]].focus();
  else if (key === "Enter" || key === " ") cell.click();
  else return false;
  return true;
}

/** @type {(cell: HTMLElement) => string | undefined} */
export const disc = (cell) => ["black", "white"].find((side) => cell.classList.contains(side));

/** Starts one of the style sheet's animations. @param {HTMLElement} cell @param {string} motion */
function animate(cell, motion) {
  delete cell.dataset.motion;
  // Measuring ends the animation before, so that the same one can start again.
  cell.getBoundingClientRect();
  cell.dataset.motion = motion;
}

/** @param {AnimationEvent} event */
export function endMotion(event) {
  if (event.animationName !== "turn") targetOf(event).closest("td")?.removeAttribute("data-motion");
}

/** Runs a change to the board, and animates the discs that it adds or turns. @param {() => void} change */
export function animated(change) {
  const before = all(SQUARES).map(disc);
  change();
  all(SQUARES).forEach((cell, index) => {
    if (before.length && disc(cell) && disc(cell) !== before[index]) animate(cell, before[index] ? "turn" : "land");
  });
}

let refusalTimer = 0;

/** Says why a square that was pressed cannot be played. @param {HTMLElement} cell */
export function refuse(cell) {
  const reason = one("#play")?.dataset.refusal;
  if (!reason) return;
  animate(cell, "refuse");
  banner("refusal", reason);
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(dismiss, REFUSAL_SHOWN, "refusal");
}

/** Shows a move at once, from the flips that its button carries. @param {HTMLElement} button */
export function anticipate(button) {
  const side = one(".board.to-black") ? "black" : "white";
  const cells = all(SQUARES);
  const status = one("#confirm[data-pending], #play[data-pending]")?.dataset.pending;
  animated(() => {
    for (const cell of cells) cell.classList.remove("last", "flipped", "best", "would-flip");
    for (const name of button.dataset.flips?.match(/../g) ?? []) {
      cells[name.charCodeAt(0) - 97 + 8 * (Number(name[1]) - 1)].className = `${side} flipped`;
    }
    button.closest("td")?.setAttribute("class", `${side} last`);
  });
  dismiss("refusal");
  one(".board")?.classList.remove("hints");
  one("#undo")?.setAttribute("disabled", "");
  for (const player of all(".player")) {
    one(".count", player)?.replaceChildren(String(all(`.board .${disc(player)}`).length));
    if (status) player.classList.toggle("active");
  }
  if (status) one("#status")?.replaceChildren(status);
}
