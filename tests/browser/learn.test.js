// From the first lesson to one's own mistakes, with the script and without.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ageMistakes } from "./database.js";
import { PHONE, Site, WIPEOUT, assertOnScreen, cell, control, play, playable, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

/** Asks the server as a stranger, whose answers change nothing for the visitor. */
async function ask(path, form) {
  const request = { headers: { Accept: "application/json" }, ...(form && { method: "POST", body: new URLSearchParams(form) }) };
  return (await fetch(`http://127.0.0.1:${site.port}${path}`, request)).json();
}

const press = (page, square) => playable(page, square).press("Enter");

for (const javaScriptEnabled of [true, false]) {
  const options = { javaScriptEnabled, viewport: PHONE };

  test(`a newcomer completes the first lesson, with script ${javaScriptEnabled}`, async (t) => {
    const page = await site.visitor(t, "/", options);
    await control(page, "New to Reversi?").click();
    for (const square of ["d3", "f4", "f6"]) {
      await sees(page, "Black to play");
      await assertOnScreen(page, ".board", "#explanation");
      await press(page, square);
      await control(page, "Continue").click();
    }
    await sees(page, "4 of 4");
    await page.locator('.board button:not([value="c3"])').first().press("Enter");
    await sees(page, "Not that one");
    await control(page, "Try again").click();
    await press(page, "c3");
    await sees(page, "Lesson complete");
    await sees(page, "Lessons done: 1 of");
    await assertOnScreen(page, ".board", "#status", "#next");
    await control(page, "All lessons").click();
    await sees(page, "You have completed 1 of");
  });

  test(`one puzzle is failed and one solved, with script ${javaScriptEnabled}`, async (t) => {
    const page = await site.visitor(t, "/puzzles", options);
    const solution = async () => {
      await sees(page, "to play and");
      return (await ask(new URL(page.url()).pathname, { help: "solution" })).solution.match(/../g);
    };
    await control(page, "3 to 5 empty squares").click();
    const [right] = await solution();
    await page.locator(`.board button:not([value="${right}"])`).first().press("Enter");
    await sees(page, "counted as a miss");
    const rating = await page.locator("#standing").textContent();
    await page.reload();
    assert.equal(await page.locator("#standing").textContent(), rating);

    await control(page, "Next puzzle").click();
    for (const square of await solution()) {
      if (!(await cell(page, square).locator("button").count())) continue;
      await press(page, square);
      await page.waitForURL(new RegExp(`moves=\\w*${square}`));
      await cell(page, square).locator("button").waitFor({ state: "detached" });
    }
    await sees(page, "Solved");
    await sees(page, "counted as solved");
  });

  test(`a lost game shows why, and its mistake comes back the next day, with script ${javaScriptEnabled}`, async (t) => {
    const { maker, guest: page, link } = await site.pair(t, "", {}, options);
    for (const [index, square] of WIPEOUT.match(/../g).entries()) {
      if (index % 2) await page.goto(link);
      await play(index % 2 ? page : maker, square);
    }
    await page.goto(`${new URL(link).pathname}/review?wait=1`);
    await sees(page, "Your key moments");
    await page.locator("#moments a").last().click();
    await sees(page, "take every disc");
    await page.locator(".line").first().getByRole("link", { name: "c5" }).click();
    await page.locator(".board .white").first().waitFor({ state: "detached" });

    await page.goto("/learn");
    await sees(page, "comes back tomorrow");
    ageMistakes(site);
    await page.reload();
    await page.locator("#tasks a", { hasText: "Your mistakes" }).click();
    await page.locator(".board .marked button").press("Enter");
    await sees(page, "Not that one");
    await control(page, "Show the answer").click();
    const best = (await page.getByText("is the best move").textContent()).slice(0, 2);
    await page.goBack();
    await control(page, "Try again").click();
    await press(page, best);
    await page.locator("#status.good").waitFor();
    await sees(page, "This position comes back tomorrow");
  });
}
