// The style sheet keeps to its scale and its named colours, and the script to `data-` attributes.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

/** The files of a folder of `static` but for some, each with its name. */
function sources(folder, ...exempt) {
  const url = new URL(`../../static/${folder}/`, import.meta.url);
  return readdirSync(url).filter((name) => !exempt.includes(name)).map((name) => [name, readFileSync(new URL(name, url), "utf8")]);
}

const found = (files, pattern) => files.flatMap(([name, text]) => [...text.matchAll(pattern)].map(([match]) => `${name}: ${match}`));

test("every size of text, space and corner comes from the scale", () => {
  // These are measured by the board, by a picture, by the screen and by the paper.
  const files = sources("style", "board.css", "picture.css", "projector.css", "print.css");
  assert.deepEqual(found(files, /[{; ](font(-size)?|(column-|row-)?gap|(padding|margin)[-a-z]*|border-radius): [^;]*\d(r?em|px)\b[^;]*/g), []);
});

test("every colour has a name", () => {
  assert.deepEqual(found(sources("style", "themes.css", "print.css"), /: [^;{}]*(#[0-9a-f]{3}|rgba?\(|hsla?\()[^;{}]*;/g), []);
});

test("the script finds nothing by its class", () => {
  assert.deepEqual(found(sources("script"), /classList\.contains|\b(one|all|closest|matches)\(["`]([^"`$]*[ (,>])?\.[a-z][^)]*/g), []);
});
