"""Judges the frames that a seat was sent, against the whole game as its record tells it afterwards.

It works from the rules of each game, and not from the code that makes views.
"""

import json
import re
from functools import partial

from deckforge.engine.replay import steps
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from tests.table.conftest import hosted_game
from tests.table.serving import DECKS, updated

PARTS = {"phase", "game", "setup", "you", "seats", "step", "pause", "scene", "story", "result", "unmasked"}
OF_SINGULARITY = {
    *("seat", "hand", "moves", "points", "in_play", "bans", "hand_sizes", "deck_size", "seated", "to_move"),
    *("rounds", "last_busy_round", "tracks", "aim", "in_force", "stagnation", "cards", "actions"),
}
OF_CHAIRMAN = {
    *(
        "seat",
        "players",
        "chairman",
        "rules",
        "most_points",
        "round",
        "first_seat",
        "step",
        "points",
        "offers",
    ),
    *("may_move", "ready", "sentences_left", "sealed", "ballot", "leaders", "grammar", "past", "now"),
    "was_pick_missed",
}
OF_OWN_RULES = {
    "seat",
    "zones",
    "counters",
    "asked",
    "is_pause",
    "question",
    "choices",
    "round",
    "deal",
    "out",
}
OF_A_MOTION = {"name", "proposal", "votes", "final_votes", "ruling", "passed", "paid", "score"}


def check_frames(frames, saved, seat, others_tokens=(), deck=None):
    """`saved` is the table's file once the game is over. Gives how many sights of the game it judged."""
    engine = engine_of(Project.open(DECKS[deck])) if deck else hosted_game(saved["ruleset"]).engine
    states = [state.copy() for state in steps(engine, saved["record"])]
    checks = {"singularity": _check_singularity, "chairman": _check_chairman}
    check_game = partial(_check_own_rules, _met_by_round(states, seat)) if deck else checks[saved["ruleset"]]
    assert len({json.dumps(frame["about"]) for frame in frames if frame["type"] == "welcome"}) == 1
    seen, judged = {}, 0
    for frame in frames:
        text = json.dumps(frame)
        assert not any(
            secret in text for secret in (*others_tokens, *(p["key"][:8] for p in saved["people"]))
        )
        if frame["type"] != "update":
            assert frame.keys() <= {"type", "about", "pictures", "token", "code", "reason"}
            continue
        seen = updated(seen, frame)
        assert seen.keys() == PARTS
        assert seen["result"] is None or seen["phase"] in ("guessing", "over")
        assert seen["unmasked"] is None or seen["phase"] == "over"
        if seen["scene"]:
            assert seen["you"].keys() == {"name", "seat", "n", "held", "guess"}
            assert seen["you"]["seat"] == seen["scene"]["seat"] == seat
            check_game(seen, states, seat, engine)
            judged += 1
        else:
            assert seen["phase"] == "lobby" or seen["you"] is None
            assert not seen["seats"] or not seen["setup"]["anonymous"]
    return judged


def _met_by_round(states, seat):
    """The names of the cards that have lain where the seat sees them, by the end of each round."""
    met, by_round = set(), {}
    for state, following in zip(states, [*states[1:], states[-1]], strict=True):
        for machine in (state.machine, following.machine):  # A pause comes in the middle of a move.
            numbering = machine.numbering
            for location, zone in enumerate(numbering.zones):
                is_own = zone and zone.seen_by == "owner" and numbering.zone_seats[location] == seat
                if is_own or (zone and zone.seen_by == "everyone"):
                    met |= {numbering.names[card] for card in machine.all_in(location)}
        played = following.record()["moves"][-1:] if following is not state else []
        met |= {entry["move"].removeprefix("play ") for entry in played}  # It may go straight back.
        by_round[max(1, state.machine.round)] = {*met}
    return by_round


def _check_own_rules(met_by_round, seen, states, seat, engine):
    """For games in which no card is shown or looked at without being moved."""
    scene, cards = seen["scene"], engine.read.tree.cards
    assert scene.keys() == OF_OWN_RULES
    known = met_by_round[scene["round"]] | {card.name for card in cards if card.is_token}
    text = json.dumps(seen, ensure_ascii=False)
    assert {cards[int(face)].name for face in re.findall(r'"face": (\d+)', text)} - known == set()
    for quoted in filter(None, [scene["question"]]):  # A rule or a card's text may name any card.
        for sentence in (quoted["text"], *quoted["refusals"].values()):
            text = text.replace(sentence, "") if sentence else text
    for name in sorted(known, key=len, reverse=True):
        text = text.replace(name, "")
    assert [card.name for card in cards if card.name in text] == []
    assert scene["asked"] == seat or (scene["choices"], scene["question"]) == ([], None)


def _check_singularity(seen, states, seat, engine):
    scene, cards = seen["scene"], engine.rules.cards
    assert scene.keys() == OF_SINGULARITY
    state = states[sum(isinstance(event["seat"], int) for event in seen["story"])]
    assert scene["hand"] == [cards[number].name for number in state.hands[seat - 1]]
    face_up = {number for turn in state.turns() for number in turn.move if number >= 0}
    known = {cards[number].name for number in face_up} | set(scene["hand"])
    # A card in the hand prints the names of those that it needs, wherever they are.
    printed = " ".join(str(engine.deck.card(name).fields["rule"]) for name in known)
    text = json.dumps(seen, ensure_ascii=False)
    for card in cards:
        assert card.name in known or card.name in printed or card.name not in text, card.name
    assert all(move.get("redraw", []) == move.get("leave", []) == [] for move in scene["moves"])


def _check_chairman(seen, states, seat, engine):
    scene, end = seen["scene"], states[-1]
    assert scene.keys() == OF_CHAIRMAN
    assert all(occupant.keys() == {"name"} for occupant in seen["seats"])
    if seen["phase"] != "over":
        assert not any(bot in json.dumps(seen) for bot in engine.bots)
    closed = len(scene["past"])
    assert scene["points"] == next(state for state in states if len(state.past) == closed).points[seat - 1]
    assert scene["leaders"] == [] or scene["chairman"] == seat
    for minutes in filter(None, [*scene["past"], scene["now"]]):
        assert minutes["closed"] == (minutes["round"] <= closed)
        truth = end.past[minutes["round"] - 1]
        audible = [each for each in truth.talk if each.to is None or seat in (each.seat, each.to)]
        heard = [(each["seat"], each["to"]) for each in minutes["talk"]]
        assert heard == [(each.seat, each.to) for each in audible][: len(heard)]
        for motion in minutes["motions"] or ():
            assert motion.keys() == OF_A_MOTION
            true = next(each for each in truth.motions if each.name == motion["name"])
            is_own = motion["name"].startswith(f"{seat}.")
            is_shown = minutes["closed"] and (
                scene["rules"]["report"] == "all" or true.proposal.player == seat
            )
            assert (motion["proposal"] is not None) == (is_own or is_shown)
            assert motion["paid"] is None or is_own or is_shown
            assert motion["score"] is None or is_own
            if not minutes["closed"] and scene["step"] == "vote":
                assert motion["votes"] == motion["final_votes"] == []
            if not minutes["closed"] and scene["step"] == "forced_vote":
                assert motion["final_votes"] == motion["votes"]
