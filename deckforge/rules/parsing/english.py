"""The ordinary ways of saying one thing: number words, plurals, tenses and synonyms."""

import re
from functools import lru_cache


def _numbered(words: str, start: int) -> dict[str, int]:
    return {word: number for number, word in enumerate(words.split(), start)}


NUMBERS = _numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty",
    0,
) | {"thirty": 30, "forty": 40, "fifty": 50}
ORDINALS = _numbered("first second third fourth fifth sixth seventh eighth ninth tenth", 1)

CONTRACTIONS = {
    "can't": "cannot",
    "won't": "do not",
    "it's": "it is",
    "that's": "that is",
    "there's": "there is",
}
ENDINGS = {"n't": "not", "'ve": "have", "'re": "are"}

_SYNONYMS = """
a: an, a single
after this one: after this turn, after this
all: all of
all but: down to
any number of: any amount of, as many as you like of
any target: anything
at least: no less than, no fewer than, greater than or equal to, equal to or greater than
at least: equal to or more than, more than or equal to, equal or exceed, equals or exceeds
at most: no more than, not more than, no greater than, less than or equal to, equal to or less than
at once: simultaneously, at the same time
at random: chosen at random
cannot: can not, may not, must not
cheaper: less expensive
cheapest: least expensive
choose: pick, select
control: have in play
create: summon, spawn
die: dice
divided: split
among: between
as you choose: as you like, as you wish
each: every
each time: every time, any time
empty: gone
enemy: opposing
equal to: the same as
everyone: everybody
everyone else: everybody else
except: except for, but
extra: additional, bonus
for each: for every, per
for free: without paying, without paying its cost, without paying their cost, without paying their costs
for free: at no cost, without paying for it, without spending an action, without using an action
friendly: allied
have: contain
if able: if possible, if you can, if they can, if it can, if you have one, if they have one
immediately: right away
in any order: in the order of your choice
in turn: in turn order
increase: raise
is: are, be, was, were, been
less: fewer, lower
less than: fewer than, lower than, below, under
may: can
more: greater, higher
more than: greater than, higher than, above, over, exceed, exceeds
most: greatest
fewest: least
highest: greatest, largest, biggest
lowest: smallest, least
most expensive: costliest
newest: latest, most recent
look at: look through, peek at
nobody: no one
right: correct, correctly
wrong: incorrect, incorrectly
of the following: of these
not below 0: to a minimum of 0, but not less than 0, but never less than 0, but not below 0
not below 0: minimum 0, min 0
otherwise: else
owner: owners
play this only if: play only if, play this card only if, you may play this only if, you can only play this if
play this only if: can only be played if, this can only be played if, this card can only be played if
play this only if: you may only play this if, you can only play this card if, you can play this only if
play this only: play only, play this card only
to play this: to play this card
player: controller, holder
reduce: decrease, lower
reveal: turn up, flip
start: beginning
swap: trade, switch
teammate: partner, ally
that: which
that many: that much, as many, the same number of
their: his or her, their own, his, her
them: him or her, him, her
they: he or she, he, she
to a maximum of: up to a maximum of, maximum, max, maximum of, up to a max of
rounded up: round up, rounding up
rounded down: round down, rounding down
restore: heal, regain
this turn: during this turn, so far this turn
use this only if: use only if, activate only if, use this ability only if
use this only: use only, activate only, use this ability only, do this only
while: as long as, so long as
your: your own
"""
SYNONYMS: dict[str, set[str]] = {}
"""For each way of saying it, the grammar's own words."""
for _line in _SYNONYMS.strip().splitlines():
    _word, _others = _line.split(": ")
    for _other in _others.split(", "):
        SYNONYMS.setdefault(_other, set()).add(_word)

VERB_SYNONYMS = {
    "destroy": ("kill", "slay"),
    "play": ("cast",),
    "buy": ("purchase",),
    "exhaust": ("tap",),
    "ready": ("untap",),
    "deal": ("inflict",),
}
"""For a game's own verbs, unless it gives the other word a meaning too."""

_VOWEL_SOUND = re.compile(r"(?i)(?!uni|us[eu]|eu|one\b)[aeiou]|hour|heir|hono|8|11\b|18\b")
_IRREGULAR_PLURALS = {"dice": "die", "men": "man", "mice": "mouse", "people": "person", "children": "child"}
_PAST = dict(
    pair.split(":")
    for pair in """
    became:become began:begin bid:bid bit:bite bitten:bite bought:buy bound:bind broke:break broken:break
    brought:bring built:build burnt:burn came:come cast:cast caught:catch chose:choose chosen:choose cut:cut
    dealt:deal did:do done:do drawn:draw drew:draw dug:dig ate:eat eaten:eat fed:feed fled:flee flew:fly
    fought:fight found:find froze:freeze frozen:freeze gave:give given:give got:get grew:grow grown:grow
    had:have held:hold hid:hide hidden:hide hit:hit hurt:hurt kept:keep laid:lay led:lead left:leave lost:lose
    made:make paid:pay put:put sank:sink sent:send set:set shot:shoot shown:show slain:slay slew:slay
    sold:sell spent:spend sprang:spring sprung:spring stole:steal stolen:steal struck:strike sunk:sink
    taken:take threw:throw thrown:throw took:take went:go woke:wake won:win
    """.split()  # noqa: SIM905
)
_NEVER_PLURAL = frozenset(("is", "its", "this", "as", "has", "was", "less", "plus", "minus", "unless", "'s"))


@lru_cache(maxsize=4096)
def singulars(word: str) -> frozenset[str]:
    """The word, and whatever it could be the plural of. Only those that a game knows will matter."""
    forms = {word, _IRREGULAR_PLURALS.get(word, word), "have" if word == "has" else word}
    if word.endswith("s") and word not in _NEVER_PLURAL and not word.endswith("ss"):
        forms.add(word[:-1])
        if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            forms.add(word[:-2])
        if word.endswith("ies"):
            forms.add(word[:-3] + "y")
        if word.endswith("ves"):
            forms |= {word[:-3] + "f", word[:-3] + "fe"}
    return frozenset(forms)


@lru_cache(maxsize=4096)
def presents(word: str) -> frozenset[str]:
    """The verbs of which it could be a past form."""
    if word in _PAST:
        return frozenset([_PAST[word]])
    if not word.endswith("ed") or len(word) < 4:
        return frozenset()
    stem = word[:-2]
    forms = {stem, word[:-1]}
    if stem[-1] == stem[-2]:
        forms.add(stem[:-1])
    if stem.endswith("i"):
        forms.add(stem[:-1] + "y")
    return frozenset(forms)


def singular(noun: str) -> str:
    """The likeliest one."""
    return noun[:-1] if noun[:-1] in singulars(noun) else noun


def with_s(word: str) -> str:
    """A plural, or a verb after "it"."""
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if word.endswith("y") and word[-2:-1] not in "aeiou" else word + "s"


def past(verb: str) -> str:
    """As after "is"."""
    if forms := [form for form in _PAST if _PAST[form] == verb]:
        return min(forms, key=lambda form: (form[-1] != "n", "u" not in form))  # stolen, sprung
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return verb[:-1] + "ied"
    is_short = (
        len(verb) in (3, 4) and verb[-2] in "aeiou" and verb[-3] not in "aeiou" and verb[-1] in "bgmnpt"
    )
    return verb.removesuffix("e") + verb[-1] * is_short + "ed"


def with_article(noun: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"
