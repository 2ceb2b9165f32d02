from pathlib import Path

import pytest

from tests.rulebook.conftest import open_book, refusal, rules_html

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'


def test_rules_are_numbered_across_files_in_name_order(chapter):
    chapter("# Later\n## Score {#score}\n### Ties", "10-later.md")
    chapter("# First {#start}\n## Deal\n## Deal", "02-first.md")
    rules = [(rule.number, rule.name) for rule in open_book().outline.rules]
    assert rules == [
        ("1", "start"),
        ("1.1", "deal"),
        ("1.2", "deal-1-2"),
        ("2", "later"),
        ("2.1", "score"),
        ("2.1.1", "ties"),
    ]


def test_stars_that_a_card_would_print_are_no_emphasis(chapter):
    chapter("Score 2*3 and heal 4*5 with a */* body, *once*, or *[twice](https://example.org)*.")
    assert "2*3 and heal 4*5 with a */* body, <em>once</em>, or <em><a" in rules_html()


def test_skipped_heading_levels_repeat_no_number(chapter):
    chapter("## Early\n# One\n#### Deep\n## Shallow")
    assert [rule.number for rule in open_book().outline.rules] == ["1", "2", "2.1", "2.2"]


def test_a_value_prints_as_typed_in_code_and_in_links(chapter):
    chapter("{% set site = 'https://example.org/a_b' %}`{{ site }}` [here]({{ site }})")
    assert (
        '<code>https://example.org/a_b</code> <a class="external" href="https://example.org/a_b">'
        in rules_html()
    )


def test_a_reference_follows_its_rule_when_the_numbers_change(chapter):
    chapter("# Play\nSee [[#score]].\n## Score {#score}")
    assert 'href="index.html#score" title="Score">rule&nbsp;1.1<' in rules_html()
    chapter("# Play\nSee [[#score]].\n## Deal\n## Scoring {#score}")
    assert 'href="index.html#score" title="Scoring">rule&nbsp;1.2<' in rules_html()


def test_lists_and_numbers_come_from_the_deck(chapter):
    chapter("""
        # Cards
        | Card | Copies |
        |---|---|
        {% for each in cards | sort(attribute="cost") %}
        | {{ each }} | {{ each.copies }} |
        {% endfor %}

        {{ cards | sum(attribute="copies") | counted("card") }}: {{ cards | listing }}.
    """)
    html = rules_html()
    assert html.count("<tr>") == 3
    assert html.index("fly.html") < html.index("frog.html")
    assert '4 cards: <a class="card-link" href="cards/frog.html">Frog</a> and <a' in html


def test_macros_and_set_blocks_write_markdown(chapter):
    chapter("""
        {% macro loud(what) %}**{{ what }}**{% endmacro %}
        {% set aside %}*{{ card("Fly") }}*{% endset %}
        {{ loud("a*b") }} {{ aside }}
    """)
    assert '<strong>a*b</strong> <em><a class="card-link" href="cards/fly.html">Fly</a></em>' in rules_html()


def test_card_text_and_raw_html_stay_text(write, chapter):
    write(
        "cards.yaml", "cards: [{name: '<b>*x*]] | y', id: odd, text: '<script>{{ 1 + 1 }} **bold** [a](b)'}]"
    )
    chapter("""
        <i>raw</i> {% set odd = cards[0] %}

        {{ odd.name }}

        [[{{ odd.name }}]]

        {{ odd.text | markup }}
    """)
    html = rules_html()
    assert "&lt;i&gt;raw&lt;/i&gt;" in html
    assert "<p>&lt;b&gt;*x*]] | y</p>" in html
    assert 'href="cards/odd.html">&lt;b&gt;*x*]] | y</a>' in html
    assert "&lt;script&gt;{{ 1 + 1 }} <strong>bold</strong> [a](b)" in html


def test_pictures_and_icons_come_from_the_deck(write, chapter):
    write("art/icons/dot.svg", DOT)
    chapter("Pay {dot}, not \\{dot}. ![A dot](art/icons/dot.svg)")
    html = rules_html()
    assert 'alt="dot">, not {dot}.' in html
    assert 'class="art" src="assets/art-' in html


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ("Play [[Forg]].", "unknown-card", "Frog"),
        ("{{ card('Forg') }}", "unknown-card", "Frog"),
        ("{{ show('Forg') }}", "unknown-card", "Frog"),
        ("See [[#plya]].", "unknown-rule", "play"),
        ("See [this](#plya).", "unknown-rule", "play"),
        ("See [this](other.md).", "broken-link", "#its-name"),
        ("## Again {#play}", "duplicate-rule", "another"),
        ("Pay {coin}.", "unknown-icon", "art/icons/coin.svg"),
        ("![A map](art/map.png)", "missing-art", "path"),
        ("![A map](../map.png)", "outside-deck", "copy"),
        ("![A map](https://example.org/map.png)", "outside-deck", "copy"),
        ("{{ game.titel }}", "unknown-lookup", "title"),
        ("{% for each in crads %}{% endfor %}", "unknown-lookup", "docs/guides/rulebook.md"),
        ("{{ 1 + }}", "expression", "raw"),
        ("{{ 1 / 0 }}", "expression", "docs/guides/rulebook.md"),
        ('{{ "a" | truncate(2) }}', "expression", "docs/guides/rulebook.md"),
        ("{{ cards | shuffle }}", "expression", "check"),
        ("{{ figure('stesp') }}", "unknown-template", "steps"),
        ("{{ example('A', ending='win') }}", "no-ruleset", "ruleset"),
    ],
)
def test_a_fault_names_its_line_even_after_a_loop(chapter, line, code, advice):
    chapter(f"# Play {{#play}}\n{{% for n in range(9) %}}\nLine {{{{ n }}}}\n{{% endfor %}}\nWords\n{line}\n")
    finding = refusal()
    assert (finding.code, finding.place.source.path.name, finding.place.line) == (code, "01-rules.md", 6)
    assert advice in finding.hint


def test_a_fault_in_an_included_file_names_that_file(chapter):
    chapter("One\n\nTwo [[Newt]]", "parts/shared.md")
    chapter('# Play\n{% include "parts/shared.md" %}')
    place = refusal().place
    assert (place.source.path.name, place.line, place.text) == ("shared.md", 3, "[[Newt]]")


def test_a_card_that_is_left_out_cannot_be_referred_to(write, chapter):
    write("cards.yaml", "cards: [{name: A}, {name: B, copies: 0}]")
    chapter("[[B]]")
    assert "copies: 0" in refusal().message


@pytest.mark.parametrize(
    "text",
    [
        "{% for a in range(10 ** 12) %}{% endfor %}",
        "{% for a in range(999) %}{% for b in range(999) %}{% for c in range(999) %}"
        "{% endfor %}{% endfor %}{% endfor %}",
        "{% for a in range(9999) %}" + "words " * 99 + "{% endfor %}",
        "{{ 'x' * 10 ** 10 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 50,
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 50,
        "{% set a = 99 %}" + "{% set a = a * a %}" * 50,
        "{% macro m(n) %}{% if n %}{% set a = [m(n - 1), m(n - 1)] %}{% endif %}{% endmacro %}{{ m(60) }}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        '{% include "01-rules.md" %}',
        "{{ range(9999) | join('x' * 9999) }}",
        "{% for a in range(3000) %}{{ show('Fly') }}{% endfor %}",
        "{{ " + "(" * 2000 + "1" + ")" * 2000 + " }}",
        "{{ 1 }}" * 20_000,
        "{{ 1" + " ~ 1" * 50_000 + " }}",
    ],
    ids=lambda text: text[:40],
)
def test_a_runaway_chapter_is_stopped(chapter, text):
    chapter(text)
    finding = refusal()
    assert (finding.code, finding.place.source.path.name) == ("limit", "01-rules.md")


@pytest.mark.parametrize(
    "text",
    [
        "{{ card.__globals__ }}",
        "{{ ''.__class__ }}",
        "{{ cards[0].__class__.x + 1 }}{{ cards.append(1) }}",
        "{{ '{0.__class__}'.format(cards) }}",
        "{{ cards | attr('__class__') }}",
        "{{ lipsum() }}",
        "{{ self.__init__ }}",
    ],
)
def test_python_is_out_of_reach(chapter, text):
    chapter(text)
    assert refusal().code in ("unknown-lookup", "expression")


@pytest.mark.parametrize("way", ["include", "link"])
def test_nothing_outside_the_deck_is_read(write, run, way):
    secret = write("secret.md", "The secret")
    write("deck/cards.yaml", "cards: [{name: A}]")
    path = write("deck/templates/rulebook/01.md", '{% include "../../../secret.md" %}')
    if way == "link":
        path.unlink()
        path.symlink_to(secret)
    result = run("build --deck deck --only site", status=1)
    assert "outside-deck" in result.output
    assert not Path("deck/build").exists()
