"""`deckforge lint`"""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckforge.cli.options import DeckOption, EffortOption, LanguageOption, language_code
from deckforge.cli.terminal import print_json, printable, uses_color
from deckforge.findings.finding import DeckError, shown_path
from deckforge.findings.report import as_json, as_text, tally
from deckforge.lint.fixes import fixable
from deckforge.names import counted

if TYPE_CHECKING:
    from deckforge.lint.linting import Report


class LintFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


def lint(
    submissions: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="SUBMISSION", help="Files or folders of cards to judge as if added to the deck."
        ),
    ] = None,
    deck: DeckOption = None,
    output: Annotated[
        LintFormat,
        typer.Option("--format", case_sensitive=False, help="For people, programs or a pull request."),
    ] = LintFormat.TEXT,
    fix: Annotated[bool, typer.Option("--fix", help="First mend what has one right answer.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    preview: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Draw the judged cards here, as PNG.")
    ] = None,
    effort: EffortOption = None,
    lang: LanguageOption = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="The files named have changed: check each deck that holds one.")
    ] = False,
) -> None:
    """Check the deck, or submitted cards, and say how to mend what is wrong."""
    from deckforge.lint.changed_files import reviews_for

    language, files = language_code(lang), submissions or []
    reviews = reviews_for(files, deck) if changed else [(deck, files)]
    reports = [_review(*each, fix=fix, preview=preview, effort=effort, language=language) for each in reviews]
    if output is LintFormat.JSON:
        print_json({"findings": [as_json(finding) for report in reports for finding in report.findings]})
    else:
        for report in reports:
            _show(report, output)
    if any(report.fails(strict=strict) for report in reports):
        raise typer.Exit(1)


def _review(
    deck: Path | None,
    submissions: list[Path],
    *,
    fix: bool,
    preview: Path | None,
    effort: int | None,
    language: str,
) -> "Report":
    from deckforge.lint import linting

    try:
        if fix:
            from deckforge.lint import editing

            for finding in editing.fix(deck, submissions):
                typer.echo(printable(f"Fixed {finding.place}: {finding.message}"), err=True)
        report = linting.lint(deck, submissions, effort=effort, language=language)
        if preview:
            from deckforge.lint.previews import write_previews

            paths = write_previews(report, preview.absolute())
            typer.echo(printable(f"Drew {counted(len(paths), 'card')} in {shown_path(preview)}."), err=True)
    except DeckError as error:
        return linting.Report(error.findings)
    return report


def _show(report: "Report", style: LintFormat) -> None:
    findings = report.findings
    if style is LintFormat.GITHUB:
        from deckforge.lint.annotations import annotation

        for finding in findings:
            typer.echo(annotation(finding))
    elif findings:
        typer.echo(as_text(findings, color=uses_color(sys.stdout)) + "\n")
    summary = f"Checked {counted(len(report.cards), 'card')}: {tally(findings) or 'all is well'}."
    sources = report.proposal.sources if report.proposal else None  # Given submissions, it edits only those.
    if count := sum(not sources or bool(f.place and f.place.source in sources) for f in fixable(findings)):
        summary += f" --fix can mend {count}."
    if findings:
        summary += f" To learn more, try: deckforge explain {findings[0].code}"
    typer.echo(summary, err=style is LintFormat.GITHUB)
