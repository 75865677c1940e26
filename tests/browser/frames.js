// Measures the frames of a whole game on a slowed phone: `node frames.js [SLOWDOWN]`.
// It plays the same game at full speed too, as a peer in the same run.

import { Site, TALL_PHONE } from "./harness.js";

const SLOWDOWN = Number(process.argv[2] ?? 4);
const GAME = "c4e3f2c6d6c5b4e2b6c3c2a4a3b5a5b3b2a6a7a1a2a8d2d3e6e1c1f1g2g1h1h2c7b7c8b8d1b1d8d7f6e7f5e8f7f4f8g5h5g6h6g7h8h4h3g8g3f3h7g4";
/** In milliseconds: a little longer than the longest ripple, and a little shorter than the shortest. */
const BETWEEN_MOVES = 800;
const RIPPLE = 300;

/** Runs in the page. Gives, for each move, the longest that the page's own thread was busy. */
async function playAndMark([squares, pause]) {
  const frame = () => new Promise((drawn) => requestAnimationFrame(drawn));
  const stalls = [];
  for (const square of squares) {
    let last = await frame();
    const tapped = performance.mark("tap").startTime;
    document.querySelector(`.board [value="${square}"]`).click();
    let longest = 0;
    while (performance.now() < tapped + pause) {
      const now = await frame();
      longest = Math.max(longest, now - last);
      last = now;
    }
    stalls.push(longest);
  }
  return stalls;
}

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

const site = await Site.start();
try {
  for (const rate of [SLOWDOWN, 1]) {
    const page = await site.visitor({ after() {} }, "/?opponent=local", { viewport: TALL_PHONE });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    await site.browser.startTracing(page, { categories: ["viz", "blink.user_timing"] });
    const stalls = await page.evaluate(playAndMark, [GAME.match(/../g), BETWEEN_MOVES]);
    const { traceEvents } = JSON.parse(await site.browser.stopTracing());
    const times = (name) => traceEvents.filter((event) => event.name === name).map(({ ts }) => ts / 1000).sort((a, b) => a - b);
    const drawn = times("Display::DrawAndSwap");
    const firsts = times("tap").map((tap) => [tap, drawn.find((time) => time > tap)]);
    const rates = firsts.map(([, first]) => (drawn.filter((time) => time > first && time <= first + RIPPLE).length * 1000) / RIPPLE);
    const answer = median(firsts.map(([tap, first]) => first - tap));
    console.log(`slowed ${rate} times: ${median(rates).toFixed(0)} frames a second, ${answer.toFixed(0)} ms to the first, busy for ${median(stalls).toFixed(0)} ms`);
    await page.context().close();
  }
} finally {
  await site.stop();
}
