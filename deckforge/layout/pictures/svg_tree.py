"""Takes elements out of an SVG."""

from collections.abc import Callable
from xml.etree.ElementTree import Element


def remove_children(element: Element, is_unwanted: Callable[[Element], bool]) -> None:
    """ElementTree holds the words that follow a child in that child, and they must stay."""
    if not any(map(is_unwanted, element)):
        return
    kept, words = list[Element](), [[element.text or ""]]
    for child in element:
        if not is_unwanted(child):
            kept.append(child)
            words.append([])
        words[-1].append(child.tail or "")
    element[:] = kept
    element.text, *tails = map("".join, words)
    for child, tail in zip(kept, tails, strict=True):
        child.tail = tail
