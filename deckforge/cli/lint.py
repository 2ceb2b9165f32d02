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
) -> None:
    """Check the deck, or submitted cards, and say how to mend what is wrong."""
    from deckforge.lint import linting

    language = language_code(lang)
    try:
        if fix:
            from deckforge.lint import editing

            for finding in editing.fix(deck, submissions or []):
                typer.echo(printable(f"Fixed {finding.place}: {finding.message}"), err=True)
        report = linting.lint(deck, submissions or [], effort=effort, language=language)
        if preview:
            from deckforge.lint.previews import write_previews

            paths = write_previews(report, preview.absolute())
            typer.echo(printable(f"Drew {counted(len(paths), 'card')} in {shown_path(preview)}."), err=True)
    except DeckError as error:
        report = linting.Report(error.findings)
    _show(report, output)
    if report.fails(strict=strict):
        raise typer.Exit(1)


def _show(report: "Report", style: LintFormat) -> None:
    findings = report.findings
    if style is LintFormat.JSON:
        print_json({"findings": [as_json(finding) for finding in findings]})
        return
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
