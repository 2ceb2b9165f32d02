"""The Jinja environment for chapters and themes: it reads plain data, and cannot run code or run away."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any

from jinja2 import (
    BaseLoader,
    ChainableUndefined,
    TemplateError,
    TemplateNotFound,
    TemplateSyntaxError,
    nodes,
)
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.filters import FILTERS
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from deckforge.deck import markup
from deckforge.findings.finding import BadValue, DeckError, Finding, Place, Source
from deckforge.layout.expression_faults import why_it_failed
from deckforge.layout.long_text import overlong_text
from deckforge.layout.sandbox import ABSENT, PUBLIC_FILTERS, Absent, as_text, look_up
from deckforge.names import counted, fold, suggest
from deckforge.rulebook.metering import STEPS_PER_FILE, STEPS_PER_TOKEN, Meter, Metering, Shared, too_much
from deckforge.rulebook.published import PublishedFields

_JINJA_FILTERS = """abs capitalize count d default first float int items last length list lower map max min
    reject rejectattr reverse select selectattr sort title trim truncate unique upper wordcount"""
_JINJA_TESTS = """boolean defined eq equalto false ge gt in integer le lt mapping ne none number sequence
    string true undefined == != < <= > >="""
_LOOP = ("index", "index0", "revindex", "first", "last", "length")
_HELP = "docs/rulebook.md lists what a template can use"
_FAULTS = (TemplateError, ArithmeticError, TypeError, ValueError, LookupError, AttributeError, SyntaxError)


class CardValues(Shared):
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
        owner, name = self._undefined_obj, str(self._undefined_name)
        if self._undefined_hint:
            raise BadValue(f"there is no such value: {self._undefined_hint}", _HELP, "unknown-lookup")
        hint = suggest(name, owner) if isinstance(owner, Mapping) else ""
        raise BadValue(f'nothing is called "{name}" here', hint or _HELP, "unknown-lookup")


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        assert isinstance(self.environment, RulebookSandbox)
        self.environment.rewrite(node)
        node.set_environment(self.environment)
        super().visit_Template(node, frame)

    def _output_child_to_const(self, *arguments: Any, **named: Any) -> str:
        raise nodes.Impossible  # What is worked out while compiling would not be paid for as it runs.


class RulebookSandbox(SandboxedEnvironment):
    code_generator_class = _Generator
    intercepted_binops = frozenset({"+", "*", "%", "**"})

    def __init__(self, find: Callable[[str], Source], published: PublishedFields, **options: Any) -> None:
        """`find` gives a template's source, or raises BadValue."""
        self.sources: dict[str, Source] = {}
        loader = _Loader(find, self.sources)
        super().__init__(loader=loader, undefined=Unknown, optimized=False, auto_reload=False, **options)
        self._published = published
        self._private = {fold(name): name for name in published.deck.private_fields}
        self.meter = meter = Meter(len(published.deck.cards))
        self.globals = {"range": self._range}
        words = partial(RulebookSandbox.text, self)
        public: dict[str, Any] = {name: FILTERS[name] for name in _JINJA_FILTERS.split()} | {
            "join": lambda items, between="": self._join(items, between, between),
            "listing": lambda items, word="and": self._join(items, ", ", f" {word} "),
            "counted": counted,
            "plain": lambda text: markup.plain(words(text)),
            "replace": lambda *texts: PUBLIC_FILTERS["replace"](*map(words, texts)),
            "round": PUBLIC_FILTERS["round"],
            "signed": lambda number: f"{number:+}".replace("-", "−") if number else "0",
            "string": words,
            "sum": lambda items, attribute=None: sum(
                item if attribute is None else self.getitem(item, attribute) for item in items
            ),
        }
        self.filters = {name: self._paid(function) for name, function in public.items()}
        self.filters |= {"_spend": meter.spend, "_weigh": meter.weigh, "_write": meter.write}
        self.filters |= {"_loop": self._loop, "_text": self.text}
        tests: dict[str, Any] = self.tests
        self.tests = {name: self._paid(tests[name]) for name in _JINJA_TESTS.split()}
        self.tests |= {"odd": lambda n: int(n) % 2 == 1, "even": lambda n: int(n) % 2 == 0}
        self.tests["containing"] = self._paid(lambda items, item: item in items)

    def prepared(self, source: str) -> str:
        return source

    def rewrite(self, tree: nodes.Template) -> None:
        Metering().visit(tree)

    def text(self, value: Any) -> str:
        """What `{{ value }}` prints."""
        if isinstance(value, CardValues):
            return str(value["name"])
        if isinstance(value, Mapping):
            value = [f"{key} {RulebookSandbox.text(self, item)}" for key, item in value.items()]
        if isinstance(value, list | tuple):
            return ", ".join([self.meter.weigh(RulebookSandbox.text(self, item)) for item in value])
        return as_text(value)

    def run(self, name: str, values: Mapping[str, Any], asked_at: Place | None = None) -> str:
        """Raises DeckError, at the line of the template where it went wrong."""
        with self._placing_faults(name, asked_at):
            return self.get_template(name).render(values)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, LoopContext) and argument in _LOOP:
            return getattr(obj, argument)
        if isinstance(obj, TemplateModule) and not str(argument).startswith("_"):
            return vars(obj).get(argument) or self.undefined(name=argument)
        if isinstance(argument, dict | list | tuple):
            raise BadValue("a list or a card cannot be a key", "look up a name or a number", "expression")
        if isinstance(obj, CardValues):
            return self._field(obj, argument)
        found = look_up(obj, argument)
        if found is ABSENT and not isinstance(obj, Absent):
            is_empty = isinstance(obj, Mapping) and argument in obj
            return found if is_empty else self.undefined(obj=obj, name=argument)
        return found

    def _field(self, card: CardValues, key: Any) -> Any:
        found = look_up(card.by_name, key)
        if found is ABSENT and isinstance(key, str) and (name := self._private.get(fold(key))):
            own = self._published.deck.folder.root / "templates"
            if (place := self._running_line()) and place.source.path.is_relative_to(own):
                self._published.refuse(name, place)
        return found

    def _running_line(self) -> Place | None:
        for frame, line in traceback.walk_stack(None):
            if (name := frame.f_code.co_filename) in self.sources:
                return self.sources[name].line(self.get_template(name).get_corresponding_lineno(line))
        return None

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Mapping) and attribute in ("items", "keys", "values") and attribute not in obj:
            return lambda: list(getattr(obj, attribute)())
        return self.getitem(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        for repeated, times in ((left, right), (right, left)):
            if operator == "*" and isinstance(repeated, str | list | tuple) and isinstance(times, int):
                self.meter.allow(self.meter.size(repeated) * times)
        if operator == "%" and isinstance(left, str):
            raise BadValue("% works on numbers only", "join texts with ~", "expression")
        if operator == "**" and (abs(right) > 100 or abs(left) > 10**30):
            raise too_much("raises a number to a power above 100")
        return self.meter.weigh(super().call_binop(context, operator, left, right))

    def _paid(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def call(*arguments: Any, **named: Any) -> Any:
            self.meter.size([*arguments, *named.values()])
            return self.meter.weigh(function(*arguments, **named))

        return call

    def _range(self, *arguments: int) -> range:
        numbers = range(*arguments)
        self.meter.spend(len(numbers[: self.meter.most_steps + 1]))
        return numbers

    def _loop(self, items: Iterable[Any], cost: int) -> list[Any]:
        if isinstance(items, Unknown):
            str(items)
        listed = list(items)
        self.meter.spend(len(listed) * cost)
        return listed

    def _join(self, items: Iterable[Any], between: str, before_last: str) -> str:
        texts = [self.text(item) for item in items]
        as_glue = Markup.escape if any(isinstance(text, Markup) for text in texts) else str
        return self.joined(texts, as_glue(between), as_glue(before_last))

    def joined(self, texts: list[str], between: str, before_last: str) -> str:
        self.meter.allow(sum(map(len, texts)) + len(texts) * len(between))
        if len(texts) < 2:
            return between.join(texts)
        return before_last.join([between.join(texts[:-1]), texts[-1]])

    @contextmanager
    def _placing_faults(self, name: str, asked_at: Place | None) -> Iterator[None]:
        def place(error: BaseException) -> Place | None:
            first_line = self.sources[name].line(1) if name in self.sources else None
            return self._place(error) or asked_at or first_line

        try:
            yield
        except BadValue as fault:
            raise DeckError(self._overlong_text(fault) or fault.at(place(fault))) from None
        except TemplateSyntaxError as error:
            message = f"this cannot be read: {re.sub(r'[.]$', '', error.message or '')}"
            hint = (
                "check the {{ }} and {% %} here; to print them, put them between {% raw %} and {% endraw %}"
            )
            raise DeckError(Finding("expression", message, place(error), hint)) from None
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

    def _place(self, error: BaseException) -> Place | None:
        """Jinja rewrites a traceback so that a template's frames have its file name and line."""
        lines = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        places = [self.sources[name].line(max(line, 1)) for name, line in lines if name in self.sources]
        return places[-1] if places else None


class _Loader(BaseLoader):
    def __init__(self, find: Callable[[str], Source], sources: dict[str, Source]) -> None:
        self.find, self.sources = find, sources

    def get_source(self, environment: Any, template: str) -> tuple[str, str, None]:
        if not isinstance(template, str):
            raise TemplateNotFound("a template's name must be a text")
        self.sources[template] = source = self.find(template)
        text = environment.prepared(source.text)
        environment.meter.spend(STEPS_PER_FILE + len(text) // 10)
        for _ in environment.lex(text, template, template):
            environment.meter.spend(STEPS_PER_TOKEN)
        return text, template, None
