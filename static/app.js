// Makes Outflank's pages feel instant. Every page works without this script: it sends the page's
// own forms and links, and works the server's answer into the page. It knows no rules and has no
// words of its own.

const words = document.body.dataset;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const REPLY_DELAY = 400;
const REQUEST_TIMEOUT = 20000;
const SQUARES = ".board tr + tr td";

/** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
const one = (selector, root = document) => root.querySelector(selector);
/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));
/** What the server says about the page. @type {(root?: ParentNode) => DOMStringMap} */
const view = (root) => one("#view", root)?.dataset ?? {};
/** @type {(html: string) => Document} */
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
/** @type {(milliseconds: number) => Promise<void>} */
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @type {(tag: string, properties: object) => HTMLElement} */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// Speaking

const speech = element("div", { id: "speech", className: "unseen" });
speech.setAttribute("aria-live", "polite");
document.body.append(speech);

/** Adds to the live region, so that two quick updates are both heard. @param {string} [text] */
function say(text) {
  if (!text) return;
  speech.append(element("p", { textContent: text }));
  if (speech.children.length > 3) speech.firstChild?.remove();
}

/** @type {(node: HTMLElement) => string} */
const sentence = (node) => (node.textContent ?? "").trim().replace(/\s+/g, " ").replace(/[^.…?]$/, "$&.");

/** Shows a message at the foot of the screen, or with no text removes it.
 * @param {string} id @param {string} [text] @param {() => void} [retry] */
function banner(id, text, retry) {
  if (one(`#${id}`)?.contains(document.activeElement)) heir()?.focus({ preventScroll: true });
  one(`#${id}`)?.remove();
  if (!text) return;
  const box = element("p", { id, className: "banner", textContent: text });
  if (retry) box.append(element("button", { textContent: words.retry, onclick: retry }));
  one("main")?.prepend(box);
  say(text);
}

// The board as one tab stop

/** The square that Tab lands on. */
let cursor = 19;

/** Where the focus goes when its element does. */
const heir = () => one("#resume, #start, #invitation") ?? all(SQUARES)[cursor] ?? one("#board");

/** Adds what only works with a script, to the page or to its next state. @param {ParentNode} root */
function enhance(root) {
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
  // Or "form" and "leaving form" are spoken around nearly every button.
  for (const form of all("form:not([aria-label])", root)) form.setAttribute("role", "none");
  // The graph's points repeat the table's links, and would be sixty more tab stops.
  for (const point of all(".graph a", root)) point.tabIndex = -1;
  // The live region speaks a notice, and an alert would say it twice.
  if (root !== document) one("#notice", root)?.removeAttribute("role");
  for (const input of all("[data-copy]:is(input)", root)) {
    input.after(element("button", { className: "copy", textContent: words.copy }));
    if (input.id === "invitation" && "share" in navigator) {
      input.after(element("button", { className: "share", textContent: words.share }));
    }
  }
}

addEventListener("focusin", ({ target }) => {
  const cells = all(SQUARES);
  const index = cells.findIndex((cell) => cell.contains(/** @type {Node} */ (target)));
  if (index < 0) return;
  cells[cursor].tabIndex = -1;
  cells[index].tabIndex = 0;
  cursor = index;
  if (target !== cells[index]) cells[index].focus({ preventScroll: true });
});

/** True if the key was the board's. @param {KeyboardEvent} event @param {HTMLElement} cell */
function boardKey({ key, ctrlKey }, cell) {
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

/** Somebody who clicked a square means left and right to step through the moves, not the squares. */
let pointing = false;
addEventListener("pointerdown", () => (pointing = true));

addEventListener("keydown", (event) => {
  pointing &&= /^Arrow(Left|Right)$/.test(event.key) && !!one(".stepper");
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || target.matches("input:not([readonly]), textarea")) return;
  if (target.matches(SQUARES) && !pointing && boardKey(event, target)) return event.preventDefault();
  const letter = event.key.length === 1;
  const name = (event.ctrlKey || event.metaKey ? "Control+" : "") + (letter ? event.key.toLowerCase() : event.key);
  const control = all("[data-key]").find((candidate) => candidate.dataset.key === name);
  if (!control || (letter && event.repeat) || (event.shiftKey && name.length > 1)) return;
  event.preventDefault();
  control.click();
});

// Showing what the server sent

/** Makes `old` like `next` while keeping its nodes, and with them the focus and what was typed.
 * @param {Element} old @param {Element} next */
function morph(old, next) {
  for (const name of old.getAttributeNames()) {
    const ours = name === "open" || (name === "data-motion" && old.className.startsWith(next.classList[0]));
    if (!ours && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  /** @type {(node: Node) => string} */
  const kind = (node) => node.nodeName + (node instanceof Element ? node.getAttribute("id") : "");
  const unused = [...old.childNodes];
  const pairs = [...next.childNodes].map((child) => {
    const index = unused.findIndex((candidate) => kind(candidate) === kind(child));
    // Matches keep their order, so that no node has to move, which would drop its focus.
    const passed = index < 0 || (index > 2 && !(/** @type {Element} */ (child).id)) ? [] : unused.splice(0, index + 1);
    const match = passed.pop();
    for (const node of passed) node.remove();
    return { child, match };
  });
  for (const node of unused) node.remove();
  pairs.forEach(({ child, match }, index) => {
    if (!match) old.insertBefore(child, old.childNodes[index] ?? null);
    else if (match instanceof Element) morph(match, /** @type {Element} */ (child));
    else if (match.nodeValue !== child.nodeValue) match.nodeValue = child.nodeValue;
  });
}

/** @type {(cell: HTMLElement) => string | undefined} */
const disc = (cell) => ["black", "white"].find((side) => cell.classList.contains(side));

/** Runs a change to the board, and animates the discs that it adds or turns. @param {() => void} change */
function animated(change) {
  const before = all(SQUARES).map(disc);
  change();
  all(SQUARES).forEach((cell, index) => {
    if (!before.length || !disc(cell) || disc(cell) === before[index]) return;
    for (const animation of cell.getAnimations({ subtree: true })) animation.cancel();
    delete cell.dataset.motion;
    cell.getBoundingClientRect();
    cell.dataset.motion = before[index] ? "turn" : "land";
  });
}

addEventListener("animationend", ({ target, animationName }) => {
  if (animationName !== "turn") /** @type {Element} */ (target).closest("td")?.removeAttribute("data-motion");
});

/** Puts the parts of a page, or of a fragment of one, in place.
 * @param {Document} next @param {boolean} [asked] Whether the user asked for it, and expects an answer. */
function show(next, asked) {
  const said = new Set(all("[data-say]").map(sentence));
  const focused = document.activeElement;
  const before = { ...view() };
  const whole = one("#view", next);
  // A question stays until it is answered, whatever the opponent does meanwhile.
  const resigning = !asked && one("a#resign", next) && one("#resigning");
  if (resigning) one("#presence", next)?.before(resigning.cloneNode(true));
  enhance(next);
  animated(() => {
    for (const id of whole ? ["#view", "header", "footer"] : ["#presence"]) {
      const [old, part] = [one(id), one(id, next)];
      if (old && part) morph(old, part);
    }
  });
  document.documentElement.dataset.theme = next.documentElement.dataset.theme ?? document.documentElement.dataset.theme;
  if (whole) setClocks(document);
  document.title = next.title || view().title || document.title;

  const lines = all("[data-say]");
  const news = lines.filter((line) => !said.has(sentence(line)) || (asked && line.id === "notice"));
  const moved = news.some((line) => !line.closest("#presence, .prompt, .notice"));
  say(lines.filter((line) => news.includes(line) || (moved && line.dataset.say)).map(sentence).join(" "));

  const lost = focused !== document.body && (!focused?.isConnected || focused.matches(":disabled, [aria-disabled]"));
  const question = asked && one("#view [autofocus]");
  if (question) question.focus();
  else if (lost && focused?.matches("[id^=step-]")) one("#board")?.focus({ preventScroll: true });
  else if (lost) heir()?.focus({ preventScroll: true });
  if (asked && !one("#blocked")) banner("cookies", one("#blocked", next)?.textContent ?? "");
  if (asked) one("#notice")?.scrollIntoView({ block: "nearest" });
  if ("chime" in view() && !("chime" in before) && !asked) chime();
  if (view().next && !before.next && before.game === view().game) request({ url: String(view().next), history: "new" });
  settle();
}

// Requests

/** @typedef {{ url: string, body?: URLSearchParams, history?: string, move?: HTMLElement, after?: () => void }} Request */

/** Updates of the page take turns, so that an event never overtakes the answer to a request. */
let queue = Promise.resolve();
/** @type {(job: () => Promise<void> | void) => void} */
const enqueue = (job) => {
  queue = queue.then(job).catch(reportError);
};
/** The requests that are queued or under way, so that a double click is one. @type {Set<string>} */
const pending = new Set();
let moving = false;
const here = () => location.pathname + location.search;
let shownAddress = here();

/** The header tells the server that this is not a player without script loading a page.
 * @type {(url: string, body?: URLSearchParams) => Promise<Response>} */
const send = (url, body) =>
  fetch(url, { method: body ? "POST" : "GET", body, headers: { "Outflank-Script": "1" }, signal: AbortSignal.timeout(REQUEST_TIMEOUT) });

/** Shows a move at once, from the flips that its button carries. @param {HTMLElement} button */
function anticipate(button) {
  const side = one(".board.to-black") ? "black" : "white";
  const cells = all(SQUARES);
  const status = button.closest("form")?.dataset.pending;
  animated(() => {
    for (const cell of cells) cell.classList.remove("last", "flipped", "best", "would-flip");
    for (const name of button.dataset.flips?.match(/../g) ?? []) {
      cells[name.charCodeAt(0) - 97 + 8 * (Number(name[1]) - 1)].className = `${side} flipped`;
    }
    button.closest("td")?.setAttribute("class", `${side} last`);
  });
  one(".board")?.classList.remove("hints");
  one("#undo")?.setAttribute("disabled", "");
  for (const player of all(".player")) {
    one(".count", player)?.replaceChildren(String(all(`.board .${disc(player)}`).length));
    if (status) player.classList.toggle("active");
  }
  if (status) one("#status")?.replaceChildren(status);
}

/** @param {Request} wanted */
function request(wanted) {
  const { url, body, move } = wanted;
  const identity = `${url} ${body}`;
  if (pending.has(identity) || (move && moving)) return;
  pending.add(identity);
  const restore = move && /** @type {Element} */ (one("#view")?.cloneNode(true));
  // On a clock, a pause before the reply would come out of the player's time.
  const replies = move?.closest("form")?.dataset.pending && !stillness.matches && !one(".clock");
  const pause = sleep(replies ? REPLY_DELAY : 0);
  if (move) {
    moving = true;
    anticipate(move);
  }
  enqueue(async () => {
    banner("failure");
    try {
      const response = await send(url, body);
      const next = parse(await response.text());
      if (!one("#view", next)) throw new Error("refused", { cause: one("#problem", next)?.textContent });
      await pause;
      if (response.ok && wanted.history !== "in-place") {
        const address = response.url.replace(/&follow=1/, "");
        if (wanted.history === "new") history.pushState(null, "", address);
        else history.replaceState(null, "", address);
        shownAddress = here();
      }
      show(next, true);
      if (response.ok) wanted.after?.();
    } catch (error) {
      if (restore) morph(/** @type {Element} */ (one("#view")), restore);
      const cause = /** @type {Error} */ (error).cause;
      banner("failure", typeof cause === "string" ? cause : words.failed, () => request({ ...wanted, move: undefined }));
    } finally {
      pending.delete(identity);
      if (move) moving = false;
    }
  });
}

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!("swap" in form.dataset)) return;
  event.preventDefault();
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const fields = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  if (button?.name) fields.append(button.name, button.value);
  const [url, posts] = [form.action.split("#")[0], form.method === "post"];
  const onBoard = form.matches("#play, #confirm") && button?.name === "square";
  request({
    url: posts ? url : `${url}?${fields}`,
    body: posts ? fields : undefined,
    history: form.dataset.swap,
    move: (posts && onBoard && one(`.board [value="${button?.value}"]`)) || undefined,
    after() {
      if (form.id === "typing") form.reset();
      if (button?.id === "hints") say(`${button.textContent}: ${fields.get("hints")}`);
    },
  });
});

addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const link = /** @type {HTMLElement | null} */ (target.closest("a[data-swap][href]"));
  const cell = target.closest(SQUARES);
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    const after = () => {
      link.closest("#levels")?.querySelector("summary")?.focus({ preventScroll: true });
      link.closest("#levels")?.removeAttribute("open");
      if (link.matches("#new, #again, [data-reveal]")) one("#board")?.scrollIntoView();
    };
    request({ url: String(link.getAttribute("href")), history: link.dataset.swap, after });
  } else if (cell && !target.closest("button")) {
    const button = one("button", cell);
    if (button) button.click();
    else if (one(".board button") && !cell.matches(".last")) say(words.illegal);
  } else if (target.matches(".copy, .share")) {
    const input = /** @type {HTMLInputElement} */ (target.parentElement?.querySelector("input"));
    if (target.matches(".share")) navigator.share({ url: input.value }).catch(() => copy(input, target));
    else copy(input, target);
  }
});

/** The clipboard API is missing on plain HTTP, where this older way still works.
 * @param {HTMLInputElement} input @param {HTMLElement} button */
function copy(input, button) {
  input.select();
  if (!document.execCommand("copy")) return;
  button.focus();
  if (button.matches(".copy")) button.textContent = String(words.copied);
  say(words.copied);
}

/** Fetches a page without being asked to. A failure waits for the next occasion. @param {string} url */
function refresh(url) {
  enqueue(async () => {
    try {
      const response = await send(url);
      const next = parse(await response.text());
      if (one("#view", next)) return show(next);
      if (response.status === 404 && one("#problem", next)) return location.replace(url);
    } catch {
      // The stream or the next poll tries again.
    }
    settle();
  });
}

// The event stream
//
// Browsers allow six connections to a host, so only the three tabs used last keep a stream open.
// The others ask for `once` streams, which end at once and which the browser reopens by itself.

const STREAMS = 3;
const SILENCE = 40000;
const tabs = new BroadcastChannel("outflank");
const thisTab = Math.random();
/** The tabs that have opened a stream since this one did. @type {Set<number>} */
const newer = new Set();
/** @type {EventSource | undefined} */
let source;
let [following, watchdog, alarm] = ["", 0, 0];

function disconnect() {
  source?.close();
  clearTimeout(watchdog);
  clearTimeout(alarm);
}

/** @param {boolean} [claim] Whether to take one of the open streams. */
function connect(claim) {
  disconnect();
  following = view().events ?? "";
  if (!following) return banner("offline");
  if (claim) {
    newer.clear();
    tabs.postMessage(thisTab);
  }
  const [url, once] = [following, newer.size >= STREAMS];
  const stream = (source = new EventSource(once ? `${url}&once=1` : url));
  let [heard, first] = [false, true];
  const alive = () => {
    heard = true;
    clearTimeout(alarm);
    clearTimeout(watchdog);
    watchdog = setTimeout(connect, SILENCE);
    if (one("#offline")) say(words.online);
    banner("offline");
  };
  /** @param {MessageEvent} event */
  const receive = ({ data, type }) => {
    alive();
    const [next, fresh] = [parse(data), first && !once];
    if (type === "state") first = false;
    enqueue(() => {
      if (view().events !== url) return;
      const ahead = Number(view(next).rev) - Number(view().rev);
      if (type === "presence" || ahead > 0 || (fresh && ahead < 0 && !pending.size)) show(next);
      else if (ahead === 0) setClocks(next);
    });
  };
  stream.addEventListener("state", receive);
  stream.addEventListener("presence", receive);
  stream.addEventListener("beat", alive);
  stream.onerror = () => {
    if (!(once && heard) && !one("#offline")) alarm = setTimeout(banner, 500, "offline", words.offline);
    [heard, first] = [false, true];
    // A browser gives up for good on an error page, such as a proxy's during a restart or
    // the one for a deleted game.
    if (stream.readyState !== EventSource.CLOSED) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      refresh(String(view().game));
      connect();
    }, 3000);
  };
}

tabs.onmessage = (/** @type {MessageEvent<number>} */ { data }) => {
  const streaming = newer.size < STREAMS;
  newer.add(data);
  if (streaming && newer.size >= STREAMS) connect();
};

/** After Back, sleep or a lost network, the page may be out of date. */
function wake() {
  if (document.hidden) return;
  if (view().events) connect(true);
  else if (view().game ?? view().poll) refresh(String(view().game ?? view().poll));
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("focus", () => newer.size >= STREAMS && connect(true));
addEventListener("pagehide", disconnect);
addEventListener("pageshow", ({ persisted }) => persisted && wake());
addEventListener("popstate", () => {
  if (here() !== shownAddress) refresh(here());
  shownAddress = here();
});

// Clocks and sound

/** @type {{ face: HTMLElement, ends: number }[]} */
let running = [];
let ticker = 0;

/** Takes the clocks' times from the page or from a later copy of it. @param {ParentNode} from */
function setClocks(from) {
  const times = all(".clock", from).map((clock) => Number(clock.dataset.left));
  const clocks = all(".clock").map((face, index) => ({ face, ends: performance.now() + times[index] }));
  running = clocks.filter(({ face }) => "running" in face.dataset);
  tick();
}

function tick() {
  clearTimeout(ticker);
  for (const { face, ends } of running) {
    const left = Math.max(0, ends - performance.now());
    const seconds = Math.ceil(left / 1000);
    face.toggleAttribute("data-low", seconds <= 10);
    if (seconds < 86400) face.textContent = new Date(seconds * 1000).toISOString().slice(11, 19).replace(/^(00:)?0?/, "");
    ticker = setTimeout(tick, left % 1000 || 1000);
  }
}

/** @type {AudioContext | undefined} */
let audio;

function chime() {
  const context = (audio ??= new AudioContext());
  const [tone, volume] = [new OscillatorNode(context, { frequency: 660 }), new GainNode(context, { gain: 0.2 })];
  context.resume();
  volume.gain.setTargetAtTime(0, context.currentTime + 0.05, 0.1);
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(context.currentTime + 0.6);
}

// After every update

let poller = 0;

function settle() {
  const { events, poll, every } = view();
  if ((events ?? "") !== following) connect(true);
  clearTimeout(poller);
  if (poll && !document.hidden) poller = setTimeout(refresh, Number(every), poll);
}

document.documentElement.classList.add("js");
enhance(document);
setClocks(document);
settle();
