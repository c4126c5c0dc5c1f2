// Decides which keys and clicks are the game's, and which stay the browser's.

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  const shortcut = event.ctrlKey || event.metaKey;
  const shortcuts = ["KeyV", "KeyR", "KeyL", "Equal", "Minus", "Digit0"];
  return ["F5", "F11"].includes(event.code) || (shortcut && shortcuts.includes(event.code));
}

/**
 * SDL listens on the window, and keeps whatever it hears from the browser.
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function shareInput(game, canvas) {
  addEventListener("keydown", (event) => isForBrowser(event) && event.stopImmediatePropagation(), {
    capture: true,
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text").slice(0, 4000) ?? "";
    game.ccall("ropeburn_paste", null, ["string"], [text]);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  // SDL cancels the click that would give an iframe the keyboard.
  canvas.addEventListener("pointerdown", () => window.focus());
}
