// Finding things in the page, and in the copies of it that the server sends.

/** The script's words, in the page's language. */
export const words = document.body.dataset;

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
