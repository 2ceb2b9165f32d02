// Gives the other scripts their words in the site's language.
"use strict";

/** `values` fill the {slots}. A translated site has `themeWords` in its assets/site.js. */
function say(english, values = {}) {
  const words = globalThis.themeWords?.[english] ?? english;
  return words.replace(/\{([a-z_]+)\}/g, (slot, name) => values[name] ?? slot);
}
