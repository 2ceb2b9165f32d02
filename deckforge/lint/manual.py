"""The checks' docstrings as `deckforge explain` shows them, and as docs/lint-codes.md."""

import textwrap

from deckforge.findings.check import Check
from deckforge.findings.finding import BadValue, DeckError
from deckforge.lint.catalogue import all_checks, all_codes
from deckforge.lint.other_codes import OTHER_CODES
from deckforge.names import did_you_mean, fold_key

_INTRODUCTION = """\
# Lint codes

`deckforge explain CODE` shows the same text. This page is made by `deckforge explain --all` from the
checks' docstrings, and the tests run every example. An example without a `cards:` line is a submission
to Singularity, and `# file:` starts another file. [Checking cards](lint.md) covers the command itself.
"""


def explanation(code: str) -> str:
    code = fold_key(code).replace("_", "-")
    if code in OTHER_CODES:
        return f"{code}\n\n{textwrap.fill(OTHER_CODES[code], 100)}"
    for check in (check for checks in all_checks().values() for check in checks if check.code == code):
        bad, good = (textwrap.indent(example, "    ") for example in (check.bad, check.good))
        return f"{code}: {check.summary}\n\n{check.explanation}\n\nBad:\n\n{bad}\n\nGood:\n\n{good}"
    hint = did_you_mean(code, all_codes()) or "deckforge explain, with no code, lists them all"
    raise DeckError(BadValue(f'there is no code "{code}"', hint).at(None))


def summaries() -> dict[str, str]:
    checks = {check.code: check.summary for checks in all_checks().values() for check in checks}
    return dict(
        sorted((checks | {code: text.split(". ")[0] + "." for code, text in OTHER_CODES.items()}).items())
    )


def as_markdown() -> str:
    parts = [_INTRODUCTION]
    for ruleset, checks in all_checks().items():
        parts += [f"## {f'The {ruleset} ruleset' if ruleset else 'Any deck'}\n", *map(_section, checks)]
    rows = "".join(f"| `{code}` | {text} |\n" for code, text in sorted(OTHER_CODES.items()))
    return "\n".join([*parts, f"## Other codes\n\n| Code | Meaning |\n|---|---|\n{rows}"])


def _section(check: Check) -> str:
    examples = f"```yaml\n# Bad\n{check.bad}\n```\n\n```yaml\n# Good\n{check.good}\n```\n"
    return f"### {check.code}\n\n{check.summary}\n{check.explanation}\n\n{examples}"
