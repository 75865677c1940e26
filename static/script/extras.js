// What only a script can offer: copying, sharing, and dates in the reader's zone.

import { say } from "./messages.js";
import { all, element, words } from "./page.js";

/** @param {ParentNode} root */
export function addCopyButtons(root) {
  for (const input of all("input[data-copy]", root)) {
    const canShare = input.id === "invitation" && "share" in navigator;
    for (const offer of canShare ? ["copy", "share"] : ["copy"]) {
      const button = element("button", { type: "button", textContent: words[offer] });
      button.dataset.offer = offer;
      input.after(button);
    }
  }
}

/** @param {HTMLElement} button */
export function copyOrShare(button) {
  const input = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  const copies = button.dataset.offer === "copy";
  // The clipboard API is missing on plain HTTP, where this older way still works.
  const copy = () => {
    input.select();
    if (!document.execCommand("copy")) return;
    button.focus();
    if (copies) button.textContent = String(words.copied);
    say(words.copied);
  };
  if (copies) copy();
  else navigator.share({ url: input.value }).catch((error) => error.name === "AbortError" || copy());
}

/** @param {ParentNode} root */
export function localiseDates(root) {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === lang) ?? lang;
  for (const time of all("time[datetime*=T]", root)) {
    const date = new Date(String(time.getAttribute("datetime")));
    time.textContent = date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  }
}
