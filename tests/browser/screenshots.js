// Saves a picture of every page: `node screenshots.js FOLDER [SIZE…]`, such as `/tmp/pictures 390x760`.
// `THEME`, `LOCALE` and `SCHEME` choose the look.

import { join } from "node:path";
import { Site } from "./harness.js";
import { tour } from "./tour.js";

const [folder, ...asked] = process.argv.slice(2);
const sizes = asked.length ? asked : ["360x640", "390x760", "667x375", "1280x800"];
const { THEME = "ink", LOCALE = "en", SCHEME = "light" } = process.env;

const site = await Site.start();
const cleanUps = [];
try {
  const options = { preferences: `theme-${THEME}`, locale: LOCALE, colorScheme: SCHEME };
  await tour(site, { after: (job) => cleanUps.push(job) }, options, async (name, page) => {
    for (const size of sizes) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      await page.screenshot({ path: join(folder, size, `${name}.png`), animations: "disabled" });
    }
  });
  for (const cleanUp of cleanUps) await cleanUp();
} finally {
  await site.stop();
}
