"""Sentences that show what a game can say, in its own words. Not all will suit it, so each is tried first."""

from collections.abc import Iterator
from contextlib import suppress

from deckforge.rules.meaning.glossary import Glossary, WordForm
from deckforge.rules.parsing.english import past, with_article, with_s

_TEMPLATES = {
    "Counters": """
        +2 {counter}. Gain 2 {counter}. Lose 1 {counter}. Each opponent loses 1 {counter}.
        Gain 1 {counter} for each {kind} in {your_zone}. Steal 2 {counter} from an opponent. Double your {counter}.
        Set your {counter} to 5. Put 2 {card_counter} on {a_kind} in play. Remove all {card_counter} from this.
        Add 2 to the {shared_counter}.""",
    "Moving cards": """
        Put a card from your {hand} on top of {deck}. Put the top card of {deck} into your {hand}.
        Put {a_kind} from {open_zone} into your {hand}. Return {a_kind} to its owner's {hand}. Shuffle {deck}.
        Shuffle {open_zone} into {deck}. Search {deck} for {a_kind} and put it into your {hand}.
        Take a random card from an opponent's {hand}. Give a card to an opponent. Each player passes a card to the left.
        Swap {hands} with an opponent. Remove this from the game. Create {a_name}. Gain control of an enemy {kind}.""",
    "Seeing cards": """
        Reveal your {hand}. Look at an opponent's {hand}.
        Look at the top 3 cards of {deck} and put them back in any order.
        Look at the top 3 cards of {deck}, put one into your {hand} and the rest on the bottom.
        Reveal cards from {deck} until you reveal {a_kind}.""",
    "Choices and costs": """
        You may {do}. You may pay 2 {counter} to {do}. Choose one: {do}; or gain 2 {counter}. Either {do} or gain 2 {counter}.
        Each opponent loses 2 {counter} unless they {pay}. Choose a number from 1 to 5. Name a {word_field}. Choose a player.
        Pay 1 {counter}: {Do}. Once per turn, {do}.""",
    "Conditions and counting": """
        If you have 3 or more {counter}, {do}. If you have no cards in your {hand}, {do}. If you control {a_kind}, {do}.
        If {deck} is empty, {do}. If an opponent has more {counter} than you, {do}. For each {kind} in play, {do}.
        Until you have 5 cards in your {hand}, {do}. Gain {counter} equal to the number of cards in your {hand}.
        Roll a die, then gain that many {counter}.""",
    "When things happen": """
        At the start of your turn, {do}. At the end of each turn, {do}. When this enters play, {do}.
        When you gain {counter}, {do}. Next turn, {do}.""",
    "Lasting effects": """
        Your other {kinds} have +1 {field}. {A_kind} in play gets +2 {field} until end of turn. {Kinds} cost 1 less.
        This has +1 {field} for each other {kind} you control. While you have 3 or more {counter}, this has +2 {field}.
        Your {kinds} have {keyword}. This is worth 2 points.""",
    "The course of the game": """
        Take another turn. The next player skips their turn. Reverse the turn order. End the turn. You win the game.""",
}


def sample_sentences(game: Glossary) -> list[str]:
    return [sentence for sentences in samples_by_topic(game).values() for sentence in sentences]


def samples_by_topic(game: Glossary) -> dict[str, list[str]]:
    names = _names(game)
    topics = {
        "The game's own verbs": list(
            dict.fromkeys(each for form in game.forms for each in _of_word(game, form, names))
        )
    }
    for topic, text in _TEMPLATES.items():
        topics[topic] = []
        for template in " ".join(text.split()).removesuffix(".").split(". "):
            with suppress(KeyError):
                topics[topic].append(template.format(**names) + ".")
    return topics


def _names(game: Glossary) -> dict[str, str]:
    def first(terminal: str) -> str | None:
        return next((name for name, each in game.lexicon.spellings.items() if each == terminal), None)

    def counter(holder: str) -> str | None:
        return next(
            (each.name for each in game.counters if holder in each.holders and each.use == "counter"), None
        )

    def zone(kind: object) -> str | None:
        return (
            f"{'your' if getattr(kind, 'is_personal', False) else 'the'} {getattr(kind, 'name', '')}"
            if kind
            else None
        )

    kind, name = first("KIND") or "card", first("NAME")
    kind = kind.removesuffix("s") if not kind.endswith("ss") else kind
    simple = next((form.word for form in game.forms if form.word.is_counted), None)
    do = (
        simple.pattern.format(verb=simple.verb)
        if simple
        else f"gain 1 {counter('player')}"
        if counter("player")
        else None
    )
    fields = [field for field in game.fields.values() if not field.is_keyword]
    names = {
        "counter": counter("player"),
        "card_counter": counter("card"),
        "shared_counter": counter("shared"),
        "kind": kind,
        "kinds": with_s(kind),
        "a_kind": with_article(kind),
        "a_name": name and with_article(name),
        "hand": game.hand and game.hand.name,
        "hands": game.hand and with_s(game.hand.name),
        "deck": zone(game.deck),
        "your_zone": zone(next(iter(game.in_play), game.hand)),
        "open_zone": zone(
            next(
                (each for each in reversed(game.zones) if each.seen_by == "everyone" and not each.is_in_play),
                None,
            )
        ),
        "field": next(
            (field.name for field in fields if not field.choices and field.name not in ("cost", "worth")),
            None,
        ),
        "word_field": next((field.name for field in fields if field.choices), None),
        "keyword": next(
            (each.field.name for each in game.keywords if not each.opening and not each.takes_number), None
        ),
        "do": do,
        "pay": counter("player") and f"pay 1 {counter('player')}",
    }
    given = {key: value for key, value in names.items() if value}
    return given | {key.capitalize(): value[:1].upper() + value[1:] for key, value in given.items()}


def _of_word(game: Glossary, form: WordForm, names: dict[str, str]) -> Iterator[str]:
    word, slots = form.word, game.objects.get(form.word, [])
    if form.verb != word.verb or len(slots) != word.objects:
        return
    first, second, *_ = [
        *(each.text if " " in each.text else with_article(each.text) for each in slots),
        "",
        "",
    ]
    has_subject, then = word.pattern.startswith("{first}"), names.get("do", "take another turn")

    def said(verb: str, first: str = first) -> str:
        return word.pattern.format(verb=verb, first=first, second=second, amount="2")

    if has_subject:
        sentences = [said(with_s(word.verb)), f"when {said(with_s(word.verb), 'this')}, {then}"]
    else:
        plain = said(with_s(word.verb)).replace(" your ", " their ")
        sentences = [
            said(word.verb),
            f"each opponent {plain}",
            f"when an opponent {plain.replace(' 2 ', ' ')}, {then}",
        ]
        if word.is_counted:
            sentences.insert(1, f"{word.verb} 2 {with_s(form.unit)}")
        elif form.direct is not None and word.objects == 1 and slots[0].sort == "card":
            sentences[1:1] = [
                said(word.verb, f"up to 2 {names['kinds']}"),
                said(word.verb, "a card costing up to 4"),
            ]
            sentences += [f"when this is {past(word.verb)}, {then}", f"this cannot be {past(word.verb)}"]
        elif word.has_unit and word.objects:
            sentences += [f"if you would take {form.unit}, prevent 1 of that {form.unit}"]
    yield from (f"{each[:1].upper()}{each[1:]}." for each in sentences)
