import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, Site, WIPEOUT, assertAccessible, control, play, playAll, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

/** The width at which WCAG asks for no sideways scrolling. */
const NARROWEST = { width: 320, height: 568 };

const PAGES = [
  "/guide",
  "/settings",
  "/games/missing",
  "/?difficulty=unknown&side=white",
  "/analysis?moves=f5d6c3&at=2&stable=on",
  "/analysis/edit",
  `/analysis/review?moves=${WIPEOUT}&wait=1`,
  `/analysis/review?moves=${WIPEOUT}&try=8&square=f5`,
];

for (const theme of ["ink", "violet", "felt"]) {
  for (const blockScript of [false, true]) {
    test(`no page has an axe violation or scrolls sideways in ${theme}, with the script ${blockScript ? "blocked" : "loaded"}`, async (t) => {
      const viewport = blockScript === (theme === "violet") ? NARROWEST : DESKTOP;
      const options = { theme, blockScript, viewport, reducedMotion: "reduce" };
      const page = await site.visitor(t, "/?opponent=local&clock=600", options);
      const check = async (what, checked = page) => {
        await checked.waitForLoadState();
        await assertAccessible(checked, what);
        assert.ok(await checked.evaluate(() => document.documentElement.scrollWidth <= innerWidth), what);
      };
      const press = async (name, result) => {
        await control(page, name).click();
        await sees(page, result);
        await check(result);
      };
      await playAll(page, WIPEOUT.slice(0, 4));
      await press("Pause", "The board is covered");
      await press("Resume", "to move");
      await press("Resign", /Resign for (Black|Solid)/);
      await press("Yes, resign", "resigned");

      await page.goto("/?opponent=online&clock=300+3");
      await check("start");
      await page.getByLabel("Your name").fill("W".repeat(32));
      await page.getByLabel("list it in the lobby").check();
      await press("Start", "Send this link");
      const guest = await site.visitor(t, "/lobby", options);
      await check("lobby", guest);
      await guest.goto(page.url());
      await check("invitation", guest);
      await control(guest, "Join").click();
      await control(guest, "Offer draw").click();
      await sees(guest, "You have offered");
      await page.reload();
      await check("offer");
      await play(page, "f5");
      await check("waiting");

      for (const path of ["/games", ...PAGES]) {
        await page.goto(path);
        await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
        await check(path);
      }
      await page.goto("/import");
      await page.getByLabel("Paste it here").fill('[Event "a"]\n1. f5 d6 *\n\n[Event "b"]\n1. f5 a1 *');
      await control(page, "Import").click();
      await page.getByText("Pick one of 2 games").last().waitFor();
      await check("import");
    });
  }
}
