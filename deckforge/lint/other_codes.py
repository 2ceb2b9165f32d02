"""The codes that no small deck can show: they concern this computer, effort, or other commands' inputs."""

OTHER_CODES = {
    "back-size": (
        "A back layout sets a size that is not its front's. Remove the size, and it takes each front's."
    ),
    "bad-example": "A worked example in a chapter is not written properly. docs/rulebook.md shows the form.",
    "bad-move": "A move in a record is not written properly. docs/engine.md shows the form.",
    "bad-profile": "The file given with --icc is not a CMYK output profile. Get one from your print shop.",
    "bad-record": "A file is not a game record. docs/engine.md shows the form.",
    "bad-spreadsheet": (
        "A spreadsheet is damaged, locked or of another kind. Save it again as XLSX, ODS or CSV."
    ),
    "bad-table": "A saved table is missing, damaged, or for another game. The message says which, and where.",
    "bad-theme": "The rulebook's HTML or CSS cannot be laid out. Undo the last change to the deck's theme.",
    "broken-link": "A link in a chapter leads nowhere. Link to a rule's name, or give a full web address.",
    "cannot-deal": "The deck has too few cards for this many players. Use fewer players or a smaller hand.",
    "cannot-publish": "git could not push the site. Its own message follows; check that you may push there.",
    "cannot-serve": "A server cannot have its port, its address or its folder. The message says which.",
    "cannot-write": "A file could not be written. Close it in other programs, and check for free space.",
    "changed-text": (
        "An import changed a cell, as by leaving out struck words or converting another tool's markup. The "
        "message names the flag that keeps it. This is a warning."
    ),
    "deck-exists": "The folder already holds a deck, and nothing is overwritten. Choose another folder.",
    "duplicate-rule": "Two rules in the rulebook have the same name. Rename one.",
    "encoding": (
        "A file is not plain text, or some of it is damaged. Save it again as UTF-8, or import it with "
        "--encoding."
    ),
    "extra-cells": (
        "A CSV row has more cells than there are headings. Quote the text that has a comma. This is a "
        "warning."
    ),
    "file-changed": "A file changed while deckforge was about to edit it, so it was left alone. Try again.",
    "file-exists": "A file that deckforge did not write is in the way. Move it, or write somewhere else.",
    "flattened-text": (
        "In PDF/X, text under another layer became part of the picture. Draw it last to keep it sharp. "
        "This is a warning."
    ),
    "foreign-markup": (
        "A cell holds what looks like another tool's markup, which prints as typed. Delete it if it is not "
        "meant. This is a warning."
    ),
    "formula-error": (
        "A formula failed or has no stored value, so its cell is blank. Recalculate and save. This is a "
        "warning."
    ),
    "guessed-column": (
        "An import guessed what a column is for. The message names the flag that overrules it. This is a "
        "warning."
    ),
    "guessed-encoding": (
        "A file is not Unicode, and was read as Windows-1252. If the word that is quoted looks wrong, save "
        "the file as UTF-8, or import it with --encoding. This is a warning."
    ),
    "guessed-picture": (
        "An import guessed which pictures belong to the cards, or how to print them. The message names the "
        "flag that overrules it. This is a warning."
    ),
    "guessed-sheet": (
        "An import guessed which sheets hold the cards. Choose them with --sheet. This is a warning."
    ),
    "illegal-move": "A move in a record breaks the rules. The message gives its number and the reason.",
    "long-card-list": (
        "The deck has more cards than the rulebook PDF lists. The site has them all. This is a warning."
    ),
    "lost-comment": (
        "An update removed a card that had a comment, which is still in cards.yaml.bak. This is a warning."
    ),
    "lost-work": (
        "An update would lose something that you added to a card in cards.yaml, so it changed nothing. "
        "Rename the card as its row is named, delete it, or move it among your own cards."
    ),
    "missing-alt": "A picture in a chapter has no description. Write one between its square brackets.",
    "missing-spreadsheet": (
        "The spreadsheet that source: links to is not there. Put it back, or mend the path."
    ),
    "nameless-row": "A row has no name, so its card was named for it. Fill in the name. This is a warning.",
    "no-bleed": (
        "A card leaves the shop's bleed unpainted, so a white edge may show. Give its background box: "
        "bleed. This is a warning."
    ),
    "no-cards": "There is no card to work on. Check the selection, and that some card has copies.",
    "no-deck": "There is no cards.yaml here or above. Go to the game's folder, or give it with --deck.",
    "no-git": "git is not installed, or the deck is in no repository. Publishing needs both.",
    "no-pango": (
        "The rulebook PDF needs the Pango library. The message gives the install command. This is a warning."
    ),
    "no-remote": "There is no such git remote to publish to. Add one with git remote add.",
    "no-revision": (
        "The old version is neither a deck's folder nor a git revision that holds the deck. Check its name."
    ),
    "no-ruleset": (
        "The deck is print-only, so there are no rules to run. Name a ruleset under game: if it has one."
    ),
    "not-pdfx": "The PDF/X file failed its own inspection. That is a fault in deckforge: please report it.",
    "older-import": (
        "A spreadsheet is read by version 1, and a new import would give other cards. Update with --afresh "
        "to take them, or write version: 1 under source: to keep yours. This is a warning."
    ),
    "out-of-memory": "The computer ran out of memory. Close other programs, or work on a part of the deck.",
    "private-column": (
        "A column such as Notes was declared public: false, and left off the cards. Import with --public to "
        "show it. This is a warning."
    ),
    "renamed-card": (
        "An update took a row for a card that had another name, and kept what you had added to it. This is "
        "a warning."
    ),
    "replaced-edit": (
        "An update replaced a value or a picture that you may have changed in the deck. The earlier one is "
        "in cards.yaml.bak or in backups/. This is a warning."
    ),
    "shifted-row": (
        "A row's cells seem to be one column out. Check them against the headings. This is a warning."
    ),
    "size-not-sold": "The shop sells no card of this size. The message lists those that it does.",
    "skipped-column": (
        "Columns beside the cards, past a blank one, were left out. Import with --keep side-tables to keep "
        "them. This is a warning."
    ),
    "skipped-row": (
        "A row was not made a card, as it is hidden, unfinished, a comment, a heading or a total. The "
        "message names the flag that keeps it. This is a warning."
    ),
    "stale-example": (
        "A worked example no longer turns out as its chapter says. Change the example to suit the cards."
    ),
    "system-font": (
        "A font comes from this computer, so the cards may print differently on another. Copy its file "
        "into the deck's fonts/ folder. This is a warning."
    ),
    "unknown-column": (
        "A spreadsheet has no column with that heading. Check the flag, or source: in cards.yaml."
    ),
    "unknown-rule": "A chapter refers to a rule that does not exist. Check its name.",
    "unknown-sheet": "A spreadsheet has no sheet of that name. Check --sheet, or source: in cards.yaml.",
    "unknown-template": "A chapter or theme includes a template that does not exist. Check its name.",
    "unproved-card": (
        "The engine found no game that shows a card at work, and no proof that there is none. Try "
        "deckforge verify with a higher --effort. If you are sure of the card, this error can be ignored."
    ),
    "unreachable-ending": "The engine found no game with one of the endings. deckforge verify says why.",
    "unreadable-file": "A file could not be opened. Check its path, and that you may read it.",
    "worker-stopped": "A process that plays games could not start, or was stopped. Run again with --jobs 1.",
}
