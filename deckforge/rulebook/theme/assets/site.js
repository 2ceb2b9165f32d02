// What the other scripts share, and the rules page. They are joined into one classic script,
// since a page opened from a file cannot load modules.
"use strict";

document.documentElement.classList.add("js");
const { root, noun } = document.documentElement.dataset;

/** Strings become text nodes, never HTML. */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A card's pictures lie beside its page. */
function cardImage(address, alt, size = ".small") {
  return element("img", { className: "card", alt, src: address.replace(/\.html$/, `${size}.webp`) });
}

// A theme's own scripts may use these three to match words.
function folded(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").toLowerCase();
}

function wordsOf(text) {
  return folded(text).split(/\s+/).filter(Boolean);
}

function searchable(entry) {
  return (entry.searchable ??= folded([entry.title, ...Object.values(entry.tags ?? {}), entry.text].join(" ")));
}

let indexRequest;
/** Every rule and card. It is loaded on first use, as a large deck's is large. */
function loadIndex() {
  return (indexRequest ??= new Promise((resolve) => {
    const onload = () => resolve(window.rulebookIndex);
    const onerror = () => {
      indexRequest = undefined;
      announce(say("The list of {noun}s could not be loaded. Check your connection, and try again.", { noun }));
    };
    document.head.append(element("script", { src: `${root}assets/index.js`, onload, onerror }));
  }));
}

const toast = element("div", { className: "toast", role: "status" });
document.querySelector("main").append(toast);

function announce(text) {
  toast.textContent = text;
  clearTimeout(toast.timer);
  toast.timer = setTimeout(() => toast.replaceChildren(), 3000);
}

async function copy(text, done, otherwise) {
  try {
    await navigator.clipboard.writeText(text);
    announce(done);
  } catch {
    announce(otherwise);
  }
}

for (const link of document.querySelectorAll(".copy-link")) {
  link.title = say("Copy a link to this rule");
  link.addEventListener("click", () => copy(link.href, say("Link copied"), say("Copy the link from the address bar")));
}

{
  const chapters = [...document.querySelectorAll(".chapter[id]")];
  const items = document.querySelectorAll(".contents > ol > li");
  const followReader = () => {
    const current = chapters.findLastIndex((chapter) => chapter.getBoundingClientRect().top < innerHeight / 3);
    items.forEach((item, index) => item.classList.toggle("current", index === Math.max(current, 0)));
  };
  addEventListener("scroll", followReader, { passive: true });
  followReader();
}
