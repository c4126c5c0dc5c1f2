// The site, served by ropeburn-server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as web from "./support.js";

const calmMatch = ["--map", "tests/fixtures/open_arena.tmx", "--fill", "0", "--countdown", "0"];
const smallWindow = "[video]\nwidth = 640\nheight = 360\nmax_fps = 30\n";

/**
 * Starts the installed game on a display of its own.
 * @param {web.Test} t
 * @param {string} name
 * @param {string[]} command
 * @param {string} folder Where it keeps its settings and replays.
 * @param {Record<string, string>} variables
 */
async function startDesktopClient(t, name, command, folder, variables) {
  const screen = web.run(t, ["Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24"]);
  const [, number] = await web.eventually(() => screen.output.match(/^(\d+)\n/m));
  const env = { ...variables, DISPLAY: `:${number}`, SDL_AUDIODRIVER: "dummy" };
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(`${folder}/replays`, { recursive: true });
  fs.writeFileSync(`${folder}/settings.toml`, web.recording + smallWindow);
  web.run(t, [...command, "--name", name], env);
  const replay = await web.eventually(() =>
    fs.readdirSync(`${folder}/replays`).find((file) => file.endsWith(".rbr")),
  );
  const xdotool = (/** @type {string} */ script) =>
    execFileSync("xdotool", script.split(" "), { env: { ...process.env, ...env } });
  xdotool("search --name ^Ropeburn$ windowfocus mousemove 300 200");
  return {
    run: () => xdotool("keydown a sleep 0.6 keyup a keydown d sleep 0.6 keyup d"),
    type: () => xdotool(`key t sleep 1 type from-${name}`),
    send: () => xdotool("key Return sleep 1 key F12"),
    seen: () => web.seenIn(t, fs.readFileSync(`${folder}/replays/${replay}`)),
    screenshots: `${folder}/screenshots`,
  };
}

test("A browser, Linux and Windows see each other move and chat in one match", async (t) => {
  const server = await web.startServer(t, calmMatch);
  const page = await web.openTab(t);
  await web.presetSettings(page, web.recording);
  const began = Date.now();
  await page.goto(`${server.link}?name=Browser`);
  await web.eventually(
    async () => (await web.fileInPage(page, `${web.dataFolder}/replays/`)).length,
  );
  const seconds = (Date.now() - began) / 1000;
  t.diagnostic(`Playing ${seconds} s after opening the link`);

  const home = web.scratchFolder(t);
  const wine = `${web.root}/build-windows/wine`;
  const user = process.env.USER ?? execFileSync("id", ["-un"]).toString().trim();
  const clients = {
    Linux: await startDesktopClient(
      t,
      "Linux",
      [`${web.root}/build/bin/ropeburn`, server.link],
      `${home}/ropeburn`,
      { XDG_CONFIG_HOME: home, XDG_DATA_HOME: home },
    ),
    Windows: await startDesktopClient(
      t,
      "Windows",
      ["wine", `${web.root}/build-windows/bin/ropeburn.exe`, `ropeburn://${server.address}`],
      `${wine}/drive_c/users/${user}/AppData/Roaming/ropeburn`,
      { WINEPREFIX: wine, WINEDEBUG: "-all" },
    ),
  };
  const views = [() => web.seenByPage(t, page), clients.Linux.seen, clients.Windows.seen];
  // A client that is still painting the map can miss a whole press, so all run until all are seen.
  await web.eventually(async () => {
    for (const key of ["a", "d"]) await page.keyboard.press(key, { delay: 1000 });
    for (const client of Object.values(clients)) client.run();
    const seen = await Promise.all(views.map((view) => view()));
    return seen.every((each) => each?.runners === 3);
  });
  await web.press(page, "t");
  await page.keyboard.type("from-Browser");
  await web.press(page, "Enter");
  for (const client of Object.values(clients)) {
    client.type();
    client.send();
  }
  await page.screenshot({ path: `${web.pictures}/together-browser.png` });

  const lines = ["from-Browser", "from-Linux", "from-Windows"];
  for (const seen of views) {
    await web.eventually(async () => (await seen())?.chat.length === lines.length);
    assert.deepEqual((await seen())?.chat.map((line) => line.text).sort(), lines);
  }
  for (const [name, { screenshots }] of Object.entries(clients)) {
    fs.copyFileSync(
      `${screenshots}/${fs.readdirSync(screenshots)[0]}`,
      `${web.pictures}/together-${name}.png`,
    );
  }
  assert.ok(seconds <= 10);
});

test("A hidden tab keeps its seat, by IPv6, and a lost socket leaves the menu", async (t) => {
  const server = await web.startServer(t, calmMatch);
  const page = await web.openTab(t);
  await page.goto(server.link.replace("127.0.0.1", "[::1]"));
  await web.eventually(() => server.output.includes("joined"));
  await web.hideTab(page, 70);
  await sleep(73_000);
  assert.doesNotMatch(server.output, / left/);

  server.child.kill("SIGKILL");
  await sleep(3000);
  await page.screenshot({ path: `${web.pictures}/lost-socket.png` });
  assert.ok(await page.locator("#cover").isHidden());
});

test("Behind Caddy it plays over wss:, and a ban falls on the client and not the proxy", async (t) => {
  // All is on loopback, so Caddy is told to report a client elsewhere.
  const server = await web.startServer(t, [...calmMatch, "--web-proxies", "127.0.0.1"]);
  const spare = net.createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = /** @type {net.AddressInfo} */ (spare.address());
  await once(spare.close(), "close");
  const config = `${web.scratchFolder(t)}/Caddyfile`;
  fs.writeFileSync(
    config,
    `{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}
    localhost:${port} {
      bind 127.0.0.1
      tls internal
      handle_path /play/* {
        reverse_proxy ${new URL(server.link).host} {
          header_up X-Forwarded-For 192.0.2.7
        }
      }
    }`,
  );
  const caddy = web.run(t, ["caddy", "run", "--config", config]);
  await web.eventually(() => caddy.output.includes("certificate obtained"));

  const page = await web.openTab(t, { ignoreHTTPSErrors: true });
  const socket = page.waitForEvent("websocket");
  await page.goto(`https://localhost:${port}/play/`);
  assert.equal((await socket).url(), `wss://localhost:${port}/play/socket`);
  await web.eventually(() => /joined.*192\.0\.2\.7|192\.0\.2\.7.*joined/.test(server.output));
  server.child.stdin.write("ban Player\n");
  await web.eventually(() => server.output.includes("banned 192.0.2.7"));
});
