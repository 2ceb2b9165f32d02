"""The codes' manuals as `deckforge explain` shows them, and as docs/reference/lint-codes.md."""

import textwrap

from deckforge.findings.finding import BadValue, DeckError
from deckforge.lint.catalogue import Manual, all_codes, all_manuals, manuals_by_ruleset
from deckforge.names import did_you_mean, fold_key

_INTRODUCTION = """\
# Lint codes

<!-- Made by `deckforge explain --all`. Edit a check's docstring or a package's codes.md, not this page. -->

Every error and warning has a code, such as `overflow`. This page says what each one means, and what to do
about it. You can also read one in the terminal, with `deckforge explain overflow`.
[Checking cards](../guides/lint.md) explains how to run the checks.

Many codes have a bad and a good example. One that has no `cards:` line is a card submitted to Singularity.
A line that starts with `# file:` begins another file.
"""


def explanation(code: str) -> str:
    code = fold_key(code).replace("_", "-")
    for manual in (manual for manual in all_manuals() if manual.code == code):
        if not manual.examples:
            return f"{code}\n\n{textwrap.fill(_in_one_line(manual), 100)}"
        bad, good = (textwrap.indent(example, "    ") for example in manual.examples)
        return f"{code}: {manual.summary}\n\n{manual.explanation}\n\nBad:\n\n{bad}\n\nGood:\n\n{good}"
    hint = did_you_mean(code, all_codes()) or "deckforge explain, with no code, lists them all"
    raise DeckError(BadValue(f'there is no code "{code}"', hint).at(None))


def as_markdown() -> str:
    parts = [_INTRODUCTION]
    for ruleset, manuals in manuals_by_ruleset().items():
        parts.append(f"## {f'The {ruleset} ruleset' if ruleset else 'Any deck'}\n")
        parts += (_section(manual) for manual in manuals if manual.examples)
    rows = (f"| `{each.code}` | {_in_one_line(each)} |\n" for each in all_manuals() if not each.examples)
    return "\n".join([*parts, f"## Other codes\n\n| Code | Meaning |\n|---|---|\n{''.join(rows)}"])


def _section(manual: Manual) -> str:
    bad, good = manual.examples
    examples = f"```yaml\n# Bad\n{bad}\n```\n\n```yaml\n# Good\n{good}\n```\n"
    return f"### {manual.code}\n\n{manual.summary}\n{manual.explanation}\n\n{examples}"


def _in_one_line(manual: Manual) -> str:
    return f"{manual.summary} {manual.explanation}".replace("\n", " ")
