"""Words a card's rule from the same objects that the game runs."""

from deckforge.games.singularity.cards import CardRules, Kind
from deckforge.games.singularity.effects.base import emphasised
from deckforge.games.singularity.requirements import InPlay, Requirement
from deckforge.names import listing


def rule_text(card: CardRules) -> str:
    """In card markup, a sentence a line. Empty for a card that only adds its points."""
    sentences = [_needs(card.requires)] if card.requires else []
    if card.kind is Kind.BAN:
        track = listing(map(emphasised, card.types), "or")
        article = "an" if card.types and card.types[0][:1].lower() in "aeiou" else "a"
        sentences.append(
            f"Play on {article} {track} Technology. Its points leave the tracks, "
            "and it stops counting as a prerequisite."
        )
    elif card.kind is Kind.UNBAN:
        sentences.append("Play on a **Ban**. Both leave the game, and the Technology counts again.")
    return "\n".join(sentences + [effect.sentence() for effect in card.effects])


def _needs(requires: tuple[Requirement, ...]) -> str:
    phrases = [requirement.phrase() for requirement in requires]
    # "A or B and C" could be read two ways.
    if any(isinstance(requirement, InPlay) and len(requirement.options) > 1 for requirement in requires):
        return f"Needs {'; and also '.join(phrases)}."
    return f"Needs {listing(phrases)}."
