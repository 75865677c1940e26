// With no script, or in a browser that is too old for it, the plain forms do everything.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Site, assertOnScreen, choose, control, fromMore, movesShown, play, playOut, resign, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

const PLAIN = { javaScriptEnabled: false };
const without = (name) => ({ prepare: (context) => context.addInitScript(`delete ${name}`) });

test("a whole game keeps the board on a phone's screen, and Back replays nothing", async (t) => {
  const page = await site.visitor(t, "/?difficulty=tricky&side=white", { ...PLAIN, viewport: PHONE });
  await playOut(page, async (_, square) => {
    await page.locator(`.board [value="${square}"]`).press("Enter");
    await page.locator(".moves li", { hasText: square }).waitFor();
    await assertOnScreen(page, ".board", "#status");
  });
  const moves = await page.locator(".moves").textContent();
  await page.goBack();
  await page.reload();
  assert.equal(await page.locator(".moves").textContent(), moves);
});

test("every control works", async (t) => {
  const page = await site.visitor(t, "/", PLAIN);
  await page.locator("#setup summary").click();
  for (const choice of ["Same screen", "5 min", "No clock"]) {
    await control(page, choice).click();
    await page.locator("#setup[open] [aria-current]", { hasText: choice }).waitFor();
  }
  assert.equal(await page.locator("#levels").count(), 0);
  await control(page, "Done").click();
  const type = async (text) => {
    await page.locator("#typed").fill(text);
    await page.keyboard.press("Enter");
  };
  for (const [refused, accepted] of [["F9", "F5"], ["a1", "d6"]]) {
    await type(refused);
    await page.locator("#notice").waitFor();
    assert.equal(await page.locator("#typing:not(.optional) #typed").inputValue(), refused);
    await type(accepted);
    await page.locator(".moves li", { hasText: accepted }).waitFor();
  }
  await control(page, "Undo").click();
  await sees(page, "White to move");
  await fromMore(page, "#pause");
  await control(page, "Resume").click();
  await choose(page, "[value=violet]");
  await sees(page, "Ring to move");
  await fromMore(page, "#show-typing");
  await page.locator("#typing:not(.optional)").waitFor();
  await fromMore(page, "#hints");
  await page.locator(".board:not(.hints)").waitFor();
  await resign(page);
  await sees(page, "Solid wins");
});

test("a player on their turn can look again", async (t) => {
  const { maker, guest } = await site.pair(t, "", PLAIN, {});
  await fromMore(guest, "#abort");
  await guest.locator(".result").waitFor();
  await control(maker, "Look again").click();
  await maker.locator(".result").waitFor();
});

test("a review opened at #board gets past its progress", async (t) => {
  const moves = "e6f6f5d6f7g4c3e3c4d7f3d3h5g7c6g3d8b2e7c8d2b6g5c5h7d1b3h3e2f4b1a3a2h8a4e1b8b5g2f1c7g6b7e8b4f2g8a7f8a1";
  const page = await site.visitor(t, "/", PLAIN);
  const response = await page.goto(`/analysis/review?moves=${moves}&at=3#board`);
  assert.match(await response.text(), /<progress/);
  await page.locator("#graph").waitFor({ timeout: 120000 });
});

test("the script does without what Safari 15 lacks", async (t) => {
  const page = await site.visitor(t, "/", without("AbortSignal.timeout"));
  await page.evaluate(() => (window.sameDocument = true));
  await play(page, "f5");
  assert.ok(await page.evaluate(() => window.sameDocument));
});

for (const name of ["BroadcastChannel", "SubmitEvent", "EventSource", "Element.prototype.replaceChildren"]) {
  test(`a browser without ${name} plays by forms, and its waiting page reloads`, async (t) => {
    const { maker, guest } = await site.pair(t, "", {}, without(name.includes(".") ? name : `window.${name}`));
    assert.equal(await guest.locator("html.js").count(), 0);
    assert.equal(await guest.locator("meta[http-equiv=refresh]").count(), 1);
    await play(maker, "f5");
    await guest.reload();
    await play(guest, "d6");
    await movesShown(maker, 2);
  });
}
