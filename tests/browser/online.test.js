import assert from "node:assert/strict";
import { after, test } from "node:test";
import { WIPEOUT, Site, control, fromMore, movesShown, play, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

test("two players and a spectator finish a timed game across a restart, on plain HTTP", async (t) => {
  const { maker, guest, link } = await site.pair(t, "&clock=300+3", {}, { javaScriptEnabled: false });
  const spectator = await site.visitor(t, link);
  assert.equal(await maker.evaluate(() => isSecureContext), false);
  await sees(guest, "<b>黒");
  assert.equal(await maker.locator("#view a[href*=analysis]").count(), 0);
  for (const [index, square] of WIPEOUT.match(/../g).entries()) {
    if (index === 3) {
      await sees(guest, "Your turn");
      await site.kill();
      await maker.locator("#offline").waitFor();
      await site.serve();
      await maker.locator("#offline").waitFor({ state: "detached" });
    }
    await play(index % 2 ? guest : maker, square);
    await movesShown(spectator, index + 1);
  }
  await Promise.all([sees(maker, "You win"), sees(guest, "Black wins"), sees(spectator, "Black wins")]);
  await control(maker, "Rematch").click();
  await sees(maker, "You have asked for a rematch");
  await control(guest, "Rematch").click();
  await Promise.all([sees(guest, "Your turn, Black"), sees(maker, "Waiting for Black")]);
  await sees(maker, /Series:.*0,\s+You 1/);
});

test("clocks tick, offers arrive, and an absent opponent is shown", async (t) => {
  const { maker, guest } = await site.pair(t, "&clock=60+0");
  await play(maker, "f5");
  await play(guest, "d6");
  await guest.locator(".clock[data-running]", { hasText: /0:5/ }).waitFor();
  await control(guest, "Take back").click();
  await control(maker, "Accept").click();
  await sees(guest, "Your turn");
  await maker.goto("/guide");
  await sees(guest, "Black is away");
  await play(guest, "f6");
  await maker.goBack();
  await sees(maker, "White played f6");
  await guest.locator("#view").getByText("Black is away").waitFor({ state: "detached" });
});

test("the opponent's move leaves the hints and a question as they were", async (t) => {
  const { maker, guest } = await site.pair(t);
  await play(maker, "f5");
  await play(guest, "d6");
  await fromMore(guest, "#hints");
  await guest.locator(".board:not(.hints)").waitFor();
  await fromMore(guest, "#resign");
  await guest.locator("#resign-now").focus();
  await play(maker, "c3");
  await sees(guest, "Your turn");
  assert.equal(await guest.locator(".board.hints").count(), 0);
  await guest.keyboard.press("Enter");
  await sees(maker, "You win");
});

test("a spectator of a game that is deleted is told so", async (t) => {
  const owner = await site.visitor(t, "/");
  await play(owner, "f5");
  const spectator = await site.visitor(t, owner.url());
  await owner.evaluate(() => fetch("/settings/forget", { method: "POST" }));
  await spectator.getByRole("heading", { name: "No such game" }).waitFor();
});

test("ten tabs leave connections free, and each still learns of its turn", async (t) => {
  const { maker, guest, link } = await site.pair(t);
  const tabs = [guest];
  while (tabs.length < 10) {
    tabs.push(await guest.context().newPage());
    await tabs.at(-1).goto(link);
  }
  await play(maker, "f5");
  for (const tab of tabs) await tab.waitForFunction(() => document.title.startsWith("Your turn"), null, { polling: 100 });
  assert.equal(await guest.locator("#offline").count() + await maker.getByText("is away").count(), 0);
  await play(guest, "d6");
  await movesShown(maker, 2);
});

test("the link is copied without the clipboard API", async (t) => {
  const maker = await site.visitor(t, "/?difficulty=hard");
  await maker.locator("#setup summary").click();
  await control(maker, "Copy").click();
  await maker.getByLabel("Type a move").evaluate((input) => input.removeAttribute("maxlength"));
  await maker.getByLabel("Type a move").press("Control+v");
  assert.equal(await maker.getByLabel("Type a move").inputValue(), `${site.url}/?opponent=computer&difficulty=hard&side=black`);
});
