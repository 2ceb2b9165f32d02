"""Sentences that show what a game can say, in its own words. Not all will suit it, so each is tried first."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files

from deckforge.rules.explaining.actions import one_of
from deckforge.rules.explaining.naming import capitalised
from deckforge.rules.meaning.glossary import CardNoun, Glossary, WordForm
from deckforge.rules.parsing.english import past, with_article, with_s
from deckforge.rules.tree.parts import CardField, ZoneKind
from deckforge.rules.tree.values import IsKind

OWN_VERBS = "The game's own verbs"


def sample_sentences(game: Glossary) -> list[str]:
    return [sentence for sentences in samples_by_topic(game).values() for sentence in sentences]


def samples_by_topic(game: Glossary, unpublished: Collection[str] = ()) -> dict[str, list[str]]:
    """They have neither the names of the `unpublished` fields nor their values."""
    names = _names(game, unpublished)
    own = (capitalised(each) + "." for form in game.forms for each in _of_word(game, form, names))
    topics = {OWN_VERBS: list(dict.fromkeys(own))}
    for topic, templates in _templates().items():
        topics[topic] = []
        for template in templates:
            with suppress(KeyError):
                topics[topic].append(template.format_map(names))
    return topics


@cache
def _templates() -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for line in (files(__package__) / "samples.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            templates = topics.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            templates.append(line)
    return topics


def _names(game: Glossary, unpublished: Collection[str]) -> dict[str, str]:
    """What goes in the templates' braces, of the things that this game has."""
    names = _card_names(game, unpublished) | _zone_names(game) | _counter_names(game)
    if word := next((form.word for form in game.forms if form.word.is_counted), None):
        names["do"] = names["draw"] = word.pattern.format(verb=word.verb)
    elif "counter" in names:
        names["do"] = f"gain 1 {names['counter']}"
    return names | {capitalised(key): capitalised(value) for key, value in names.items()}


def _card_names(game: Glossary, unpublished: Collection[str]) -> dict[str, str]:
    fields = [field for field in game.fields.values() if field.name not in unpublished]
    kind = _commonest_kind(game, unpublished)
    names = {"kind": kind, "kinds": with_s(kind), "a_kind": with_article(kind)}
    if game.cards:
        names["a_name"] = with_article(game.cards[0])
    for field in fields:
        if field.choices:
            names.setdefault("a_word_field", with_article(field.name))
        elif not field.is_keyword and field.name not in ("cost", "worth"):
            names.setdefault("field", field.name)
    for keyword in game.keywords:
        if not keyword.opening and not keyword.takes_number:
            names.setdefault("keyword", keyword.field.name)
    return names


def _commonest_kind(game: Glossary, unpublished: Collection[str]) -> str:
    nouns: list[CardNoun] = [
        game.lexicon.senses_of(name)["KIND"][0]
        for name, terminal in game.lexicon.spellings.items()
        if terminal == "KIND"
    ]
    sizes = {
        each.name: len(each.test.kinds)
        for each in nouns
        if isinstance(each.test, IsKind) and each.test.kinds and _field_of(each) not in unpublished
    }
    return one_of(max(sizes, key=sizes.__getitem__, default="card"))


def _field_of(noun: CardNoun) -> str:
    return noun.as_value.sort.name if noun.as_value and isinstance(noun.as_value.sort, CardField) else ""


def _zone_names(game: Glossary) -> dict[str, str]:
    def said(zone: ZoneKind) -> str:
        return f"{'your' if zone.is_personal else 'the'} {zone.name}"

    lying_open = [each for each in game.zones if each.seen_by == "everyone" and not each.is_in_play]
    zones = {
        "deck": game.deck,
        "your_zone": next(iter(game.in_play), game.hand),
        "open_zone": max(lying_open, key=lambda zone: zone.is_personal, default=None),
    }
    names = {key: said(zone) for key, zone in zones.items() if zone}
    return names | ({"hand": game.hand.name, "hands": with_s(game.hand.name)} if game.hand else {})


def _counter_names(game: Glossary) -> dict[str, str]:
    names: dict[str, str] = {}
    for counter in (each for each in game.counters if each.use == "counter"):
        for holder, key in (("player", "counters"), ("card", "card_counters"), ("shared", "shared_counters")):
            if holder in counter.holders:
                names.setdefault(key, counter.name)
    return names | ({"counter": one_of(names["counters"])} if "counters" in names else {})


def _of_word(game: Glossary, form: WordForm, names: dict[str, str]) -> Iterator[str]:
    word, slots = form.word, game.objects.get(form.word, [])
    if form.verb != word.verb or len(slots) != word.objects:
        return
    first, second, *_ = [
        *(each.text if " " in each.text else with_article(each.text) for each in slots),
        "",
        "",
    ]
    then = names.get("do", "take another turn")

    def said(verb: str, first: str = first, amount: str = "2") -> str:
        return " ".join(word.pattern.format(verb=verb, first=first, second=second, amount=amount).split())

    if word.pattern.startswith("{first}"):
        yield said(with_s(word.verb))
        yield f"when {said(with_s(word.verb), 'this')}, {then}"
        return
    yield said(word.verb)
    takes_a_card = form.direct is not None and word.objects == 1 and slots[0].sort == "card"
    if word.is_counted:
        yield f"{word.verb} 2 {with_s(form.unit)}"
    elif takes_a_card:
        yield said(word.verb, f"up to 2 {with_s(slots[0].noun) if slots[0].noun else names['kinds']}")
        yield said(word.verb, "a card costing up to 4")
    yield f"each opponent {said(with_s(word.verb)).replace(' your ', ' their ')}"
    yield f"when an opponent {said(with_s(word.verb), amount='').replace(' your ', ' their ')}, {then}"
    if takes_a_card:
        yield f"when this is {past(word.verb)}, {then}"
        yield f"this cannot be {past(word.verb)}"
    elif word.has_unit and word.objects:
        yield f"if you would take {form.unit}, prevent 1 of that {form.unit}"
