// What the page itself tells the player. Every text is set as text, never as markup.

const noticeMilliseconds = 12_000;
let noticeTimer = 0;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Covers the game, which cannot go on.
 * @param {string} text
 */
export function showFailure(text) {
  element("status").textContent = text;
  element("progress").hidden = true;
  element("cover").hidden = false;
  element("reload").hidden = false;
  element("reload").onclick = () => location.reload();
}

/**
 * Shows a line over the game, for a while or until it is clicked.
 * @param {string} text
 */
export function showNotice(text) {
  const notice = element("notice");
  const hide = () => (notice.hidden = true);
  notice.textContent = text;
  notice.hidden = false;
  notice.onclick = hide;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(hide, noticeMilliseconds);
}
