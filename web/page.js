// Loads the game, starts it, and asks it for frames. engine/platform/web has the game's side.
import { Downloads, unpack } from "./downloads.js";
import { openDroppedFiles } from "./drop.js";
import { shareInput } from "./input.js";
import { element, showFailure, showNotice } from "./messages.js";
import { mountStorage } from "./storage.js";

/** The flags of the game that a link may give, as in `?map=tower&bots=8`. */
const linkFlags = ["connect", "name", "map", "mode", "bots", "skill", "difficulty"];

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));

/** @returns {string} What this browser lacks; empty when it has everything. */
function missingFeature() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  if (typeof DecompressionStream !== "function") return "DecompressionStream";
  const graphics = document.createElement("canvas").getContext("webgl");
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  return graphics ? "" : "WebGL";
}

/**
 * @param {boolean} fromGameServer Whether a game's server sent this page, and not a static host.
 * @returns {string[]}
 */
function gameArguments(fromGameServer) {
  const query = new URLSearchParams(location.search);
  const given = linkFlags.filter((name) => query.get(name));
  const flags = given.map((name) => `--${name}=${query.get(name)}`);
  if (fromGameServer && given.every((name) => name === "name")) {
    flags.push(`--connect=${new URL(".", location.href)}`);
  }
  return flags;
}

function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => showNotice("The browser does not allow full screen here."));
}

/**
 * @param {Game} game
 * @param {string} path
 */
function download(game, path) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  URL.revokeObjectURL(link.href);
}

/** @param {Game} game */
function runFrames(game) {
  let running = true;
  /** @param {boolean} visible */
  const frame = (visible) => {
    if (!running) return;
    running = false; // It stays so if the game crashes.
    running = game._ropeburn_frame(visible) !== 0;
  };
  let drawnAt = performance.now();
  const draw = () => {
    frame(true);
    drawnAt = performance.now();
    if (!running) return;
    element("cover").hidden = true;
    requestAnimationFrame(draw);
  };
  requestAnimationFrame(draw);

  // A hidden tab, or an iframe that is scrolled away, gets no frames. Its own timers are slowed
  // down too, but a worker's are not.
  let checkedAt = performance.now();
  let missedChecks = 0;
  new Worker("timer.js").onmessage = () => {
    const now = performance.now();
    if (now - checkedAt < 50) return; // These have piled up behind a long frame.
    missedChecks = drawnAt > checkedAt ? 0 : missedChecks + 1;
    checkedAt = now;
    if (document.hidden || missedChecks > 20) frame(false);
  };
  document.addEventListener("visibilitychange", () => {
    const sound = game.SDL2?.audioContext;
    void (document.hidden ? sound?.suspend() : sound?.resume());
    if (document.hidden) frame(false);
  });
  canvas.addEventListener("webglcontextlost", () => {
    running = false;
    showFailure("The browser has taken the graphics away from the game.");
  });
}

async function start() {
  const missing = missingFeature();
  if (missing) {
    throw new Error(`Ropeburn needs ${missing}, which this browser lacks or has switched off.`);
  }
  const downloads = new Downloads(/** @type {HTMLProgressElement} */ (element("progress")));
  const fromGameServer = await downloads.readIndex();
  const [{ default: createGame }, wasmBinary, files] = await Promise.all([
    downloads.script("./ropeburn.js"),
    downloads.packed("program.pack"),
    downloads.packed("files.pack"),
  ]);

  let lastError = "";
  /** @type {Game} */
  const game = await createGame({
    canvas,
    wasmBinary,
    thisProgram: "/bin/ropeburn",
    printErr: (/** @type {string} */ line) => console.warn((lastError = line)),
    page: {
      fontsReady: false,
      fail: showFailure,
      toggleFullscreen,
      download: (/** @type {string} */ path) => download(game, path),
    },
  });
  // For the browser's console, and for tests.
  Object.assign(window, { ropeburn: game });
  unpack(game.FS, files);
  await mountStorage(game);
  if (game.callMain(gameArguments(fromGameServer)) !== 0) throw new Error(lastError);
  shareInput(game, canvas);
  openDroppedFiles(game);
  runFrames(game);

  try {
    await new Promise((drawn) => requestAnimationFrame(drawn));
    unpack(game.FS, await downloads.packed("fonts.pack"));
  } catch {
    showNotice("Some fonts could not be downloaded, so names in other scripts will not show.");
  }
  game.page.fontsReady = true;
}

addEventListener("error", (event) => showFailure(`The game has stopped: ${event.message}`));
start().catch((/** @type {Error} */ error) => showFailure(error.message));
