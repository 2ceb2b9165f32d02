// Brings the search and the whole contents to the reader, wherever they are on the page.
{
  const search = document.querySelector(".masthead .search");
  const contents = document.querySelector(".contents > ol")?.cloneNode(true);
  const title = contents ? say("Search and contents") : say("Search");
  const close = element("button", { type: "button", className: "button quiet" }, say("Close"));
  const head = element("div", {}, close);
  const list = contents ? [element("nav", { ariaLabel: title }, contents)] : [];
  const dialog = element("dialog", { className: "way-round", ariaLabel: title }, head, ...list);
  const key = element("kbd", { ariaHidden: "true" }, "/");
  const opener = element("button", { type: "button", className: "way-round-button button" }, title, key);
  opener.ariaKeyShortcuts = "/";
  // It keeps the search's room in the masthead, or the page would move.
  const gap = element("div");

  function markPlace() {
    const links = [...dialog.querySelectorAll("nav a")];
    const top = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)))?.getBoundingClientRect().top;
    const current = links.findLast((link) => top(link) < innerHeight / 5) ?? links[0];
    for (const link of links) link.ariaCurrent = link === current ? "location" : null;
    current?.scrollIntoView({ block: "center" });
    return current;
  }

  function open(toType) {
    if (search) {
      const { width, height } = search.getBoundingClientRect();
      gap.style.cssText = `flex: none; width: ${width}px; height: ${height}px`;
      search.replaceWith(gap);
      head.prepend(search);
    }
    dialog.showModal();
    const current = markPlace();
    // On a phone, the keyboard would cover the contents.
    ((!toType && current) || search?.querySelector("input"))?.focus({ preventScroll: true });
  }

  if (search || contents) {
    document.querySelector("main").append(opener, dialog);
    opener.addEventListener("click", () => open(false));
    dialog.addEventListener("close", () => gap.replaceWith(search));
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || target === close || target.closest("a")) dialog.close();
    });
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && dialog.open) dialog.close();
      const isTyping = event.target.matches("input, textarea, select, [contenteditable]");
      if (event.key !== "/" || isTyping || event.metaKey || event.ctrlKey !== event.altKey || dialog.open) return;
      event.preventDefault();
      open(true);
    });
    const follow = () => opener.classList.toggle("far", scrollY > 200);
    addEventListener("scroll", follow, { passive: true });
    follow();
  }
}
