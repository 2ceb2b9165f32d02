"""A build that has the site or the rulebook in it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from deckforge.building import freshness, site_folder
from deckforge.deck.printing import PrintSettings
from deckforge.files.atomic import Changes
from deckforge.files.cache import FolderCache
from deckforge.files.scratch import taking_turns
from deckforge.findings.finding import Finding, has_errors
from deckforge.names import counted
from deckforge.press.sheets import Progress
from deckforge.project.project import Project

_FRONT_PAGE = "site/index.html"


def build_in_full(
    project: Project,
    changes: Changes,
    settings: PrintSettings,
    outputs: Collection[str],
    findings: list[Finding],
    *,
    booklet: bool,
    url: str,
    repository: str,
    progress: Progress,
) -> tuple[Mapping[str, str], bool]:
    """Returns a description of each output, by its path in the folder, and whether any had to be made.

    They are added to `changes`, for the caller to commit at once.
    """
    folder, site = changes.folder, changes.folder / "site"
    options = (
        replace(settings, outputs=None),
        sorted(outputs),
        booklet,
        url,
        repository,
        project.deck.edition.stamp,
    )
    inputs = freshness.inputs_digest(project, options)
    earlier = site_folder.read_manifest(site)
    cache = FolderCache(changes, freshness.tools_digest(project))
    is_fresh = (
        not has_errors(findings)
        and cache.recall(cache.key("manifest", earlier)) is not None  # So these tools made the site.
        and freshness.is_fresh(earlier, inputs, project.deck.folder, folder)
    )
    if is_fresh and not earlier.get("warns"):
        return dict.fromkeys([*earlier["beside"], _FRONT_PAGE], ""), False

    from deckforge.building.rulebooks import OutputBuilder  # Slow to import.
    from deckforge.rulebook.bare_assets import without_any_metadata

    watched, known = freshness.WatchedFolder(project.deck.folder.root), len(findings)
    builder = OutputBuilder(
        replace(project, deck=replace(project.deck, folder=watched)), settings, findings, progress
    )
    if is_fresh:
        builder.files({"sheets"}.intersection(outputs))  # Only to give the same warnings again.
        return dict.fromkeys([*earlier["beside"], _FRONT_PAGE], ""), False
    files = builder.files(outputs, booklet=booklet)
    said = {finding.message for finding in findings}
    findings += (
        of_pictures := [each for each in builder.book.pictures.warnings() if each.message not in said]
    )
    described = {name: description for name, (_, description) in files.items()}
    for name, (data, _) in files.items():
        changes.write(folder / name, data)
    if "site" not in outputs:
        return described, True

    made = changes.new_folder(site.name)
    digests = site_folder.write_files(made, without_any_metadata(builder.site_files(url, repository)))
    beside = {name: site_folder.digest(data) for name, (data, _) in files.items()}
    stamp = {"recipe": inputs, "read": watched.record(), "beside": beside, "warns": len(findings) > known}
    # The stamp lists each file that was read, and a private field may have named one.
    may_stamp = not any(finding.code in ("no-pango", "private-field") for finding in findings)
    # Only a whole build can give these again.
    may_stamp &= not (project.deck.edition.warnings() or of_pictures)
    site_folder.write_manifest(made, {"files": digests, **(stamp if may_stamp else {})})
    cache.keep(cache.key("manifest", site_folder.read_manifest(made)), ())
    # A font or a picture that was saved meanwhile may have been drawn as one version and named as the other.
    if watched.is_unchanged():
        cache.save_at_the_end()
    changes.enter_context(taking_turns(folder))  # No other build may swap the site from here on.
    site_folder.keep_files_of_others(site, made)
    pages = counted(sum(name.endswith(".html") for name in digests), "page")
    return described | {_FRONT_PAGE: f"a website of {pages}; open it in a browser"}, True
