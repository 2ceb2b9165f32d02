"""A build that has the site or the rulebook in it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from deckforge.deck.findings import Finding, has_errors
from deckforge.deck.names import counted
from deckforge.deck.printing import PrintSettings
from deckforge.press.sheets import Progress
from deckforge.project import freshness, site_folder
from deckforge.project.atomic import write_atomically
from deckforge.project.project import Project

_FRONT_PAGE = "site/index.html"


def build_in_full(
    project: Project,
    folder: Path,
    settings: PrintSettings,
    outputs: Collection[str],
    findings: list[Finding],
    *,
    booklet: bool,
    url: str,
    progress: Progress,
) -> tuple[Mapping[str, str], bool]:
    """Returns a description of each output, by its path in the folder, and whether any had to be written."""
    site = folder / "site"
    recipe = freshness.recipe(project, (replace(settings, outputs=None), sorted(outputs), booklet, url))
    earlier = site_folder.read_manifest(site)
    is_fresh = not has_errors(findings) and freshness.is_fresh(earlier, recipe, project.deck.folder, folder)
    if is_fresh and not earlier.get("warns"):
        return dict.fromkeys([*earlier["beside"], _FRONT_PAGE], ""), False

    from deckforge.project.rulebooks import Edition  # Slow to import.

    watched, known = freshness.WatchedFolder(project.deck.folder.root), len(findings)
    edition = Edition(
        replace(project, deck=replace(project.deck, folder=watched)), settings, findings, progress
    )
    if is_fresh:
        edition.files({"sheets"}.intersection(outputs))  # Only to give the same warnings again.
        return dict.fromkeys([*earlier["beside"], _FRONT_PAGE], ""), False
    files = edition.files(outputs, booklet=booklet)
    described = {name: description for name, (_, description) in files.items()}

    def write_beside() -> None:
        for name, (data, _) in files.items():
            write_atomically(folder / name, data)

    if "site" not in outputs:
        write_beside()
        return described, True
    with TemporaryDirectory(prefix="deckforge-") as scratch:
        made = Path(scratch, "site")
        digests = site_folder.write_files(made, edition.site_files(url))
        beside = {name: site_folder.digest(data) for name, (data, _) in files.items()}
        stamp = {"recipe": recipe, "read": watched.record(), "beside": beside, "warns": len(findings) > known}
        is_whole = not any(finding.code == "no-pango" for finding in findings)
        site_folder.write_manifest(made, {"files": digests, **(stamp if is_whole else {})})
        with site_folder.replacing(site, made):
            write_beside()
    pages = counted(sum(name.endswith(".html") for name in digests), "page")
    return described | {_FRONT_PAGE: f"a website of {pages}; open it in a browser"}, True
