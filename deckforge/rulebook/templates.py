"""Runs chapters and themes: what they can use, how much they may do, and where a fault is."""

import traceback
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from jinja2 import ChainableUndefined, FunctionLoader, TemplateError, TemplateNotFound, TemplateSyntaxError
from jinja2.environment import TemplateModule
from jinja2.runtime import LoopContext
from jinja2.tests import TESTS
from markupsafe import Markup

from deckforge.findings.finding import BadValue, DeckError, Finding, Place, Source
from deckforge.layout.compile.language import PUBLIC_FILTERS
from deckforge.names import counted, fold, suggest
from deckforge.rulebook.icon_words import readable
from deckforge.rulebook.published import PublishedFields
from deckforge.templating.faults import why_it_failed
from deckforge.templating.long_text import overlong_text
from deckforge.templating.meter import Limits, Meter, Supplied, spend, weigh
from deckforge.templating.sandbox import COMMON_FILTERS, COMMON_OPERATORS, Functions, Sandbox, power
from deckforge.templating.values import ABSENT, Absent, as_text, look_up

STEPS, STEPS_PER_CARD = 3_000_000, 2_000
CHARACTERS, CHARACTERS_PER_CARD = 1_000_000, 5_000
STEPS_PER_FILE, STEPS_PER_TOKEN = 3_000, 75
"""For compiling, which is far slower than running."""
_JINJA_TESTS = """boolean defined eq equalto false ge gt in integer le lt mapping ne none number sequence
    string true undefined == != < <= > >="""
_TESTS: dict[str, Any] = {name: TESTS[name] for name in _JINJA_TESTS.split()} | {
    "odd": lambda n: int(n) % 2 == 1,
    "even": lambda n: int(n) % 2 == 0,
    "containing": lambda items, item: item in items,
}
_LOOP = ("index", "index0", "revindex", "first", "last", "length")
_HELP = "docs/guides/rulebook.md lists what a template can use"
_SYNTAX_HELP = "check the {{ }} and {% %} here; to print them, put them between {% raw %} and {% endraw %}"
# Some of Jinja's filters check their arguments with `assert`.
_BAD_ARGUMENTS = (AssertionError, TypeError, ValueError)
_FAULTS = (TemplateError, ArithmeticError, LookupError, AttributeError, SyntaxError, *_BAD_ARGUMENTS)


class CardValues(Supplied):
    """A card as a template sees it: its published fields. One that it lacks prints as nothing."""

    def __init__(self, published: Mapping[str, Any], by_name: Mapping[str, Any]) -> None:
        """`by_name` holds all that is not private, for a template that names a field."""
        super().__init__(published)
        self.by_name = by_name

    def __contains__(self, name: object) -> bool:
        return name in self.by_name


class Unknown(ChainableUndefined):
    """A name that means nothing. It can be tested for, but to use it is an error."""

    __slots__ = ()

    def __str__(self) -> str:
        # Jinja documents these attributes, for all their underscores.
        owner, name = self._undefined_obj, str(self._undefined_name)
        if self._undefined_hint:
            raise BadValue(f"there is no such value: {self._undefined_hint}", _HELP, "unknown-lookup")
        hint = suggest(name, owner) if isinstance(owner, Mapping) else ""
        raise BadValue(f'nothing is called "{name}" here', hint or _HELP, "unknown-lookup")


def _remainder(left: Any, right: Any) -> Any:
    if isinstance(left, str):
        raise BadValue("% works on numbers only", "join texts with ~", "expression")
    return left % right


class RulebookTemplates:
    def __init__(self, find: Callable[[str], Source], published: PublishedFields, **options: Any) -> None:
        """`find` gives a template's source, or raises BadValue. The options are the sandbox's."""
        self.sources: dict[str, Source] = {}
        self._find, self._published = find, published
        self._private = {fold(name): name for name in published.deck.private_fields}
        cards = len(published.deck.cards)
        self.limits = Limits(
            steps=STEPS + STEPS_PER_CARD * cards,
            characters=CHARACTERS + CHARACTERS_PER_CARD * cards,
            number=2**100 - 1,
            hint="shorten its loops, or split the file",
        )
        self.meter = Meter(self.limits)
        edition = published.deck.edition
        words = partial(RulebookTemplates.text, self)
        filters: Functions = COMMON_FILTERS | {
            "join": lambda items, between="": self._join(items, between, between),
            "listing": lambda items, word=None: self._join(
                items, ", ", f" {edition.phrase('and') if word is None else word} "
            ),
            "counted": counted,
            "plain": lambda text: readable(words(text)),
            "replace": lambda *texts: PUBLIC_FILTERS["replace"](*map(words, texts)),
            "signed": lambda number: f"{number:+}".replace("-", "−") if number else "0",
            "string": words,
            "sum": lambda items, attribute=None: sum(
                item if attribute is None else self._item(item, attribute) for item in items
            ),
        }
        self.sandbox = Sandbox(
            self.limits,
            filters=filters,
            tests=_TESTS,
            operators={**COMMON_OPERATORS, "%": _remainder, "**": partial(power, check_base=True)},
            output=self.text,
            get_item=self._item,
            get_attribute=self._attribute,
            loader=FunctionLoader(self._load),
            undefined=Unknown,
            **options,
        )

    def _load(self, name: str) -> tuple[str, str, None]:
        if not isinstance(name, str):
            raise TemplateNotFound("a template's name must be a text")
        self.sources[name] = source = self._find(name)
        text = self.prepared(source.text)
        spend(STEPS_PER_FILE + len(text) // 10)
        for _ in self.sandbox.lex(text, name, name):
            spend(STEPS_PER_TOKEN)
        return text, name, None

    def prepared(self, source: str) -> str:
        return source

    def text(self, value: Any) -> str:
        """What `{{ value }}` prints."""
        if type(value) is str:
            return value
        if isinstance(value, CardValues):
            return str(value["name"])
        if isinstance(value, Mapping):
            value = [f"{key} {RulebookTemplates.text(self, item)}" for key, item in value.items()]
        if isinstance(value, list | tuple):
            return ", ".join([weigh(RulebookTemplates.text(self, item)) for item in value])
        return as_text(value)

    def _item(self, obj: Any, argument: Any) -> Any:
        if type(obj) in (Supplied, dict) and type(argument) is str and obj.get(argument) is not None:
            return obj[argument]  # By far the commonest case.
        if isinstance(obj, LoopContext) and argument in _LOOP:
            return getattr(obj, argument)
        if isinstance(obj, TemplateModule) and not str(argument).startswith("_"):
            return vars(obj).get(argument) or Unknown(name=argument)
        if isinstance(argument, dict | list | tuple):
            raise BadValue("a list or a card cannot be a key", "look up a name or a number", "expression")
        if isinstance(obj, CardValues):
            return self._field(obj, argument)
        found = look_up(obj, argument)
        if found is ABSENT and not isinstance(obj, Absent):
            is_empty = isinstance(obj, Mapping) and argument in obj
            return found if is_empty else Unknown(obj=obj, name=argument)
        return found

    def _field(self, card: CardValues, key: Any) -> Any:
        found = look_up(card.by_name, key)
        if found is ABSENT and isinstance(key, str) and (name := self._private.get(fold(key))):
            own = self._published.deck.folder.root / "templates"
            if (place := self.running_line()) and place.source.path.is_relative_to(own):
                self._published.refuse(name, place)
        return found

    def running_line(self) -> Place | None:
        for frame, line in traceback.walk_stack(None):
            if (name := frame.f_code.co_filename) in self.sources:
                return self.sources[name].line(self.sandbox.get_template(name).get_corresponding_lineno(line))
        return None

    def _attribute(self, obj: Any, attribute: str) -> Any:
        if attribute in ("items", "keys", "values") and isinstance(obj, Mapping) and attribute not in obj:
            return lambda: list(getattr(obj, attribute)())
        return self._item(obj, attribute)

    def _join(self, items: Iterable[Any], between: str, before_last: str) -> str:
        texts = [self.text(item) for item in items]
        as_glue = Markup.escape if any(isinstance(text, Markup) for text in texts) else str
        return self.joined(texts, as_glue(between), as_glue(before_last))

    def joined(self, texts: list[str], between: str, before_last: str) -> str:
        self.limits.allow(sum(map(len, texts)) + len(texts) * len(between))
        if len(texts) < 2:
            return between.join(texts)
        return before_last.join([between.join(texts[:-1]), texts[-1]])

    def run(self, name: str, values: Mapping[str, Any], asked_at: Place | None = None) -> str:
        """Raises DeckError, at the line of the template where it went wrong."""

        def place(error: BaseException) -> Place | None:
            """Jinja rewrites a traceback so that a template's frames have its file name and line."""
            for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
                if source := self.sources.get(frame.f_code.co_filename):
                    return source.line(max(line, 1))
            return asked_at or (self.sources[name].line(1) if name in self.sources else None)

        try:
            return str(self.meter.run(lambda: self.sandbox.get_template(name).render(values)))
        except BadValue as fault:
            raise DeckError(self._overlong_text(fault) or fault.at(place(fault))) from None
        except TemplateSyntaxError as error:
            message = f"this cannot be read: {(error.message or '').removesuffix('.')}"
            raise DeckError(Finding("expression", message, place(error), _SYNTAX_HELP)) from None
        except (RecursionError, MemoryError) as error:
            fault_of_depth = BadValue("this is nested too deeply, or uses itself", "simplify it", "limit")
            raise DeckError(fault_of_depth.at(place(error))) from None
        except _FAULTS as error:
            message = f"this fails: {why_it_failed(error)}"
            raise DeckError(Finding("expression", message, place(error), _HELP)) from None

    def _overlong_text(self, fault: BadValue) -> Finding | None:
        if fault.code != "limit" or "characters" not in fault.message:
            return None
        fields = ((card, name) for card, shown in self._published.fields.items() for name in shown)
        return overlong_text(self._published.deck, fields)
