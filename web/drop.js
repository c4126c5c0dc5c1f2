// Copies the files that are dropped on the page into the game's memory, and has it open one.
import { showNotice } from "./messages.js";

const maxFiles = 500;
const maxBytes = 256 << 20;
const openable = /\.(tmx|tmj|rbr)$/i;

/**
 * Adds a file, or all that a folder holds, under its path within the drop.
 * @param {FileSystemEntry} entry
 * @param {Map<string, File>} found
 */
async function gather(entry, found) {
  if (found.size > maxFiles) return;
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    found.set(entry.fullPath, await new Promise((read, failed) => file.file(read, failed)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((read, failed) => reader.readEntries(read, failed));
    if (batch.length === 0) return;
    for (const inner of batch) await gather(inner, found);
  }
}

/**
 * @param {Game} game
 * @param {DataTransfer} transfer
 * @param {string} folder
 */
async function open(game, transfer, folder) {
  /** @type {Map<string, File>} */
  const found = new Map();
  // The items are gone after the first wait.
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await gather(entry, found);
    else if (file) found.set(`/${file.name}`, file);
  }
  const bytes = [...found.values()].reduce((sum, file) => sum + file.size, 0);
  if (found.size > maxFiles || bytes > maxBytes) {
    throw new Error(`Drop at most ${maxFiles} files, of ${maxBytes >> 20} MiB in all.`);
  }
  const depth = (/** @type {string} */ path) => path.split("/").length;
  const paths = [...found.keys()].sort((a, b) => depth(a) - depth(b));
  const chosen = paths.find((path) => openable.test(path)) ?? paths[0];
  if (chosen === undefined) return;

  const parent = (/** @type {string} */ path) => folder + path.slice(0, path.lastIndexOf("/"));
  for (const [path, file] of found) {
    game.FS.mkdirTree(parent(path));
    game.FS.writeFile(folder + path, new Uint8Array(await file.arrayBuffer()));
  }
  // A map that was drawn with the kit finds it, in its own folder or in kit/, without bringing it.
  const kit = "/share/ropeburn/maps/kit";
  for (const name of [...game.FS.readdir(kit).filter((name) => name[0] !== "."), "../kit"]) {
    const place = `${parent(chosen)}/${name.replace("../", "")}`;
    if (!game.FS.analyzePath(place).exists) game.FS.symlink(`${kit}/${name}`, place);
  }
  game.ccall("ropeburn_drop", null, ["string"], [folder + chosen]);
}

/** @param {Game} game */
export function openDroppedFiles(game) {
  let drops = 0;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (!event.dataTransfer) return;
    open(game, event.dataTransfer, `/dropped/${++drops}`).catch((/** @type {Error} */ error) =>
      showNotice(`That could not be opened. ${error.message}`),
    );
  });
}
