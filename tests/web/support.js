// Chromium, servers and desktop clients for the tests of the site. Everything binds loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** @typedef {import("node:test").TestContext} Test */
/** @typedef {import("playwright-core").Page} Page */

export const root = path.resolve(import.meta.dirname, "../..");
export const site = `${root}/build-web/site`;
/** Screenshots are left here, to be looked at. */
export const pictures = `${root}/build-web/screenshots`;
export const settingsFile = "/home/web_user/.config/ropeburn/settings.toml";
export const dataFolder = "/home/web_user/.local/share/ropeburn";

/** @param {Test} test */
export function scratchFolder(test) {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/ropeburn-web-`);
  test.after(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * Asks until the answer is truthy, and returns it.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function eventually(ask) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`this never came true: ${ask}`);
}

/**
 * Runs a program until the test ends, and gathers what it prints.
 * @param {Test} test
 * @param {string[]} command
 * @param {Record<string, string>} [variables]
 */
export function run(test, [program, ...flags], variables = {}) {
  const home = fs.mkdtempSync(`${os.tmpdir()}/ropeburn-web-`);
  const folders = { XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const child = spawn(program, flags, { env: { ...process.env, ...folders, ...variables } });
  const running = { child, output: "", ended: once(child, "exit") };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => (running.output += text));
  }
  test.after(async () => {
    child.kill();
    await running.ended;
    fs.rmSync(home, { recursive: true, force: true });
  });
  return running;
}

/**
 * @param {Test} test
 * @param {string[]} flags
 */
export async function startServer(test, flags) {
  const ports = ["--bind", "127.0.0.1", "--port", "0", "--web-port", "0"];
  const server = run(test, [`${root}/build/bin/ropeburn-server`, ...ports, ...flags]);
  const [, address] = await eventually(() => server.output.match(/^listening on (.*)/m));
  const [, link] = await eventually(() => server.output.match(/serving the web on (.*)/));
  return Object.assign(server, { address, link });
}

/**
 * A static host that sends no header but a file's type. `/frame` holds the game in an iframe.
 * @param {Test} test
 */
export async function startStaticHost(test) {
  /** @type {Record<string, string>} */
  const types = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const host = http.createServer((request, response) => {
    const name = path.basename(request.url?.split("?")[0] ?? "") || "index.html";
    if (name === "frame") {
      const source = `http://localhost:${request.socket.localPort}/?map=shrine&bots=0`;
      response.end(
        `<html><p style="height: 40px"></p><iframe src="${source}" width=640 height=360>`,
      );
    } else if (fs.existsSync(`${site}/${name}`)) {
      response.setHeader("Content-Type", types[path.extname(name)] ?? "text/html");
      response.end(fs.readFileSync(`${site}/${name}`));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  test.after(() => host.close().closeAllConnections());
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (host.address()).port}/`;
}

/**
 * @param {Test} test
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function openTab(test, options = {}) {
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  test.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  context.setDefaultTimeout(90_000);
  return context.newPage();
}

/**
 * Has the game start with these settings.
 * @param {Page} page
 * @param {string} settings
 */
export function presetSettings(page, settings) {
  const intercept = (/** @type {string[]} */ [file, text]) =>
    Object.defineProperty(window, "ropeburn", {
      configurable: true,
      set(/** @type {Game} */ game) {
        const start = game.callMain;
        game.callMain = (flags) => (game.FS.writeFile(file, text), start(flags));
        Object.defineProperty(window, "ropeburn", { value: game });
      },
    });
  return page.addInitScript(intercept, [settingsFile, settings]);
}

/** @param {Page | import("playwright-core").Frame} page */
export function gameShown(page) {
  return page.waitForSelector("#cover", { state: "hidden" });
}

/**
 * Presses each key for some frames, however slowly they are drawn.
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  const frames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  for (const key of keys) {
    await page.keyboard.down(key);
    await frames();
    await page.keyboard.up(key);
    await frames();
  }
}

/**
 * Playwright's tabs are never really hidden, so this takes away what a browser would.
 * @param {Page} page
 * @param {number} seconds
 */
export function hideTab(page, seconds) {
  return page.evaluate((milliseconds) => {
    const frames = window.requestAnimationFrame;
    /** @type {FrameRequestCallback[]} */
    const held = [];
    window.requestAnimationFrame = (callback) => held.push(callback);
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    setTimeout(() => {
      Reflect.deleteProperty(document, "hidden");
      window.requestAnimationFrame = frames;
      held.forEach((callback) => frames(callback));
    }, milliseconds);
  }, seconds * 1000);
}

/**
 * Imitates a standard gamepad, and returns a function that holds one of its buttons for a moment.
 * @param {Page} page
 */
export async function plugInGamepad(page) {
  const pad = await page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const state = { connected: true, timestamp: 1, axes: [0, 0, 0, 0], buttons };
    const gamepad = { id: "Standard Gamepad", index: 0, mapping: "standard", ...state };
    Object.assign(navigator, { getGamepads: () => [gamepad] });
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    return gamepad;
  });
  return (/** @type {number} */ button) =>
    pad.evaluate(async (gamepad, index) => {
      for (const value of [0, 1, 0]) {
        gamepad.buttons[index] = { pressed: value > 0, value };
        ++gamepad.timestamp;
        for (let frame = 0; frame < 5; ++frame) await new Promise(requestAnimationFrame);
      }
    }, button);
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string | Buffer} content
 */
export function drop(page, name, content) {
  const file = { name, bytes: [...Buffer.from(content)] };
  return page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(dropped.bytes)], dropped.name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, file);
}

/**
 * A file of the game in the page, or the last in a folder; empty when there is none.
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} place
 */
export async function fileInPage(page, place) {
  const bytes = await page.evaluate((wanted) => {
    const files = window.ropeburn?.FS;
    if (!files?.analyzePath(wanted).exists) return [];
    const name = wanted.endsWith("/") ? files.readdir(wanted).sort().at(-1) : "";
    return name === ".." ? [] : [...files.readFile(wanted + name)];
  }, place);
  return Buffer.from(bytes);
}

/**
 * What a client saw, going by the replay that it recorded.
 * @param {Test} test
 * @param {Buffer} replay
 */
export function seenIn(test, replay) {
  const folder = scratchFolder(test);
  fs.writeFileSync(`${folder}/seen.rbr`, replay);
  const flags = ["replay", `${folder}/seen.rbr`, "--json", "--trace", `${folder}/trace.csv`];
  /** @type {{map: string, ticks: number, cut_short: boolean, players: {name: string, hooks: number, shots: number}[], chat: {name: string, text: string}[]}} */
  const report = JSON.parse(execFileSync(`${root}/build/bin/ropeburn-tool`, flags).toString());
  const rows = fs.readFileSync(`${folder}/trace.csv`, "utf8").trim().split("\n").slice(1);
  const living = rows.map((row) => row.split(",").map(Number)).filter(([, , alive]) => alive);
  const seats = [...new Set(living.map(([, seat]) => seat))];
  /** How many players have been at places over a tile apart in that column. */
  const movers = (/** @type {number} */ column) =>
    seats.filter((seat) => {
      const places = living.filter((row) => row[1] === seat).map((row) => row[column]);
      return Math.max(...places) - Math.min(...places) > 1;
    }).length;
  return { ...report, runners: movers(3), jumpers: movers(4) };
}

/**
 * The same for a page that is recording; null until it has written some of the match.
 * @param {Test} test
 * @param {Page | import("playwright-core").Frame} page
 */
export async function seenByPage(test, page) {
  const replay = await fileInPage(page, `${dataFolder}/replays/`);
  const seen = replay.length > 0 ? seenIn(test, replay) : null;
  return seen?.ticks ? seen : null;
}

export const recording = "version = 1\n[game]\nrecord_replays = true\n";
