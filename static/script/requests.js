// Asking the server for pages: those that the player wants, and those that keep this one current.

import { anticipate } from "./board.js";
import { banner, dismiss } from "./messages.js";
import { morph } from "./morph.js";
import { animated } from "./motion.js";
import { isStale, isStill, one, parse, setStale, view, words } from "./page.js";
import { show } from "./show.js";

const REPLY_DELAY = 400;
const REQUEST_TIMEOUT = 20000;

/** @typedef {object} Wanted
 * @property {string} url
 * @property {URLSearchParams} [body] Makes it a POST.
 * @property {string} [history] `new` adds an entry, `in-place` keeps the address, and anything else replaces it.
 * @property {HTMLElement} [move] The square's button, if the move is to be shown before the answer.
 * @property {(accepted: boolean) => void} [after] */

/** Updates of the page take turns, so that an event never overtakes the answer to a request. */
let updates = Promise.resolve();

/** @param {() => Promise<void> | void} job */
export function enqueue(job) {
  updates = updates.then(job).catch(console.error);
}

/** The requests that are queued or under way, so that a double click is one. @type {Map<string, Wanted>} */
const pending = new Map();
export const isBusy = () => pending.size > 0;
export const isMoving = () => [...pending.values()].some(({ move }) => move);

/** Presses that wait for the page that they will act on. @type {(() => void)[]} */
const backlog = [];

/** Does something now, or once the answers that are awaited have been shown. @param {() => void} press */
export function inTurn(press) {
  if (isBusy()) backlog.push(press);
  else press();
}

const here = () => location.pathname + location.search;
let shownAddress = here();
/** Rises with every fetch, so that a refresh can tell that it has been overtaken. */
let fetches = 0;
/** Rises with Back and Forward, after which an answer is for a page that has been left. */
let traversals = 0;

/** The header tells the server that this is not a player without script loading a page.
 * Gives nothing if no answer came. @param {string} url @param {URLSearchParams} [body] */
async function send(url, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), REQUEST_TIMEOUT);
  try {
    const headers = { "Outflank-Script": "1" };
    const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, signal: abort.signal });
    return { response, next: parse(await response.text()) };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** A moment in which to see one's own move. On a clock it would come out of the player's time. */
function pauseBeforeReply() {
  const wanted = one("#view [data-pending]:not([data-pending=''])") && !isStill() && !one("[data-left]");
  return wanted && new Promise((done) => setTimeout(done, REPLY_DELAY));
}

/** @param {Wanted} wanted */
export function request(wanted) {
  const { url, body, move } = wanted;
  const identity = `${url} ${body}`;
  const traversal = traversals;
  if (pending.has(identity) || (move && isMoving()) || isStale()) return;
  pending.set(identity, wanted);
  fetches++;
  const unmoved = move && /** @type {HTMLElement} */ (one("#view")?.cloneNode(true));
  const pause = move && pauseBeforeReply();
  if (move) anticipate(move);
  dismiss("failure");
  document.body.classList.add("busy");
  enqueue(async () => {
    const answer = await send(url, body);
    await pause;
    pending.delete(identity);
    document.body.classList.toggle("busy", isBusy());
    if (traversal !== traversals) return;
    if (answer && one("#view", answer.next)) {
      const { response, next } = answer;
      if (response.ok) remember(response.url, wanted.history);
      else backlog.length = 0;
      show(next, () => wanted.after?.(response.ok));
      while (backlog.length && !isBusy()) backlog.shift()?.();
    } else {
      if (unmoved) animated(() => morph(/** @type {HTMLElement} */ (one("#view")), unmoved, false));
      fail(wanted, answer && one("#problem", answer.next)?.textContent);
    }
  });
}

/** What asks to be led on, or for an open sheet, is not to be done again on a reload.
 * @param {string} url @param {string} [how] */
function remember(url, how) {
  if (how === "in-place") return;
  history[how === "new" ? "pushState" : "replaceState"](null, "", url.replace(/[?&](follow|choosing)=1$/, ""));
  shownAddress = here();
}

/** With no reason from the server, the request may have been carried out: the game will tell.
 * @param {Wanted} wanted @param {string | null} [reason] */
function fail(wanted, reason) {
  backlog.length = 0;
  banner("failure", reason ?? words.failed, () => request({ ...wanted, move: undefined }));
  if (!reason && view().game) refresh();
}

/** Brings the page up to date without being asked to. Gives false if the server could not.
 * A page that no GET can give again keeps its content, and takes only what surrounds it.
 * @param {string} [url] @returns {Promise<boolean>} */
export async function refresh(url = view().poll ?? view().url) {
  const ticket = ++fetches;
  const answer = await send(url ?? here());
  if (!answer) return false;
  const { response, next } = answer;
  if (response.status === 404 && url && one("#problem", next)) location.replace(url);
  if (one("#view") && !one("#view", next)) return false;
  await updates;
  const behind = view(next).game === view().game && Number(view(next).rev) < Number(view().rev);
  if (!url || behind) one("#view", next)?.remove();
  if (ticket === fetches) show(next);
  return true;
}

/** After Back or Forward the page takes no input until it is current. @param {string} [url] */
export async function refreshStale(url) {
  setStale(true);
  const reached = await refresh(url);
  setStale(false);
  if (reached) dismiss("failure");
  else banner("failure", words.offline, () => refreshStale(url));
}

export function followHistory() {
  if (here() === shownAddress) return;
  shownAddress = here();
  traversals++;
  backlog.length = 0;
  refreshStale(here());
}
