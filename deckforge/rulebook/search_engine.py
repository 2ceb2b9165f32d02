"""The script that a page loads when its reader first searches: Lunr, a stemmer, and the theme's part.

Lunr is a plain script, so it runs in a page opened from a file. Pagefind, which its own makers publish for
Python, needs a server. Lunr's makers publish it only for npm, so its files come from ProperDocs, which is
never imported. That is the maintained continuation of MkDocs, at a seventeenth of the size.
"""

from importlib.metadata import distribution
from pathlib import Path

from deckforge.rulebook.theme import Theme

SCRIPTS = (
    "search-words.js",
    "search-synonyms.js",
    "search-pages.js",
    "search-readings.js",
    "search-ranking.js",
)
# Lunr has English built in. Its other languages have no stemmer, or need files that it does not come with.
_STEMMED = ("ar", "da", "de", "es", "fi", "fr", "hu", "it", "nl", "no", "pt", "ro", "ru", "sv", "tr")
_ALSO_CALLED = {"": "en", "nb": "no", "nn": "no"}


def script(theme: Theme, language: str) -> bytes:
    """The library's files go in whole, with their notices. Its licences are in search-licences.txt."""
    code = language.lower().replace("_", "-").partition("-")[0]
    code = _ALSO_CALLED.get(code, code)
    names = ["templates/search/lunr.js"]
    if code in _STEMMED:
        names += ["lunr-language/lunr.stemmer.support.js", f"lunr-language/lunr.{code}.js"]
    folder = Path(str(distribution("properdocs").locate_file("properdocs/contrib/search")))
    known = code if code in ("en", *_STEMMED) else ""
    own = f'{{\nconst LANGUAGE = "{known}";\n{theme.bundle(SCRIPTS)}}}\n'
    return b"\n;".join([*((folder / name).read_bytes() for name in names), own.encode()])
