"""A layout file made ready for one deck. It is compiled anew for each size that its cards ask for."""

from dataclasses import replace

from deckforge.deck.keywords import keyword_values
from deckforge.deck.model import Card, Deck
from deckforge.deck.printing import PrintSettings
from deckforge.findings.finding import Finding
from deckforge.layout.compile.canvas import Canvas
from deckforge.layout.compile.expressions import Scope, new_budget
from deckforge.layout.compile.files import LayoutSpec
from deckforge.layout.compile.options import OptionCompiler
from deckforge.layout.compile.template import Template
from deckforge.layout.display.geometry import Box
from deckforge.layout.layers.base import LayerTools
from deckforge.layout.problems import Problem
from deckforge.layout.stock import FORM_OPTIONS, Stock, StockRequest

_SIZES_REMEMBERED = 32


class PreparedLayout:
    def __init__(
        self,
        spec: LayoutSpec,
        deck: Deck,
        settings: PrintSettings,
        tools: LayerTools,
        findings: list[Finding],
        constants: Scope,
    ) -> None:
        self.spec, self.deck, self.settings = spec, deck, settings
        self.tools, self.findings = tools, findings
        language = deck.language or "en"
        self._constants: Scope = {"game": deck.game, "rules": deck.rules, "language": language, **constants}
        self._templates: dict[tuple[StockRequest, Stock], tuple[Template, Canvas]] = {}
        self.may_continue = spec.has_option("continues")
        self._stocks: dict[StockRequest, Stock] = {}
        # The form cannot use `let`, whose values may depend on the size.
        compiler = self._compiler({}, "card")
        options = (compiler.compile(name, setting, FORM_OPTIONS[name]) for name, setting in spec.form.items())
        self._form_options = list(filter(None, options))
        is_fixed = all(map(compiler.constant_value, self._form_options))
        self._fixed_form = self._form_in(self._constants, []) if is_fixed else None

    def form(self, card: Card, problems: list[Problem]) -> StockRequest:
        """What is undefined or at fault is as usual."""
        return self._fixed_form or self._form_in(
            self._constants | new_budget() | {"card": card.fields}, problems
        )

    def stock(self, card: Card) -> Stock:
        """If this is the card's front."""
        if (stock := self._stocks.get(form := self.form(card, []))) is None:
            stock = self._stocks[form] = form.stock(self.settings.card)
        return stock

    def compiled(self, form: StockRequest, stock: Stock) -> tuple[Template, Canvas]:
        """One back may serve cards of several sizes."""
        if (compiled := self._templates.get((form, stock))) is None:
            if len(self._templates) >= _SIZES_REMEMBERED:
                self._templates.clear()
            compiled = self._templates[form, stock] = self._compile(form, stock)
        return compiled

    def _compile(self, form: StockRequest, stock: Stock) -> tuple[Template, Canvas]:
        if not form.fits(stock):
            message = f"this back is {form.size}, but is used on a card of {stock}"
            hint = "delete this line, so that it takes each front's size, or give that card another back"
            self.findings.append(Finding("back-size", message, self.spec.form["size"].place, hint))
        settings, size = self.settings, form.drawn_size(stock)
        trim = Box(0, 0, *size)
        boxes = {"trim": trim, "bleed": trim.grown(settings.bleed), "safe": trim.grown(-settings.safe)}
        sizes = {**size._asdict(), "safe": settings.safe, "round": stock.round, "shape": stock.shape}
        keywords = keyword_values(self.deck.keywords)
        constants = {"size": sizes, "low_ink": settings.low_ink, "keywords": keywords}
        compiler = self._compiler(constants, "card", "set", "summary", "continued")
        template = Template(self.spec, compiler, replace(self.tools, named_boxes=boxes))
        return template, Canvas(trim, boxes["safe"], stock.shape)

    def _compiler(self, constants: Scope, *variables: str) -> OptionCompiler:
        varying = dict.fromkeys(variables, tuple[str, ...]())
        return OptionCompiler(self._constants | constants, varying, self.deck, self.findings, set())

    def _form_in(self, scope: Scope, problems: list[Problem]) -> StockRequest:
        return StockRequest(**{option.name: option.value(scope, problems) for option in self._form_options})
