// Pieces that the host's page, the players' pages and each game have in common.
import { h, render } from "./dom.js";
import "./taps.js";

export const counted = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;
export const listing = (words, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(words);

// Draws a whole page, and any notice of its connection. `content` is called once there is something to show.
export function drawPage(connection, content) {
  const { welcome, seen, isOpen, farewell } = connection;
  for (const [name, color] of Object.entries(welcome?.about.colors ?? {})) {
    document.documentElement.style.setProperty(`--${name}`, color);
  }
  const message = (title, text) => h("main.foyer", h(".panel", h("h1", title), h("p", text)));
  const isLost = seen && !isOpen && !farewell;
  const notice = isLost ? "The table cannot be reached. Trying again… Your seat is kept." : connection.notice;
  render(document.getElementById("page"), [
    farewell ? message("No way in", farewell) : seen ? content() : message("Table", "Connecting…"),
    h(".notices", { role: "alert" }, notice && h("p", notice)),
  ]);
}

export function sheet(label, onClose, ...content) {
  const onclick = (event) => {
    if (event.target === event.currentTarget) onClose();
  };
  return h(
    "dialog.sheet",
    { "aria-label": label, onclose: onClose, onclick, after: (dialog) => dialog.open || dialog.showModal() },
    h(
      ".sheet-body",
      { tabindex: -1, autofocus: true },
      h(
        "button.close",
        { "aria-label": "Close", onclick: (event) => event.target.closest("dialog").close() },
        "×",
      ),
      content,
    ),
  );
}

// One of several, as buttons side by side. Each option is [value, content, class].
export function choices(label, name, options, chosen, onChoose, kind = "segments") {
  return h(
    `.choices.${kind}`,
    { role: "radiogroup", "aria-label": label },
    options.map(([value, content, style]) =>
      h(
        "label",
        { class: style },
        h("input", { type: "radio", name, checked: value === chosen, onchange: () => onChoose(value) }),
        content,
      ),
    ),
  );
}

export function stepper(label, value, least, most, onChange) {
  const set = (number) => onChange(Math.min(most, Math.max(least, Math.round(number) || least)));
  const onchange = (event) => {
    const typed = Number(event.target.value);
    event.target.value = value;
    set(typed);
  };
  return h(
    ".stepper",
    h(
      "button",
      {
        type: "button",
        "aria-label": `Fewer: ${label}`,
        disabled: value <= least,
        onclick: () => set(value - 1),
      },
      "−",
    ),
    h("input", {
      type: "number",
      inputmode: "numeric",
      "aria-label": label,
      min: least,
      max: most,
      value,
      onchange,
    }),
    h(
      "button",
      {
        type: "button",
        "aria-label": `More: ${label}`,
        disabled: value >= most,
        onclick: () => set(value + 1),
      },
      "+",
    ),
  );
}

export function clock(table) {
  if (!table.step?.seconds) return null;
  const left = Math.ceil(table.secondsLeft);
  return h(
    ".clock",
    {
      role: "timer",
      "aria-label": "Time left",
      class: left <= 10 && "urgent",
      vars: { left: table.secondsLeft / table.step.seconds },
    },
    `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
  );
}

// A link to copy. The clipboard is closed to pages without HTTPS, so the text is there to select too.
export function linkField(label, link) {
  const copy = async (event) => {
    event.target.previousSibling.select();
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) event.target.firstChild.data = "Copied";
  };
  return h(
    ".link-field",
    h("input", { readonly: true, value: link, "aria-label": label }),
    h("button", { onclick: copy }, "Copy"),
  );
}

export const help = ({ about, setup }) => [
  h(
    "ul.help",
    [...(about.variant_help?.[setup.variant] ?? []), ...about.help].map((line) => h("li", line)),
  ),
  about.credit && h("p.quiet.small", about.credit),
];
