// Singularity's part of the form: kind, points, the type that follows from them, needs and effects.
suggestion.parts.push((card) => {
  const { form } = suggestion;
  const value = (name) => form.elements.namedItem(name)?.value ?? "";
  const inputs = (name) => [...form.querySelectorAll(`[name=${name}]`)];
  const byTrack = (name) => inputs(name).map((input) => [input.dataset.track, Number(input.value)]);
  const given = (pairs) => pairs.filter(([, amount]) => amount);
  const showOnly = (attribute, chosen) => {
    for (const part of form.querySelectorAll(`[data-${attribute}]`)) {
      part.hidden = !part.dataset[attribute].split(" ").includes(chosen);
    }
  };

  card.kind = value("kind");
  showOnly("kinds", card.kind);
  showOnly("effects", value("effect"));
  const stays = card.kind === "technology" || card.kind === "event";

  const points = byTrack("points");
  if (stays && given(points).length) card.points = Object.fromEntries(given(points));
  const most = Math.max(...points.map(([, amount]) => amount));
  if (card.kind === "technology") card.type = points.filter(([, amount]) => amount === most).map(([track]) => track);
  if (card.kind === "ban") card.type = value("ban-type");
  form.elements.namedItem("type").value = card.type ? [card.type].flat().join(" + ") : "none";
  const sentences = value("sentences").split("\n").map((line) => line.trim()).filter(Boolean);
  const isIdle = card.kind !== "technology" && sentences.some((each) => /\bthis (is|cannot be) banned/i.test(each));
  form.elements.namedItem("kind").setCustomValidity(isIdle ? "Only a Technology can be banned. Remove that rule." : "");
  if (!stays) {
    if (sentences.length) card.effects = sentences;
    return;
  }

  const ticked = inputs("requires").filter((box) => box.checked).map((box) => box.value);
  const requires = value("how-many") === "any" && ticked.length > 1 ? [{ any: ticked }] : ticked;
  const floor = given(byTrack("at-least"));
  if (floor.length) requires.push({ at_least: Object.fromEntries(floor) });
  if (requires.length) card.requires = requires;

  const track = value("effect-track");
  const effect = {
    extra_turn: "extra_turn",
    prevent_catastrophe: { prevent_catastrophe: track },
    prevent_ban: { prevent_ban: track },
    catastrophe_ratio: { catastrophe_ratio: { track, ratio: value("ratio") } },
    trigger_catastrophe: { trigger_catastrophe: { tracks: [track], within: Number(value("within")) } },
  }[value("effect")];
  if (effect || sentences.length) card.effects = [...(effect ? [effect] : []), ...sentences];
});

// Words the rule as rule_text.py does. A test holds the two alike.
suggestion.parts.push((card, face) => {
  if (!face) return; // The deck's theme has a suggest.js of its own.
  const bold = (words) => `**${String(words).replace(/[\\*{[]/g, "\\$&")}**`;
  const listing = (words, last) => [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(` ${last} `);
  const need = (each) => {
    if (typeof each === "string") return bold(each);
    if (each.any) return listing(each.any.map(bold), "or");
    const amounts = Object.entries(each.at_least).map(([track, amount]) => bold(`${amount} ${track}`));
    return `at least ${listing(amounts, "and")}`;
  };
  const effects = {
    prevent_catastrophe: (track) => `The ${bold(track)} Catastrophe cannot happen.`,
    prevent_ban: (track) => `No more ${bold(track)} Bans can be played.`,
    catastrophe_ratio: ({ track, ratio }) =>
      `The ${bold(track)} Catastrophe needs only ${bold(ratio)} of the other two tracks together.`,
    trigger_catastrophe: ({ tracks, within }) =>
      `Before adding points: if ${bold(tracks[0])} is within ${bold(`${within} point${within === 1 ? "" : "s"}`)} of its Catastrophe, it happens.`,
  };

  const needs = (card.requires ?? []).map(need);
  const hasChoice = card.requires?.some((each) => each.any);
  if (needs.length) face.rules.push(`Needs ${hasChoice ? needs.join("; and also ") : listing(needs, "and")}.`);
  if (card.kind === "ban") {
    const track = `${/^[aeiou]/i.test(card.type) ? "an" : "a"} ${bold(card.type)}`;
    face.rules.push(`Play on ${track} Technology. Its points leave the tracks, and it stops counting as a prerequisite.`);
  }
  if (card.kind === "unban") face.rules.push("Play on a **Ban**. Both leave the game, and the Technology counts again.");
  for (const effect of card.effects ?? []) {
    if (effect === "extra_turn") face.rules.push("Whoever plays this takes **another turn**.");
    else face.rules.push(typeof effect === "string" ? effect : effects[Object.keys(effect)[0]](Object.values(effect)[0]));
  }

  face.tags.push([[card.type ?? []].flat().join(" + "), card.kind].join(" ").trim());
  for (const { dataset } of suggestion.form.querySelectorAll("[name=points]")) {
    const value = card.points?.[dataset.track];
    if (value) face.numbers.push({ label: dataset.track, value, color: dataset.color });
  }
});

suggestion.swaps?.push([...document.querySelectorAll(".suggestion [name=points]")].map((input) => input.dataset.track));
