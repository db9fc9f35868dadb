// Fills the slots of page.html. The build does it, and so does the page, to export a game.

/**
 * Slots that are not named are left for later.
 * @param {string} template
 * @param {Record<string, string>} slots as HTML
 */
export const fillPage = (template, slots) =>
  template.replace(/@([A-Z]+)@/g, (slot, name) => slots[name] ?? slot);
