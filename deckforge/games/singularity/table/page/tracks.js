// The three tracks, each with the target and the point at which its Catastrophe would strike.
import { h } from "/static/dom.js";

export function tracks(table) {
  const { tracks: all, aim, stagnation } = table.scene;
  const length = Math.max(...all.map((track) => Math.max(track.goal * 1.2, track.value + 2)));
  const share = (points) => `${Math.min(100, (100 * points) / length)}%`;
  const row = (track, index) => {
    const vars = {
      value: share(track.value),
      goal: share(track.goal),
      brink: share(track.value + (track.margin ?? length)),
    };
    return h(
      "li.track",
      { class: track.alarming && "alarming", vars: { ...vars, color: colorOf(table, track) } },
      icon(table, index),
      h("p.track-name", track.label, h("span", track.danger)),
      h(".bar", h("i.brink"), h("i.fill"), h("i.goal")),
      h("p.points", h("strong", track.value), h("span", `/${track.goal}`)),
    );
  };
  return h(
    "section.panel.tracks",
    { "aria-label": "The tracks" },
    h("ul", all.map(row)),
    aim && h("p.aim", h("strong", "Your aim: "), aim),
    stagnation && table.phase === "playing" && h("p.warning", `Stagnation ${stagnation}.`),
  );
}

// What a move would make of each track.
export function forecast(table, after) {
  const change = (track, index) =>
    h(
      "li",
      { class: after[index] === track.value && "same", vars: { color: colorOf(table, track) } },
      h("span", track.label),
      h("strong", after[index] === track.value ? track.value : `${track.value} → ${after[index]}`),
    );
  return h("ul.forecast", { "aria-label": "The tracks afterwards" }, table.scene.tracks.map(change));
}

const colorOf = (table, track) => table.about.track_colors[track.label] ?? track.color;

function icon(table, index) {
  const name = `track-${index}`;
  return table.about.art.includes(name)
    ? h("img.icon", { src: table.picture(name), alt: "" })
    : h("span.icon");
}
