// Keeps the game's settings and data in the browser's IndexedDB, written as soon as they change.
import { showNotice } from "./messages.js";

/** The XDG folders of Emscripten's user. The cache is left out, and lasts as long as the page. */
const folders = ["/home/web_user/.config/ropeburn", "/home/web_user/.local/share/ropeburn"];

/** @param {Game} game */
export async function mountStorage(game) {
  const { FS, IDBFS } = game;
  for (const folder of folders) {
    FS.mkdirTree(folder);
    FS.mount(IDBFS, { autoPersist: true }, folder);
  }

  // Emscripten drops the errors of the writes that it starts by itself.
  const synchronise = IDBFS.syncfs;
  let failing = false;
  IDBFS.syncfs = (mount, loading, done) => {
    /** @param {unknown} error */
    const report = (error) => {
      if (error && !failing) {
        showNotice(
          "The browser's storage is full or forbidden, so settings and progress last only as " +
            "long as this page.",
        );
      }
      failing = Boolean(error);
      // Writing would delete whatever could not be read.
      if (error && loading) IDBFS.syncfs = (_mount, _loading, skipped) => skipped(null);
      done(null);
    };
    try {
      synchronise(mount, loading, report);
    } catch (error) {
      report(error);
    }
  };
  await new Promise((loaded) => FS.syncfs(true, loaded));
}
