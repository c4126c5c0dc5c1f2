// Prints the processor time that the page takes for a frame of a 16-bot match, server included.
// Run it with `node --test`, on an idle machine.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as web from "./support.js";

const targetMilliseconds = 6;

for (const map of ["foundry", "tower", "canopy"]) {
  test(`A frame on ${map}`, async (t) => {
    const link = await web.startStaticHost(t);
    const page = await web.openTab(t, { viewport: { width: 1280, height: 720 } });
    // With no graphics card, filling pixels would allow only a few frames a second, each with many
    // ticks. So every call is made, but nothing is filled.
    await page.addInitScript(() => {
      const calls = WebGLRenderingContext.prototype;
      const draw = calls.drawArrays;
      calls.drawArrays = function (mode, first) {
        draw.call(this, mode, first, 0);
      };
    });
    await page.goto(`${link}?map=${map}&bots=16&skill=5`);
    await web.gameShown(page);
    // The crawl and the painting of the ground are done in these first seconds.
    const longest = await page.evaluate(async () => {
      let most = 0;
      for (const end = performance.now() + 8000; performance.now() < end;) {
        const began = performance.now();
        await new Promise(requestAnimationFrame);
        most = Math.max(most, performance.now() - began);
      }
      return most;
    });
    t.diagnostic(`The longest frame while the map was prepared took ${longest.toFixed(0)} ms`);
    await page.keyboard.press("Space");
    const browser = await page.context().newCDPSession(page);
    await browser.send("Performance.enable", { timeDomain: "threadTicks" });
    const scriptSeconds = async () => {
      const { metrics } = await browser.send("Performance.getMetrics");
      return metrics.find((metric) => metric.name === "ScriptDuration")?.value ?? NaN;
    };
    const before = await scriptSeconds();
    const seconds = 15;
    const frames = await page.evaluate(async (milliseconds) => {
      let count = 0;
      for (const end = performance.now() + milliseconds; performance.now() < end; ++count) {
        await new Promise(requestAnimationFrame);
      }
      return count;
    }, seconds * 1000);
    const cost = (1000 * ((await scriptSeconds()) - before)) / frames;
    t.diagnostic(`${cost.toFixed(2)} ms, at ${(frames / seconds).toFixed(0)} frames a second`);
    assert.ok(cost < targetMilliseconds);
  });
}
