// The site on a static host.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as web from "./support.js";

test("Quick Play runs, and a changed setting survives a reload", async (t) => {
  const link = await web.startStaticHost(t);
  const page = await web.openTab(t, { deviceScaleFactor: 2 });
  /** @type {string[]} */
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(link);
  await web.gameShown(page);
  await web.press(page, "Escape");
  await page.screenshot({ path: `${web.pictures}/menu.png` });
  // Up from the top is the bottom row, which starts with Settings.
  await web.press(page, "ArrowUp", "Enter", "Escape", "ArrowDown");
  await web.press(page, "Enter");
  await sleep(6000);
  await web.press(page, "F3");
  const settings = async () => (await web.fileInPage(page, web.settingsFile)).toString();
  await web.eventually(async () => (await settings()).includes("net_graph = true"));
  await page.screenshot({ path: `${web.pictures}/quick-play.png` });

  await page.reload();
  await web.gameShown(page);
  assert.match(await settings(), /net_graph = true/);
  const pixels = () => page.locator("canvas").evaluate((canvas) => canvas.getAttribute("width"));
  assert.equal(await pixels(), "1280");
  await page.setViewportSize({ width: 500, height: 400 });
  await web.eventually(async () => (await pixels()) === "1000");

  assert.deepEqual(
    asked.filter((url) => !url.startsWith(link)),
    [],
  );
  const bytes = (/** @type {string[]} */ names) =>
    names.reduce((sum, name) => sum + fs.statSync(`${web.site}/${name}`).size, 0);
  const all = fs.readdirSync(web.site);
  const early = all.filter((name) => !["fonts.pack", "licences.txt"].includes(name));
  t.diagnostic(`The site has ${bytes(all)} bytes, of which ${bytes(early)} come before the menu`);
  assert.ok(bytes(all) <= 12e6 && bytes(early) <= 5e6);
});

test("The menu's Full Screen button fills the screen, and leaves it again", async (t) => {
  const link = await web.startStaticHost(t);
  const page = await web.openTab(t);
  await page.goto(link);
  await web.gameShown(page);
  const filled = () => page.evaluate(() => document.fullscreenElement !== null);
  assert.equal(await filled(), false);
  await web.press(page, "Escape", "ArrowUp", "ArrowRight", "Enter");
  await web.eventually(filled);
  await page.screenshot({ path: `${web.pictures}/full-screen.png` });
  await web.press(page, "Enter");
  await web.eventually(async () => !(await filled()));
});

test("In another site's iframe, the game gets the keys, both buttons and the wheel", async (t) => {
  const link = await web.startStaticHost(t);
  const page = await web.openTab(t, { viewport: { width: 700, height: 450 } });
  await web.presetSettings(page, web.recording);
  await page.goto(`${link}frame`);
  const frame = await web.eventually(() => page.frames()[1]);
  await web.gameShown(frame);
  await frame.evaluate(() => {
    for (const kind of ["keydown", "contextmenu", "wheel"]) {
      addEventListener(kind, (event) => {
        if (!event.defaultPrevented) document.title = `the browser took a ${kind}`;
      });
    }
  });
  await web.eventually(async () => {
    await page.mouse.click(330, 120, { delay: 200 });
    await page.mouse.click(330, 120, { button: "right", delay: 400 });
    await page.mouse.wheel(0, 100);
    for (const key of ["Space", "Tab"]) await page.keyboard.press(key, { delay: 200 });
    const seen = await web.seenByPage(t, frame);
    return seen && seen.jumpers > 0 && seen.players[0].shots > 0 && seen.players[0].hooks > 0;
  });
  assert.equal(await frame.title(), "Ropeburn");
});

test("Every mode plays with its bots, and a dropped map opens", async (t) => {
  const link = await web.startStaticHost(t);
  const page = await web.openTab(t);
  await web.presetSettings(page, web.recording);
  const matches = ["tdm&map=tower", "ctf&map=skyway", "rounds&map=shrine", "outbreak&map=foundry"];
  for (const match of [...matches, "race&map=footwork"]) {
    await page.goto(`${link}?bots=7&mode=${match}`);
    await web.gameShown(page);
    const title = match.split("=")[1];
    await web.eventually(async () => {
      const seen = await web.seenByPage(t, page);
      return seen?.map.toLowerCase().startsWith(title) && seen.runners >= 2;
    });
    await page.screenshot({ path: `${web.pictures}/${match.split("&")[0]}.png` });
  }

  const map = fs.readFileSync(`${web.root}/maps/kit/starter.tmx`, "utf8");
  await web.drop(page, "моя карта.tmx", map.replace(/(name="title" value=")[^"]*/, "$1Dropped"));
  await web.eventually(async () => (await web.seenByPage(t, page))?.map === "Dropped");

  // While a replay is watched, the match that was being recorded has ended.
  await web.drop(page, "fight.rbr", fs.readFileSync(`${web.root}/assets/backdrop.rbr`));
  await web.eventually(async () => (await web.seenByPage(t, page))?.cut_short === false);
  await sleep(2000);
  await page.screenshot({ path: `${web.pictures}/dropped-replay.png` });
});

test("A gamepad starts the ladder and plays, and a hidden tab pauses the match", async (t) => {
  const link = await web.startStaticHost(t);
  const page = await web.openTab(t);
  await web.presetSettings(page, web.recording);
  await page.goto(link);
  await web.gameShown(page);
  const hold = await web.plugInGamepad(page);
  const [a, b, down, right] = [0, 1, 13, 15];
  for (const button of [b, down, a, a, a]) await hold(button);
  await page.screenshot({ path: `${web.pictures}/ladder.png` });
  await web.eventually(async () => {
    await hold(a);
    await hold(right);
    const seen = await web.seenByPage(t, page);
    return seen?.players.length === 2 && seen.jumpers === 2;
  });

  const ticks = async () => (await web.seenByPage(t, page))?.ticks ?? NaN;
  await web.hideTab(page, 60);
  await sleep(1000);
  const before = await ticks();
  await sleep(5000);
  assert.equal(await ticks(), before);
});

test("What the browser lacks or loses gets a plain message", async (t) => {
  const link = await web.startStaticHost(t);
  const context = (await web.openTab(t)).context();
  /** @type {[string, RegExp][]} */
  const faults = [
    ["delete window.WebAssembly", /needs WebAssembly/],
    ["HTMLCanvasElement.prototype.getContext = () => null", /needs WebGL/],
    [
      "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
      /storage/,
    ],
    [
      "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
      /storage/,
    ],
  ];
  for (const [script, message] of faults) {
    const page = await context.newPage();
    await page.addInitScript(script);
    await page.goto(link);
    await page.getByText(message).waitFor();
    if (message.source === "storage") await web.gameShown(page);
    await page.close();
  }

  const page = await context.newPage();
  const cut = fs.readFileSync(`${web.site}/files.pack`).subarray(0, 100_000);
  await page.route("**/files.pack", (route) => route.fulfill({ body: cut }));
  await page.goto(link);
  await page.getByText("files.pack did not arrive whole").waitFor();
  await page.screenshot({ path: `${web.pictures}/failed-download.png` });
  await page.unrouteAll();
  await page.goto(`${link}?map=<b>nowhere`);
  await page.getByText("<b>nowhere").waitFor();
});
