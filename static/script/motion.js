// What is seen and heard when the board changes: discs land and turn, and counts tick.

import { SQUARES, all, isStill } from "./page.js";
import { play } from "./sound.js";

/** In milliseconds. A disc turns in two halves, a moment after its neighbour. */
const LANDING = 120;
const HALF_TURN = 125;
const RIPPLE = 40;
const TICK = 28;
/** More new discs than this are a jump to another position, and not a move with its replies. */
const MOST_PLACED = 4;
const CORNERS = [0, 7, 56, 63];

/** The way from one square to another. @param {number} from @param {number} to */
function way(from, to) {
  const across = (to % 8) - (from % 8);
  const down = (to >> 3) - (from >> 3);
  return { steps: Math.max(Math.abs(across), Math.abs(down)), angle: Math.atan2(down, across) };
}

/** The square's `::after` is the old face, and its `::before` the new.
 * @param {HTMLElement} cell @param {number} delay @param {number} angle The direction in which it tips. */
function turn(cell, delay, angle) {
  const [flat, edge] = ["1, 1", "0, 1.15"].map((scale) => `rotate(${angle}rad) scale(${scale}) rotate(${-angle}rad)`);
  const half = { duration: HALF_TURN, fill: /** @type {FillMode} */ ("backwards") };
  cell.animate({ transform: [flat, edge], opacity: [1, 1] }, { ...half, delay, easing: "ease-in", pseudoElement: "::after" });
  cell.animate({ transform: [edge, flat] }, { ...half, delay: delay + HALF_TURN, easing: "ease-out", pseudoElement: "::before" });
}

/** @param {HTMLElement} cell */
function land(cell) {
  const falling = { transform: ["scale(1.3)", "none"], opacity: [0.4, 1] };
  cell.animate(falling, { duration: LANDING, easing: "ease-in", pseudoElement: "::before" });
}

let ticker = 0;

/** Brings each number on the screen one nearer to its `data-count`, until all are there. */
function tickCounts() {
  clearTimeout(ticker);
  for (const count of all("[data-count]")) {
    const shown = Number(count.textContent);
    const gap = Number(count.dataset.count) - shown;
    if (gap) count.textContent = String(shown + (isStill() ? gap : Math.sign(gap)));
  }
  if (all("[data-count]").some((count) => count.textContent !== count.dataset.count)) ticker = setTimeout(tickCounts, TICK);
}

/** Runs a change to the page, and shows and sounds what it did to the board. True if that was a move.
 * @param {() => void} change */
export function animated(change) {
  const before = all(SQUARES).map((cell) => cell.dataset.disc);
  const counted = new Map(all("[data-count]").map((count) => [count, count.textContent]));
  change();
  // The counts of a game that has just ended start from nothing.
  for (const count of all("[data-count]")) {
    count.textContent = counted.get(count) ?? (count.closest("[data-cue]") ? "0" : count.textContent);
  }
  tickCounts();

  const cells = before.length ? all(SQUARES) : [];
  const changed = [...cells.keys()].filter((index) => cells[index].dataset.disc !== before[index]);
  const placed = changed.filter((index) => !before[index]);
  const turned = changed.filter((index) => before[index] && cells[index].dataset.disc);
  const isMove = placed.length > 0 && placed.length <= MOST_PLACED && placed.length + turned.length === changed.length;
  if (!isStill()) {
    for (const index of placed) land(cells[index]);
    for (const index of turned) {
      const ways = isMove ? placed.map((from) => way(from, index)) : [{ steps: 0, angle: 0 }];
      const { steps, angle } = ways.sort((a, b) => a.steps - b.steps)[0];
      turn(cells[index], steps && LANDING / 2 + RIPPLE * steps, angle);
    }
  }
  if (isMove) play(placed.some((index) => CORNERS.includes(index)) ? "corner" : "disc", { flips: turned.length });
  return isMove;
}
