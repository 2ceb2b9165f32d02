"""The edition of a deck in another language."""

from collections.abc import Iterator
from functools import cached_property
from typing import TypeVar, cast

from deckforge.deck import markup
from deckforge.deck.edition import Said
from deckforge.deck.keywords import keyword_values
from deckforge.deck.model import Deck
from deckforge.findings.finding import Finding, Place
from deckforge.names import fold
from deckforge.translations.checking import Checker
from deckforge.translations.deck_texts import card_messages, game_messages
from deckforge.translations.history import History
from deckforge.translations.keywords import translated_keyword
from deckforge.translations.messages import CHAPTER, FIELD_NAME, THEME, Key, Message, Translated, has_words
from deckforge.translations.paragraphs import ChapterPart
from deckforge.translations.po_file import normal
from deckforge.translations.theme_words import ThemeWords, supplied

T = TypeVar("T")


class Translation(ThemeWords):
    translates = True

    def __init__(self, deck: Deck, language: str) -> None:
        """Raises DeckError."""
        super().__init__(deck.folder, language)
        self._deck, self._history = deck, History(self.file)
        self._of_cards: dict[str | None, dict[str, Message]] = {}
        self._of_deck = {each.text: each for each in reversed([*game_messages(deck.game, language)])}
        self._columns: dict[Key, Translated] = {}
        """A column that one card has filled in serves all that say the same."""
        self._keys: dict[str, set[Key]] = {}
        self._wordings: dict[Message, Translated | None] = {}
        for card in deck.cards:
            texts = self._of_cards[card.id] = {}
            for message in card_messages(card, deck, language):
                texts.setdefault(message.text, message)
                self._of_deck.setdefault(message.text, message)
                self._keys.setdefault(message.owner, set()).add(message.key)
                if message.column:
                    self._columns.setdefault(message.key, message.column)
        self.keywords = tuple(translated_keyword(each, language, self.ask) for each in deck.keywords)
        self._keyword_words = {
            old.word: new.word for old, new in zip(deck.keywords, self.keywords, strict=True)
        }
        values = (value for each in keyword_values(self.keywords) for value in each.values())
        self._of_keywords = {value for value in values if isinstance(value, str)}
        """What a layout or a chapter finds in `keywords` is translated already."""

    def say(self, value: T, card: str | None = None, place: Place | None = None, kind: str = "layout") -> T:
        if isinstance(value, list | tuple):
            return cast(T, [self.say(item, card, place, kind) for item in value])
        if not isinstance(value, str) or isinstance(value, Said):
            return value
        text = normal(value)
        own = self._of_cards.get(card, {}).get(text)
        if text in self._of_keywords and not own:
            return value
        if text in self._keyword_words and not (own and self._wording(own)):
            return cast(T, Said(self._keyword_words[text]))
        if message := own or self._of_deck.get(text):
            wording = self.ask(message)
        else:
            wording = self._line_of_a_field(text, card) or self._loose_wording(kind, text, place)
        # A layout may join it to other words, so the spaces round it stay.
        return cast(T, Said(value.replace(value.strip(), wording.text, 1) if wording else value))

    def label(self, name: str) -> str:
        """One translation serves for "cost" and "Cost"."""
        wording = self.ask(self._loose(FIELD_NAME, name[:1].upper() + name[1:].replace("_", " "), None))
        return Said(wording.text if wording else name)

    def place_of(self, value: object, card: str) -> Place | None:
        message = self._of_cards.get(card, {}).get(normal(value)) if isinstance(value, str) else None
        wording = message and self._wording(message)
        return wording.place if wording else None

    def layout_text(self, text: str, place: Place) -> tuple[str, Place]:
        return self.ask(self._loose("layout", normal(text), place)) or (text, place)

    def warnings(self) -> list[Finding]:
        return [*Checker(self.code, self.file, self.asked).warnings(), *self._confusing_names()]

    def ask(self, message: Message) -> Translated | None:
        """Its translation. It is noted as wanted, if it has any words."""
        if message in self.asked:
            return self.asked[message]
        wording = self._wording(message)
        if wording or has_words(message.text):
            self.asked[message] = wording
        return wording

    def _wording(self, message: Message) -> Translated | None:
        if message not in self._wordings:
            if message.column:
                is_outdated = self._history.outdating_column(message, self._keys.get(message.owner, ()))
                self._wordings[message] = None if is_outdated else message.column
            else:
                self._wordings[message] = self.file.wording(message.key) or self._columns.get(message.key)
        return self._wordings[message]

    def _own_paragraph(self, paragraph: ChapterPart) -> Translated | None:
        return self.ask(self._loose(CHAPTER, normal(paragraph.text), paragraph.place))

    def _loose_wording(self, kind: str, text: str, place: Place | None) -> Translated | None:
        """A caption in a chapter of the theme is among the theme's words."""
        if kind == CHAPTER and (THEME, text) in supplied("de").entries:
            return self._of_theme(Message(THEME, text))
        return self.ask(self._loose(kind, text, place))

    def _loose(self, kind: str, text: str, place: Place | None) -> Message:
        """A text that is not in cards.yaml."""
        if place and place.source.path.is_relative_to(self.folder.root / "templates"):
            name = place.source.path.relative_to(self.folder.root).as_posix()
            return Message(kind, text, place, "_".join(name.split()), name)
        return Message(kind, text, owner=kind)

    def _line_of_a_field(self, text: str, card: str | None) -> Translated | None:
        """For a layout that splits a text, and prints each line in a layer of its own."""
        for message in self._of_cards.get(card, {}).values():
            lines = [line.strip() for line in message.text.split("\n")]
            if text and text in lines and (whole := self.ask(message)):
                translated = whole.text.split("\n")
                if len(translated) == len(lines):
                    return whole._replace(text=translated[lines.index(text)].strip())
        return None

    @cached_property
    def names(self) -> dict[str, Translated]:
        """The cards' translated names, by id."""
        messages = ((card.id, self._of_cards[card.id][normal(card.name)]) for card in self._deck.cards)
        return {card: wording for card, message in messages if (wording := self._wording(message))}

    def _confusing_names(self) -> Iterator[Finding]:
        texts = (wording.text for wording in self.asked.values() if wording and "[[" in wording.text)
        referred = {fold(span.text) for text in texts for span in markup.parse(text) if span.kind == "card"}
        first: dict[str, str] = {}
        for card in (card for card in self._deck.cards if card.id in self.names):
            name, place = self.names[card.id]
            namesakes = [each.name for each in self._deck.cards_called(name) if each.name != card.name]
            if (other := first.setdefault(fold(name), card.name)) != card.name:
                words, hint = f'"{other}" and "{card.name}" are both called "{name}"', "rename one"
            elif namesakes and fold(name) in referred:
                words = f'[[{name}]] means the card "{namesakes[0]}", though "{card.name}" is called that'
                hint = f"to refer to this card, write [[{card.name}]]"
            else:
                continue
            yield Finding("translated-name", f"{words} in {self.code}", place, hint, "warning", card=card.id)
