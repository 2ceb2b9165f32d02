"""A second, naive reading of the rules, which tries every order of plays. It uses none of the engine."""

from fractions import Fraction

from tests.games.singularity.decks import TRACKS


class Oracle:
    """`possible` holds (card or ending, claim) for all that some order of plays shows."""

    def __init__(self, cards, rules):
        self.cards, self.rules = {card["name"]: card for card in cards}, rules
        self.possible = set()
        opening = (frozenset(), frozenset(), ())
        seen, queue = {opening}, [opening]
        for position in queue:
            for name, card in self.cards.items():
                if position[2].count(name) < card.get("copies", 1):
                    for following in set(self.try_card(position, card)) - seen:
                        seen.add(following)
                        queue.append(following)

    def try_card(self, position, card):
        name, (active, banned, _) = card["name"], position
        unmet = [n for n, each in enumerate(card["requires"], 1) if not self.holds(each, active)]
        targets = self.targets(position, card, None)
        if len(unmet) == 1 and targets:
            self.possible.add((name, f"requirement-{unmet[0]}"))
        if unmet:
            return
        effects = [
            (each, n) for each in {name, *active, *banned} for n in range(len(self.cards[each]["effects"]))
        ]
        matter = {off for off in effects if self.targets(position, card, off) != targets}
        for target in targets:
            outcome = self.play(position, card, target, None)
            following, _, endings, _ = outcome
            self.possible |= {(name, "played"), *((ending, "reached") for ending in endings)}
            matter |= {off for off in effects if self.play(position, card, target, off)[1:] != outcome[1:]}
            if not endings:
                self.possible.add((name, "survived"))
                yield following
        self.possible |= {(each, f"effect-{n + 1}") for each, n in matter}

    def totals(self, active):
        return {
            t: self.rules["start"] + sum(self.cards[name]["points"][t] for name in active) for t in TRACKS
        }

    def holds(self, requirement, active):
        if isinstance(requirement, str):
            return requirement in active
        if "any" in requirement:
            return bool(active & set(requirement["any"]))
        return all(self.totals(active)[track] >= least for track, least in requirement["at_least"].items())

    def effects(self, names, off):
        return [
            each for name in names for n, each in enumerate(self.cards[name]["effects"]) if (name, n) != off
        ]

    def in_force(self, position, off):
        return self.effects(
            position[0] | position[1] if self.rules["banned_effects"] == "keep" else position[0], off
        )

    def targets(self, position, card, off):
        if card["kind"] == "unban":
            return sorted(position[1])
        if card["kind"] != "ban":
            return [None]
        if {"prevent_ban": card["type"]} in self.in_force(position, off):
            return []
        technologies = [
            self.cards[name] for name in sorted(position[0]) if self.cards[name]["kind"] == "technology"
        ]
        return [
            each["name"]
            for each in technologies
            if each["points"][card["type"]] == max(each["points"].values())
        ]

    def is_catastrophe(self, track, position, off, more=0):
        effects, totals = self.in_force(position, off), self.totals(position[0])
        ratios = [each["catastrophe_ratio"] for each in effects if "catastrophe_ratio" in each]
        ratio = min([1] + [Fraction(each["ratio"]) for each in ratios if each["track"] == track])
        others = sum(totals.values()) - totals[track]
        return {"prevent_catastrophe": track} not in effects and totals[track] + more >= ratio * others

    def play(self, position, card, target, off):
        """The next position, its totals, the endings, and the extra turns."""
        (active, banned, spent), effects = position, self.effects([card["name"]], off)
        triggers = [each["trigger_catastrophe"] for each in effects if "trigger_catastrophe" in each]
        if endings := {
            f"{track}-catastrophe"
            for trigger in triggers
            for track in trigger["tracks"]
            if self.is_catastrophe(track, position, off, trigger["within"])
        }:
            return position, self.totals(active), endings, 0
        active, banned = (
            (active ^ {target}, banned ^ {target}) if target else (active | {card["name"]}, banned)
        )
        position, totals = (active, banned, tuple(sorted((*spent, card["name"])))), self.totals(active)
        endings = {f"{track}-catastrophe" for track in TRACKS if self.is_catastrophe(track, position, off)}
        if not endings and min(totals.values()) >= self.rules["target"]:
            endings = {"singularity"}
        return position, totals, endings, 0 if endings else effects.count("extra_turn")
