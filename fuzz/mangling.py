"""Changes a text as a slip might. Flipping bytes alone seldom gets past the syntax."""

import re

_WORD = re.compile(r"[\w.%#-]+")
_VALUE = re.compile(r'"[^"\n]*"|\[[^\[\]\n]*\]|\{[^{}\n]*\}|(?<=: )[^\n,}]+')
_MARKS = [
    *"\n\r\t :,;-[]{}#&*!|>'\"\\?%<=()\0\x1b\x85\xa0\u2028\u202e\ufeff\u0301é🐀م\udcff",
    ": ",
    "- ",
    "{{",
    "}}",
]
_VALUES = [
    *(
        "0",
        "-1",
        "1",
        "2.5",
        "-0.0",
        "1e999",
        "0.000000001",
        "4999",
        "99999999999",
        "9" * 400,
        "NaN",
        "٣",
        "²",
    ),
    *(
        "null",
        "true",
        "false",
        '""',
        '" "',
        "[]",
        "{}",
        "[[]]",
        "[null]",
        "[1, 2]",
        '{"a": {}}',
        '[{"a": 1}]',
    ),
    *('"\\ud800"', '"\\u0000"', '"\\n"', "&a x", "*a", "<<", "../x", "x" * 300, "0%", "-50%", "1/0", "1..3"),
]


def mangled(text, others, rng):
    """`others` are texts of the same kind, to borrow from."""
    for _ in range(rng.choice((1, 1, 1, 2, 3))):
        pattern = rng.choice((_WORD, _WORD, _VALUE, _VALUE, re.compile(".*\n"), re.compile("(?s).|$")))
        start, end = rng.choice([found.span() for found in pattern.finditer(text)] or [(0, 0)])
        old, borrowed = text[start:end], rng.choice(pattern.findall(rng.choice(others)) or [""])
        odd, mark = rng.choice(_VALUES), rng.choice(_MARKS)
        new = rng.choice((odd, odd, odd, borrowed, borrowed, borrowed, old + borrowed, "", old + mark, mark))
        text = text[:start] + new + text[end:]
    return text
