// Finding things in the page, and in the copies of it that the server sends.

export const SQUARES = "[data-board] tr + tr td";

/** The script's words in the page's language, and its settings. */
export const words = document.body.dataset;

/** Whether the page may be out of date, and so takes no input. */
export const isStale = () => "stale" in words;

/** @type {(stale: boolean) => void} */
export const setStale = (stale) => void document.body.toggleAttribute("data-stale", stale);

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
export const one = (selector, root = document) => root.querySelector(selector);

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/** What the server says about the page. @type {(root?: ParentNode) => DOMStringMap} */
export const view = (root) => one("#view", root)?.dataset ?? {};

/** @type {(html: string) => Document} */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** @type {(tag: string, properties: object) => HTMLElement} */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @type {(event: Event) => HTMLElement} */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);
