// Fetches the game's files, which tools/cross/make-site has packed.

/** @param {string} name */
function failure(name) {
  return new Error(`The game could not be downloaded: ${name} did not arrive whole.`);
}

export class Downloads {
  /** @param {HTMLProgressElement} progress */
  constructor(progress) {
    this.progress = progress;
  }

  /**
   * Learns how much there is to fetch.
   * @returns {Promise<boolean>} Whether a game's server answered, and not a static host.
   */
  async readIndex() {
    try {
      const response = await fetch("site.json", { cache: "no-cache" });
      this.progress.max = (await response.json()).bytes;
      return response.headers.has("Ropeburn-Port");
    } catch {
      throw failure("site.json");
    }
  }

  /** @param {string} name */
  async script(name) {
    try {
      return await import(name);
    } catch {
      throw failure(name);
    }
  }

  /**
   * @param {string} name
   * @returns {Promise<ArrayBuffer>}
   */
  async packed(name) {
    const counter = new TransformStream({
      transform: (chunk, next) => {
        this.progress.value += chunk.length;
        next.enqueue(chunk);
      },
    });
    try {
      const { body } = await fetch(name, { cache: "no-cache" });
      const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      return await new Response(unpacked).arrayBuffer();
    } catch {
      throw failure(name);
    }
  }
}

/**
 * Writes a ustar archive into the game's file system.
 * @param {GameFiles} files
 * @param {ArrayBuffer} archive
 */
export function unpack(files, archive) {
  const block = 512;
  const bytes = new Uint8Array(archive);
  const text = (/** @type {number} */ at, /** @type {number} */ size) =>
    new TextDecoder().decode(bytes.subarray(at, at + size)).split("\0")[0];
  for (let at = 0; bytes[at];) {
    const path = `/${text(at + 345, 155)}/${text(at, 100)}`;
    const size = parseInt(text(at + 124, 12), 8);
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (!path.endsWith("/")) files.writeFile(path, bytes.subarray(at + block, at + block + size));
    at += block + Math.ceil(size / block) * block;
  }
}
