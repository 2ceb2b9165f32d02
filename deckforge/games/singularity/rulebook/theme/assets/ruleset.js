// Singularity's part of the form: kind, points, the type that follows from them, needs and effects.
suggestion.parts.push((card) => {
  const { form } = suggestion;
  const value = (name) => form.elements.namedItem(name).value;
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
