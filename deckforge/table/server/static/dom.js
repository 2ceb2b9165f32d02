// Pages are described anew at each change, and only the differences are made, so focus and scrolling stay.
// Text is only ever set as text, never as HTML.

// h("button.primary", { onclick }, "Play"). Besides attributes and on… handlers, a node may have `key`
// (another key is another element), `vars` (CSS variables) and `after` (called with it once it is in place).
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const isProperties = rest[0]?.constructor === Object && !rest[0].isNode;
  const { class: more, ...properties } = isProperties ? rest.shift() : {};
  properties.class = [classes, more].flat().filter(Boolean).join(" ") || null;
  return { isNode: true, tag: tag || "div", properties, children: rest };
}

const LIVE = new Set(["value", "checked"]);
const drawn = new WeakMap();

export function render(parent, children) {
  const afterwards = [];
  patchChildren(parent, [children], afterwards);
  for (const call of afterwards) call();
}

// A child is known by its key, or else by its place in the description, where absent ones count too.
function* flattened(children, path = "") {
  for (const [index, child] of children.entries()) {
    if (Array.isArray(child)) yield* flattened(child, `${path}${index}.`);
    else if (child || child === 0)
      yield [`${child.tag}:${path}${child.properties?.key ?? `#${index}`}`, child];
  }
}

function patchChildren(parent, children, afterwards) {
  const wanted = new Map(flattened(children)),
    kept = new Map();
  for (const node of [...parent.childNodes]) {
    if (wanted.has(drawn.get(node)?.id)) kept.set(drawn.get(node).id, node);
    else if (node.className !== "shield") node.remove();
  }
  let next = parent.firstChild;
  for (const [id, child] of wanted) {
    const node = kept.get(id) ?? (child.isNode ? document.createElement(child.tag) : new Text());
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    if (child.isNode) {
      patchChildren(node, child.children, afterwards);
      patchProperties(node, drawn.get(node)?.properties ?? {}, child.properties);
      if (child.properties.after) afterwards.push(() => child.properties.after(node));
    } else if (node.data !== String(child)) node.data = child;
    drawn.set(node, { id, properties: child.properties });
  }
}

function patchProperties(node, before, now) {
  for (const name of Object.keys({ ...before, ...now })) {
    const value = now[name];
    if (name === "key" || name === "after") continue;
    if (name === "vars") {
      for (const each of Object.keys({ ...before.vars, ...value }))
        node.style.setProperty(`--${each}`, value?.[each] ?? "");
    } else if (LIVE.has(name)) {
      const isBeingTyped = node === document.activeElement && name === "value" && value === before.value;
      if (!isBeingTyped && String(node[name]) !== String(value ?? "")) node[name] = value ?? "";
    } else if (name.startsWith("on")) node[name] = value;
    else if (value !== before[name]) {
      const isWord = name.startsWith("aria-");
      if (value == null || (value === false && !isWord)) node.removeAttribute(name);
      else node.setAttribute(name, value === true && !isWord ? "" : value);
    }
  }
}
