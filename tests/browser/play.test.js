import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Site, WIPEOUT, cell, control, focused, movesShown } from "./harness.js";
import { fromMore, play, playAll, playOut, playable, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

const spoken = (page, text) => page.locator("#speech").getByText(text).first().waitFor({ state: "attached" });
const turn = (page) => sees(page, /Your turn|wins?$|A draw/);

test("a whole game with script never loads another page, and enters the records", async (t) => {
  const page = await site.visitor(t, "/?difficulty=easy");
  await page.evaluate(() => (window.sameDocument = true));
  await playOut(page);
  assert.ok(await page.evaluate(() => window.sameDocument));
  assert.match(page.url(), /\/games\/[-0-9a-f]{36}\?opponent=computer&difficulty=easy&side=black$/);
  assert.deepEqual((await page.locator(".tally dd").allTextContents()).sort(), ["0", "0", "1"]);
  assert.equal(await page.locator("#undo:enabled").count(), 0);
  await control(page, "Skip to the content").press("Enter");
  await control(page, "Play again").click();
  await page.locator(".home").waitFor();
  await page.goBack();
  await page.locator(".result").waitFor();
});

test("a whole game by keyboard alone, spoken, with the focus never lost", async (t) => {
  const page = await site.visitor(t, "/", { reducedMotion: "reduce" });
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  while (!(await focused(page)).startsWith("d3")) await keys("Tab");
  assert.equal(await focused(page), "d3, empty, legal move");
  const grid = page.getByRole("grid");
  assert.equal(await grid.getByRole("row").count(), 8);
  assert.equal(await grid.getByRole("gridcell").count(), 64);
  assert.equal(await grid.getByRole("rowheader").count(), 0);
  await keys("End");
  assert.equal(await focused(page), "h3, empty, not legal");
  await keys("Enter");
  await spoken(page, "a move must flip a disc");
  await keys("Tab");
  assert.equal(await focused(page), "typed");
  await keys("Shift+Tab");
  let moves = 0;
  await playOut(page, async (_, square) => {
    const column = square.charCodeAt(0) - 97;
    const row = square[1] - 1;
    await keys("Control+Home", ...Array(column).fill("ArrowRight"), ...Array(row).fill("ArrowDown"), moves++ % 2 ? "Enter" : " ");
    await spoken(page, new RegExp(`Black played ${square}, flipping [a-h]\\d.*(Black \\d+, White \\d+\\. Your turn|wins?\\.|A draw)`));
    assert.ok((await focused(page)).startsWith(`${square}, `));
  });
});

test("the field for a typed move is described by the legal moves, while hints are on", async (t) => {
  const page = await site.visitor(t, "/?opponent=local", { blockScript: true });
  const description = async () => page.locator(`#${await page.getByLabel("Type a move").getAttribute("aria-describedby")}`).textContent();
  await play(page, "f5");
  assert.equal(await description(), "Legal moves: f4, d6 and f6.");
  await fromMore(page, "#hints");
  await page.locator(".board:not(.hints)").waitFor();
  assert.equal(await description(), "");
});

test("shortcuts work, but not while typing", async (t) => {
  const page = await site.visitor(t, "/");
  await play(page, "f5");
  await page.keyboard.press("p");
  await sees(page, "The board is covered");
  assert.equal(await focused(page), "resume");
  await page.keyboard.press("P");
  await turn(page);
  await page.keyboard.press("h");
  await page.locator(".board:not(.hints)").waitFor();
  await page.getByLabel("Type a move").pressSequentially("hp");
  await page.keyboard.press("Enter");
  await spoken(page, "That is not a square");
  assert.equal(await page.getByLabel("Type a move").inputValue(), "hp");
  assert.equal(await page.locator(".board.hints, #cover").count(), 0);
  await cell(page, "a1").focus();
  await page.keyboard.press("Meta+z");
  await spoken(page, "Taken back to move 1.");
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`your disc lands before the server answers, with motion ${reducedMotion}`, async (t) => {
    const page = await site.visitor(t, "/", { reducedMotion });
    const held = new Promise((hold) => page.route("**/games", hold));
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.hasAnimated = false;
      Element.prototype.animate = function (...how) {
        window.hasAnimated = true;
        return animate.apply(this, how);
      };
      const realTimeout = setTimeout;
      window.delays = [];
      window.setTimeout = (job, delay, ...rest) => window.delays.push(delay) && realTimeout(job, delay, ...rest);
    });
    await cell(page, "f5").dblclick();
    await sees(page, "The computer is thinking");
    assert.equal(await page.locator(".board .black").count(), 4);
    await (await held).continue();
    await movesShown(page, 2);
    assert.equal(await page.locator(".moves li, #notice, #refusal").count(), 2);
    const outline = await page.locator(".flipped").first().evaluate((square) => getComputedStyle(square, "::before").outlineStyle);
    const seen = await page.evaluate(() => [window.hasAnimated, window.delays.includes(400)]);
    assert.deepEqual([outline, ...seen], reducedMotion === "reduce" ? ["dotted", false, false] : ["none", true, true]);
  });
}

for (const javaScriptEnabled of [true, false]) {
  test(`tap to confirm previews the flips, with script ${javaScriptEnabled}`, async (t) => {
    const page = await site.visitor(t, "/settings", { javaScriptEnabled, viewport: PHONE });
    await page.getByRole("switch", { name: "Tap to confirm" }).click();
    await page.locator("#confirm[aria-checked=true]").waitFor();
    await page.goto("/?opponent=local");
    for (const square of ["d3", "f5"]) {
      await cell(page, square).click();
      await sees(page, `${square} would flip`);
    }
    assert.equal(await page.locator(".would-flip, .moves li").count(), 1);
    await play(page, "f5");
    await cell(page, "d6").click();
    await control(page, "Play d6").click();
    await movesShown(page, 2);
  });

  test(`a game is finished, reviewed, tried again and imported, with script ${javaScriptEnabled}`, async (t) => {
    const page = await site.visitor(t, "/?opponent=local", { javaScriptEnabled });
    await playAll(page, WIPEOUT);
    await control(page, "Review").click();
    await page.locator("#graph a").nth(7).click();
    await page.getByRole("heading", { name: "Move 8: White f5" }).waitFor();
    assert.equal(await page.locator(".board .best").count(), 0);
    await control(page, "Show the better move").click();
    const better = (await page.locator(".best i").getAttribute("aria-label")).slice(0, 2);
    await fromMore(page, "#exports summary");
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#exports [href$=sgf]").click()]);
    await page.locator("#more > summary").click();
    await control(page, "Find a better move").click();
    await playable(page, "f5").click();
    await sees(page, "Not that one");
    await control(page, "Try again").click();
    await playable(page, better).click();
    await sees(page, "is the best move");

    await page.goto("/import");
    await page.getByLabel("Or choose files").setInputFiles(await download.path());
    await page.getByRole("button", { name: "Import" }).click();
    await page.locator("#graph").waitFor();
    assert.ok(page.url().includes(WIPEOUT));
  });
}

test("the analysis board steps with the arrow keys, branches, and starts a game", async (t) => {
  const page = await site.visitor(t, "/analysis?moves=f5d6c3");
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/at=2/);
  await playable(page, "c5").click();
  await page.waitForURL(/moves=f5d6c5&tree=f5d6c3.2c5$/);
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/moves=f5d6c5&at=2&tree/);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/moves=f5d6c5&tree/);
  await control(page, "Play from here").click();
  await play(page, "f4");
  await movesShown(page, 5);
});
