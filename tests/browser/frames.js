// Measures the frames of a whole game on a slowed phone: `node frames.js [SLOWDOWN]`.
// It plays the same game with reduced motion too, as a peer in the same run.

import { Site, TALL_PHONE } from "./harness.js";

const SLOWDOWN = Number(process.argv[2] ?? 4);
const GAME = "c4e3f2c6d6c5b4e2b6c3c2a4a3b5a5b3b2a6a7a1a2a8d2d3e6e1c1f1g2g1h1h2c7b7c8b8d1b1d8d7f6e7f5e8f7f4f8g5h5g6h6g7h8h4h3g8g3f3h7g4";
/** In milliseconds: a little longer than the longest ripple. */
const BETWEEN_MOVES = 650;

/** Runs in the page. Gives the time from each frame to the next, and the time that each tap takes. */
async function playAndTime([squares, pause]) {
  const gaps = [];
  const answers = [];
  const frame = () => new Promise((drawn) => requestAnimationFrame(drawn));
  for (const square of squares) {
    let last = await frame();
    const tapped = performance.now();
    document.querySelector(`.board [value="${square}"]`).click();
    answers.push(performance.now() - tapped);
    while (performance.now() < tapped + pause) {
      const now = await frame();
      gaps.push(now - last);
      last = now;
    }
  }
  return { gaps, answers };
}

const site = await Site.start();
try {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await site.visitor({ after() {} }, "/?opponent=local", { viewport: TALL_PHONE, reducedMotion });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const { gaps, answers } = await page.evaluate(playAndTime, [GAME.match(/../g), BETWEEN_MOVES]);
    const rate = (1000 * gaps.length) / gaps.reduce((a, b) => a + b);
    const late = gaps.filter((gap) => gap > 25).length;
    const median = answers.sort((a, b) => a - b)[answers.length >> 1];
    console.log(`${reducedMotion}: ${rate.toFixed(1)} frames a second, ${late} of ${gaps.length} late; a tap takes ${median.toFixed(1)} ms`);
    await page.context().close();
  }
} finally {
  await site.stop();
}
