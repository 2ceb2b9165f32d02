"""Reads the cards' sentences with the game's vocabulary."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from string import Template

from deckforge.deck.fields import Field
from deckforge.deck.model import STANDARD_FIELDS, Card, Deck
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import DeckError, Finding, Place, Source
from deckforge.games.singularity.cards import CardRules, Kind
from deckforge.games.singularity.sentences.bounds import beyond_the_game
from deckforge.games.singularity.sentences.script import Script
from deckforge.games.singularity.sentences.suggestions import elsewhere, nearest_sample
from deckforge.games.singularity.sentences.terms import DECREE, GOAL, Terms
from deckforge.games.singularity.settings import catastrophe_of
from deckforge.names import fold, listing
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.parsing.splitting import Written
from deckforge.rules.reading.advice import as_finding
from deckforge.rules.reading.nearest import as_typed
from deckforge.rules.reading.readings import Unreadable
from deckforge.rules.reading.rules_file import read_game
from deckforge.rules.reading.texts import WholeText
from deckforge.rules.reading.whole_game import check_whole_game
from deckforge.rules.tree.game import CardKind
from deckforge.rules.tree.steps import CardAbility, Steps

_VOCABULARY = Path(__file__).with_name("vocabulary.yaml")
_NOT_UNDERSTOOD = ("unknown-sentence", "unclear-sentence")
_KINDS = tuple(kind.value.capitalize() for kind in Kind if kind is not Kind.REFERENCE)


class SentenceReader:
    def __init__(self, deck: Deck, tracks: Sequence[str], cards: Sequence[CardRules]) -> None:
        """Raises DeckError, with no place, if the tracks' names cannot be words of a sentence."""
        text = Template(_VOCABULARY.read_text(encoding="utf-8")).substitute(
            tracks=json.dumps([*map(_field_of, tracks)]), any_track=json.dumps(listing(tracks, "or"))
        )
        self._blank = Table(source := Source(_VOCABULARY, text))
        stand_ins = self._stand_ins(tracks, cards)
        fields = {
            "kind": Field(of=_KINDS),
            "type": Field(of=tuple(tracks)),
            **dict.fromkeys(map(_field_of, tracks), Field()),
        }
        spoken_of = replace(deck, cards=stand_ins, fields=fields, ruleset_fields={})
        game = read_game(spoken_of, source, [])
        if game is None or not (terms := Terms.of(game.tree, tracks)):
            message = f"sentences cannot speak of tracks called {listing(tracks)}"
            hint = "under rules:, give each track a plain name that the game uses for nothing else"
            raise DeckError(Finding("unknown-effect", message, hint=hint))
        self.game, self.terms, self._tracks = game, terms, tracks
        self._catastrophes = [catastrophe_of(deck, track) for track in tracks]

    def _stand_ins(self, tracks: Sequence[str], cards: Sequence[CardRules]) -> tuple[Card, ...]:
        """The cards as sentences see them. Those that are dealt keep their numbers."""

        def stand_in(name: str, card_id: str, copies: int, fields: dict[str, object]) -> Card:
            while fold(name) in taken:
                name += " again"
            taken.add(fold(name))
            return Card(name, card_id, copies, fields, self._blank, self._blank)

        def of(rules: CardRules, copies: int) -> Card:
            stays = rules.kind in (Kind.TECHNOLOGY, Kind.EVENT)
            fields = {"kind": rules.kind.value.capitalize(), "type": list(rules.types)}
            points = {_field_of(track): each for track, each in rules.points.items() if stays}
            return stand_in(rules.card.name, rules.card.id, copies, {**fields, **points})

        taken: set[str] = set()
        dealt = [of(rules, rules.card.copies) for rules in cards if rules.is_dealt]
        own = [stand_in(DECREE, "", 1, {"kind": "Ban"}), stand_in(GOAL, "", 1, {})]
        return *dealt, *own, *(of(rules, 0) for rules in cards if not rules.is_dealt)

    def card(self, name: str, texts: Sequence[tuple[str, Place]]) -> tuple[CardKind, list[Finding]]:
        """A later text may go on from an earlier one, as "If you do, …" does."""
        scope: Scope = TextScope(self.game.texts.game, "card")
        scope.card_name = name
        steps: Steps = ()
        abilities: list[CardAbility] = []
        faults = []
        for text, place in texts:
            try:
                whole, after = self.game.texts.text(scope, text, place, steps)
            except Unreadable as error:
                faults.append(self._fault(error, text, place))
                continue
            if beyond := beyond_the_game(self.terms, whole.steps, whole.abilities):
                faults.append(beyond.at(place))
                continue
            if (whole.steps, whole.abilities) == (steps, []):
                hint = 'write a rule, like "Draw 2 cards.", or move these words to flavor'
                faults.append(Finding("unknown-effect", "this says nothing that can run", place, hint))
            scope, steps = after, whole.steps
            abilities += whole.abilities
        return CardKind(name, 1, "\n".join(text for text, _ in texts), steps, tuple(abilities)), faults

    def can_run(self, text: str, name: str = "") -> bool:
        scope = TextScope(self.game.texts.game, "card")
        scope.card_name = name
        try:
            whole, _ = self.game.texts.text(scope, text, None)
        except Unreadable:
            return False
        return bool(whole.steps or whole.abilities) and not self._is_beyond(whole)

    def _is_beyond(self, whole: WholeText) -> bool:
        return beyond_the_game(self.terms, whole.steps, whole.abilities) is not None

    def _fault(self, error: Unreadable, text: str, place: Place) -> Finding:
        works = error.works

        def would_run(words: tuple[Written, ...]) -> bool:
            if not works(words):
                return False
            try:
                scope = TextScope(self.game.texts.game, "card")
                return not self._is_beyond(self.game.texts.text(scope, as_typed(words), None)[0])
            except Unreadable:
                return True  # It leans on the sentence before it.

        error.works = would_run
        fault = as_finding(error, place, self.game.texts)
        hint = elsewhere(text, self._tracks, self._catastrophes) or fault.hint
        sample = nearest_sample(text, self._tracks) if hint == fault.hint and not error.readings else ""
        if sample and sample not in hint:
            hint = f'{hint}; or try a sentence like "{sample}"'.lstrip("; ")
        return replace(
            fault, code="unknown-effect" if fault.code in _NOT_UNDERSTOOD else fault.code, hint=hint
        )


def _field_of(track: str) -> str:
    """A track may be called "art", and a sentence cannot speak of that field."""
    return track.capitalize() if track in STANDARD_FIELDS else track


def read_script(
    deck: Deck, tracks: Sequence[str], cards: Sequence[CardRules], findings: list[Finding]
) -> Script | None:
    """None if no card that is dealt has a sentence that can be read."""
    first = next(sentence.place for rules in cards for sentence in rules.sentences)
    try:
        reader = SentenceReader(deck, tracks, cards)
    except DeckError as error:
        findings += (replace(finding, place=first) for finding in error.findings)
        return None
    tree, numbers = reader.game.tree, iter(range(len(cards)))
    for rules in cards:
        kind, faults = reader.card(rules.card.name, [(each.text, each.place) for each in rules.sentences])
        findings += (replace(fault, card=rules.card.id) for fault in faults)
        if rules.is_dealt:
            tree.cards[next(numbers)] = replace(kind, copies=rules.card.copies)
    whole = check_whole_game(tree, Table(first.source), reader.game.cards)
    findings += (replace(fault, severity="error") for fault in whole if fault.code == "circular-rule")
    if not any(kind.steps or kind.abilities for kind in tree.cards):
        return None
    return Script(tree, reader.terms, [rules for rules in cards if rules.is_dealt])
