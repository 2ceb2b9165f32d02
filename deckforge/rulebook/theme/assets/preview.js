// Shows a card beside its name on hover, focus or a first tap. A second tap opens its page.
{
  const GAP = 8;
  const preview = element("a", { className: "preview", hidden: true, tabIndex: -1 });
  document.querySelector("main").append(preview);
  let shownFor = null;
  let tapOpens = true;

  const cardLink = (event) => event.target.closest?.(".card-link");

  function place() {
    if (!shownFor) return;
    const name = shownFor.getBoundingClientRect();
    if (name.bottom < 0 || name.top > innerHeight) return void (preview.style.top = "100vh");
    const { width, height } = preview.getBoundingClientRect();
    const within = (start, size, room) => `${Math.max(GAP, Math.min(start, room - size - GAP))}px`;
    const room = document.documentElement.clientWidth;
    const beside = [name.right + GAP, name.left - width - GAP].find((x) => x >= GAP && x + width + GAP <= room);
    const clear = name.top > innerHeight / 2 ? name.top - height - GAP : name.bottom + GAP;
    preview.style.left = within(beside ?? name.left, width, room);
    preview.style.top = within(beside === undefined ? clear : name.top - height / 2, height, innerHeight);
  }

  function show(link) {
    if (link === shownFor) return;
    shownFor = link;
    preview.href = link.getAttribute("href");
    const image = cardImage(link.getAttribute("href"), say("The card {name}", { name: link.ariaLabel ?? link.textContent }), "");
    image.onload = place;
    preview.replaceChildren(image);
    preview.hidden = false;
    place();
  }

  function hide() {
    shownFor = null;
    preview.hidden = true;
  }

  document.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch") return;
    // A mouse passes through the picture, or it could not reach the names beneath.
    preview.style.pointerEvents = "none";
    if (cardLink(event)) show(cardLink(event));
    else if (shownFor !== document.activeElement) hide();
  });
  document.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") preview.style.pointerEvents = "";
    tapOpens = event.pointerType !== "touch" || cardLink(event) === shownFor;
    if (!cardLink(event) && !preview.contains(event.target)) hide();
  });
  document.addEventListener("click", (event) => {
    if (cardLink(event) && !tapOpens) {
      event.preventDefault();
      show(cardLink(event));
    }
    tapOpens = true;
  });
  document.addEventListener("focusin", (event) => {
    if (cardLink(event)) show(cardLink(event));
    else if (event.target !== preview) hide();
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
  addEventListener("scroll", place, { passive: true, capture: true });
}
