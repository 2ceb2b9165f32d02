import pytest
from pytest import approx

from tests.samples import BLACK, BLUE, RED, WHITE


@pytest.mark.parametrize(
    ("options", "extent"),
    [
        ("box: [5, 10, 20, 30]", (5, 10, 25, 40)),
        ("box: safe", (3.175, 3.175, 56.825, 76.825)),
        ("box: bleed", (0, 0, 60, 80)),
        ("box: [50%, 1in, 50% - 5, 1cm]", (30, 25.4, 55, 35.4)),
        ("box: trim, inset: [1, 2, 3, 4]", (4, 1, 58, 77)),
        ("box: [10, 30, 40, 10], rotate: 90", (25, 15, 35, 55)),
    ],
)
def test_a_box_is_in_millimetres_from_the_trim(draw, options, extent):
    assert draw(f"- rect: {{{options}, fill: red}}").extent(RED) == approx(extent, abs=0.25)


@pytest.mark.parametrize(
    ("layer", "inside", "outside"),
    [
        ("ellipse: {fill: red", (30, 12), (12, 12)),
        ("rect: {radius: [10, 0, 0, 0], fill: red", (49, 11), (11, 11)),
        ("polygon: {points: [[0, 0], [100%, 0], [0, 100%]], fill: red", (15, 15), (45, 45)),
        ("polygon: {sides: 4, fill: red", (38, 22), (45, 15)),
        ("polygon: {sides: 4, star: 0.2, fill: red", (30, 15), (38, 22)),
        ("line: {from: [0, 0], to: [40, 40], stroke: red, stroke_width: 2", (20, 20), (30, 20)),
        ("line: {stroke: red, stroke_width: 2, dash: [5, 5]", (12, 30), (17, 30)),
        ("rect: {stroke: red, stroke_width: 2", (10, 30), (30, 30)),
    ],
)
def test_shapes(draw, layer, inside, outside):
    pdf = draw(f"- {layer}, box: [10, 10, 40, 40]}}")
    assert (pdf.color(*inside), pdf.color(*outside)) == (RED, WHITE)


def test_gradients_run_as_asked(draw):
    pdf = draw("""
        - rect: {box: [0, 0, 60, 20], fill: {linear: [red, blue], angle: 90}}
        - rect: {box: [0, 20, 60, 20], fill: {linear: ["red 50%", "blue 50%"]}}
        - rect: {box: [0, 40, 60, 40], fill: {radial: [black, white]}}
    """)
    assert pdf.color(0.2, 10) == approx(RED, abs=4)
    assert pdf.color(30, 10) == approx((128, 0, 128), abs=4)
    assert (pdf.color(30, 29), pdf.color(30, 31)) == (RED, BLUE)
    assert pdf.color(30, 60) == approx(BLACK, abs=4)
    assert pdf.color(45, 60) == approx(pdf.color(30, 70), abs=4)


def test_a_gradient_can_fade_out(draw):
    pdf = draw("""
        - rect: {fill: blue}
        - rect: {fill: {linear: [red, transparent]}}
    """)
    assert pdf.color(30, 40) == approx((128, 0, 128), abs=5)
    assert pdf.color(30, 79.7) == approx(BLUE, abs=5)


def test_a_group_fades_as_one(draw):
    pdf = draw("""
        - group:
            opacity: 50%
            layers:
              - rect: {box: [0, 0, 40, 40], fill: black}
              - rect: {box: [20, 20, 40, 40], fill: black}
        - rect: {box: [0, 70, 60, 10], fill: "#ff000080"}
    """)
    assert pdf.color(10, 10) == pdf.color(30, 30) == approx((128, 128, 128), abs=2)
    assert pdf.color(30, 75) == approx((255, 127, 127), abs=2)


def test_a_group_moves_and_clips_its_layers(draw):
    pdf = draw("""
        - group:
            box: [10, 20, 30, 30]
            clip: true
            layers: [rect: {box: [5, 5, 99, 10], fill: red}]
    """)
    assert pdf.extent(RED) == approx((15, 25, 40, 35), abs=0.25)


def test_a_row_shares_its_room(draw):
    pdf = draw("""
        - row:
            box: [5, 10, 50, 10]
            gap: 2
            layers:
              - rect: {fill: red}
              - rect: {grow: 1, fill: blue}
              - rect: {width: 6, height: 4, fill: black}
    """)
    assert pdf.extent(RED) == approx((5, 10, 15, 20), abs=0.25)
    assert pdf.extent(BLUE) == approx((17, 10, 47, 20), abs=0.25)
    assert pdf.extent(BLACK) == approx((49, 10, 55, 14), abs=0.25)


def test_pips_repeat_and_centre(draw):
    pdf = draw(
        "- row: {box: [0, 0, 60, 4], gap: 1, align: center, layers: [rect: {repeat: card.cost, fill: red}]}",
        "[{name: A, cost: 3}, {name: B, cost: 0}, {name: C}]",
    )
    assert pdf.extent(RED) == approx((23, 0, 37, 4), abs=0.25)
    assert pdf.extent(RED, page=1) is pdf.extent(RED, page=2) is None


def test_too_many_pips_are_an_error(draw):
    layers = "- row: {box: [0, 0, 60, 4], layers: [{repeat: card.cost, rect: {fill: red}}]}"
    (finding,) = draw(layers, "[{name: Whale, cost: 16}]", faults=["overflow"]).findings
    assert "Whale" in finding.message and "64.0 mm and has 60.0" in finding.message


def test_text_in_a_column_shrinks_together(draw):
    layers = """
        - column:
            box: [5, 5, 50, 12]
            layers:
              - text: {value: "{{ card.text }}", size: 12, min_size: 6}
              - text: {value: "{{ card.flavor }}", size: 10, min_size: 5}
    """
    pdf = draw(
        layers, f"[{{name: A, text: Rule, flavor: Zest}}, {{name: B, text: {'Rule ' * 20}, flavor: Zest}}]"
    )
    assert (pdf.find("Rule")[0].size, pdf.find("Zest")[0].size) == (12, 10)
    rule, flavor = pdf.find("Rule", 1)[0], pdf.find("Zest", 1)[0]
    assert rule.size < 12 and rule.size / 12 == approx(flavor.size / 10)
    assert rule.y < flavor.y < 17


def test_a_crowded_column_blames_the_longest_text_and_leaves_fixed_parts_alone(draw):
    layers = """
        - column:
            layers:
              - text: {value: "{{ card.name }}", size: 12, min_size: 5, height: 8}
              - column: {layers: [text: {value: "{{ card.text }}"}, text: {value: "{{ card.flavor }}"}]}
    """
    pdf = draw(layers, f"[{{name: Mole, text: Short, flavor: {'long ' * 300}}}]", faults=["overflow"])
    assert pdf.findings[0].place.text.startswith("long") and pdf.find("Mole")[0].size == 12
