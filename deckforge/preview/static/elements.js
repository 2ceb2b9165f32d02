// Small tools for building the page. Text from the deck is only ever set as text, never as HTML.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setLengths(target, lengths) {
  for (const [name, value] of Object.entries(lengths)) target.style.setProperty(`--${name}`, value);
}

// Leaves alone what is already in place, so that scrolling and pictures are undisturbed.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

// A browser keeps showing the old picture until the new one has arrived.
export function showPicture(image, name) {
  const address = `/pictures/${name}.jpg`;
  if (image.getAttribute("src") !== address) image.src = address;
}
