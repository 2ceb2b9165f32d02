// Loads the search engine, which is too heavy to come with every page.
"use strict";

/** Gives `find(query, options)` of search-ranking.js. */
function loadSearch() {
  const engine = () =>
    new Promise((onload) => {
      const onerror = () => {
        loadSearch.request = undefined;
        announce(say("The list of {noun}s could not be loaded. Check your connection, and try again.", { noun }));
      };
      document.head.append(element("script", { src: `${root}assets/search-engine.js`, charset: "utf-8", onload, onerror }));
    });
  // Asked for each time, so that a list which failed to load is tried again.
  return Promise.all([loadIndex(), (loadSearch.request ??= engine())]).then(
    ([index]) => (loadSearch.find ??= window.rulebookSearch(index)),
  );
}
