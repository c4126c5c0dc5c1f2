// What the page uses of the module that Emscripten makes.

interface GameFiles {
  analyzePath(path: string): { exists: boolean };
  mkdirTree(path: string): void;
  mount(kind: unknown, options: object, path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  symlink(target: string, path: string): void;
  syncfs(loading: boolean, done: (error: unknown) => void): void;
  writeFile(path: string, content: Uint8Array | string): void;
}

interface Game {
  FS: GameFiles;
  IDBFS: { syncfs(mount: unknown, loading: boolean, done: (error: unknown) => void): void };
  SDL2?: { audioContext?: AudioContext };
  page: { fontsReady: boolean };
  callMain(flags: string[]): number;
  ccall(name: string, result: null, kinds: string[], values: unknown[]): void;
  _ropeburn_frame(visible: boolean): number;
}

interface Window {
  ropeburn: Game;
}
