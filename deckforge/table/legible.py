"""Which typed names a table takes."""

_JOINERS = "\u200c\u200d"  # in emoji such as the astronaut, and in Persian
_FLAG_TAGS = range(0xE0020, 0xE0080)  # in the flag of Scotland
_NEW_EMOJI = range(0x1F000, 0x1FB00)  # Python does not know those newer than itself.
_LONGEST_TEXT = 60


def is_legible(name: str) -> bool:
    """Whether it shows something, and has nothing that would disturb the text around it."""
    shown = [each for each in name if each not in _JOINERS and ord(each) not in _FLAG_TAGS]
    return any(each != " " for each in shown) and all(
        each.isprintable() or ord(each) in _NEW_EMOJI for each in shown
    )


def letters_in(name: str) -> int:
    """Roughly as a person counts them: an emoji that is joined from several is one or two."""
    if len(name) > _LONGEST_TEXT:
        return len(name)
    return sum(ord(each) not in _FLAG_TAGS for each in name) - 2 * name.count("\u200d")
