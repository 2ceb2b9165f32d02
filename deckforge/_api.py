"""Where each public name comes from. The modules may move; the names stay."""

from deckforge.building.build import Built, Output, build
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.convert import one_of, to_bool, whole_between
from deckforge.deck.printing import PrintSettings, Size
from deckforge.engine.analyst import Analyst, CardAnalyst, Label, Outcome
from deckforge.engine.engine import Engine
from deckforge.engine.events import CardPlayed, Event, Fact, GameEnded, Seat
from deckforge.engine.game import (
    BadSetup,
    Bot,
    Game,
    IllegalMove,
    MalformedMove,
    Result,
    Setup,
    State,
    Step,
    View,
)
from deckforge.engine.hosting import Hosting, SettingOption, TimeLimit, VariantOption
from deckforge.engine.language import CardLanguage, Passage
from deckforge.engine.records import Record
from deckforge.engine.replay import ReplayError, replay
from deckforge.engine.replay import steps as replay_steps
from deckforge.engine.ruleset import Guide, Review, Ruleset
from deckforge.engine.screen import Choice, Gauge, Screen, Zone
from deckforge.engine.settings import Setting, Settings
from deckforge.engine.verification import (
    Claim,
    Effort,
    Impossible,
    Judgement,
    Subject,
    Verdict,
    Verification,
    Witness,
)
from deckforge.exporting.export import Exported, export
from deckforge.exporting.job import ExportOptions
from deckforge.findings.finding import BadValue, DeckError, Finding, Note, Place, Source
from deckforge.importing.importer import Imported, import_deck, update_deck
from deckforge.importing.incoming import ImportChoices
from deckforge.lint.editing import accept as accept_cards
from deckforge.lint.editing import fix as fix_deck
from deckforge.lint.linting import Report
from deckforge.lint.linting import lint as lint_deck
from deckforge.project.games import engine_of, language_of
from deckforge.project.project import Project
from deckforge.simulation.as_json import simulated as simulate
from deckforge.simulation.request import SimulationRequest, Sweep
from deckforge.starting.new import new_deck
from deckforge.verifying.verification import verify_project as verify
