// axe-core on every page, in every theme and language, at sizes down to the narrowest.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, LANDSCAPE, PHONE, Site } from "./harness.js";
import { tour } from "./tour.js";

const site = await Site.start();
after(() => site.stop());

/** The width at which WCAG asks for no sideways scrolling. */
const NARROWEST = { width: 320, height: 568 };

/** Each look, language and size comes with the script and without it. */
const LOOKS = [
  { theme: "ink", locale: "en", viewport: DESKTOP },
  { theme: "ink", locale: "fr", viewport: NARROWEST, blockScript: true },
  { theme: "ink", locale: "ja", viewport: NARROWEST, colorScheme: "dark" },
  { theme: "ink", locale: "en", viewport: LANDSCAPE, colorScheme: "dark", blockScript: true },
  { theme: "violet", locale: "fr", viewport: LANDSCAPE },
  { theme: "violet", locale: "ja", viewport: DESKTOP, blockScript: true },
  { theme: "felt", locale: "fr", viewport: PHONE, fontSize: 32 },
  { theme: "felt", locale: "en", viewport: PHONE, fontSize: 32, blockScript: true },
];

async function problemsOf(page) {
  // Or the contrast of a control that ignores taps for a moment would not be checked.
  await page.waitForFunction(() => !document.querySelector("[data-fresh]") && !document.getAnimations().length);
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    const icons = [...document.querySelectorAll("use")].map((use) => use.getAttribute("href"));
    found.push(...icons.filter((icon) => !document.querySelector(icon)).map((icon) => `there is no ${icon}`));
    return document.documentElement.scrollWidth > innerWidth ? [...found, "scrolls sideways"] : found;
  });
}

for (const { theme, ...options } of LOOKS) {
  test(`no page has a violation or scrolls sideways: ${theme}, ${JSON.stringify(options)}`, async (t) => {
    const problems = [];
    await tour(site, t, { ...options, preferences: `theme-${theme}.refresh-off` }, async (name, page) => {
      problems.push(...(await problemsOf(page)).map((problem) => `${name}: ${problem}`));
    });
    assert.deepEqual(problems, []);
  });
}
