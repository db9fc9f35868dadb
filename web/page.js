// Fills the slots of page.html. The build does it, and so does the page, to export a game.

/** The slot that an exported game has its level in. */
const LEVEL = '<script id="level" type="text/plain"></script>\n';

/**
 * @param {string} template
 * @param {{TITLE: string, ICON: string, WASM: string, SHIM: string}} slots as HTML
 * @param {boolean} opensFiles
 */
export function fillPage(template, slots, opensFiles) {
  /** @type {Record<string, string>} */
  const all = { ...slots, LEVEL: opensFiles ? LEVEL : '' };
  return template.replace(/@([A-Z]+)@/g, (_, name) => all[name]);
}
