"""Goes through a workbook's XML a piece at a time, as a sheet may be too large to hold whole."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import IO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

_LARGEST_PIECE = 1_000_000  # tags
_CHUNK = 1 << 16


def new_parser() -> expat.XMLParserType:
    def refuse_entities(*_: object) -> None:
        raise ValueError

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = refuse_entities
    return parser


def pieces(file: IO[bytes], whole: Collection[str], bare: Collection[str] = ()) -> Iterator[Element]:
    """The outermost elements with a tag in `whole`, and those in `bare` without their content.

    Tags lose their prefixes, and attributes keep theirs.
    """
    parser, builder = new_parser(), TreeBuilder()
    # No Python runs for each element. The tree is instead emptied of what is complete after each chunk.
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler, parser.buffer_text = builder.data, True

    def take(parent: Element, is_complete: bool) -> Iterator[Element]:
        unfinished = [] if is_complete else parent[-1:]
        for child in parent:
            if (tag := _unprefixed(child.tag)) not in whole:
                if tag in bare:
                    child.tag = ""  # Only once.
                    yield Element(tag, child.attrib)
                yield from take(child, child not in unfinished)
            elif child not in unfinished:
                for element in child.iter() if tag != child.tag else ():
                    element.tag = _unprefixed(element.tag)
                yield child
        parent[:] = unfinished

    root, tags = builder.start("", {}), 0
    while chunk := file.read(_CHUNK):
        if (tags := tags + chunk.count(b"<")) > _LARGEST_PIECE:
            raise ValueError
        parser.Parse(chunk)
        for piece in take(root, False):
            tags = 0
            yield piece
    parser.Parse(b"", True)
    yield from take(root, True)


@lru_cache(maxsize=256)
def _unprefixed(tag: str) -> str:
    return tag.rpartition(":")[2]
