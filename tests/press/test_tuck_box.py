"""The net is folded here by turning each part about its hinge, and must come out as a closed box."""

from itertools import combinations, pairwise

import pytest

from deckforge.layout.display.geometry import Box
from deckforge.press.tuck_box import Net

NETS = [Net(65, 90.4, 25.4), Net(65, 90.4, 6), Net(46, 65, 70), Net(71.5, 71.5, 12), Net(11.5, 11.5, 6)]
pytestmark = pytest.mark.parametrize("net", NETS, ids=str)


def turned(point, axis, at):
    """A quarter turn away from the viewer, about the fold where that coordinate is `at`."""
    point, lever = list(point), point[axis] - at
    side = 1 if axis == 0 or at > 0 else -1
    point[axis], point[2] = at - side * point[2], side * lever
    return point


def folded(net, part, x, y):
    """As (x, y, z), with the back where it lay and z going into the box. y is 0 halfway up."""
    width, depth, half = net.width, net.depth, net.height / 2
    point = [x, y - net.size.height / 2, 0]
    end = half if point[1] > 0 else -half
    if part == "tongue":
        point = turned(point, 1, end * (half + depth) / half)
    if part in ("tongue", "top", "bottom", "left flap", "right flap"):
        point = turned(point, 1, end)
    walls = {"left": 1, "front": 2, "right": 3, "glue": 4}.get(part.split()[0], 0)
    for fold in reversed((width, width + depth, 2 * width + depth, 2 * (width + depth))[:walls]):
        point = turned(point, 0, fold)
    return point


def extent(net, part, points):
    """The least and the most of x, y and z."""
    along = zip(*(folded(net, part, *point) for point in points), strict=True)
    return [round(end(values), 6) + 0 for values in along for end in (min, max)]


def test_the_six_panels_are_the_six_faces_of_a_box(net):
    width, depth, half = net.width, net.depth, net.height / 2
    assert {panel.name: extent(net, panel.name, panel.place.corners) for panel in net.panels} == {
        "back": [0, width, -half, half, 0, 0],
        "front": [0, width, -half, half, depth, depth],
        "left": [width, width, -half, half, 0, depth],
        "right": [0, 0, -half, half, 0, depth],
        "top": [0, width, -half, -half, 0, depth],
        "bottom": [0, width, half, half, 0, depth],
    }


def test_the_flaps_end_up_inside(net):
    panels, half = {panel.name: panel for panel in net.panels}, net.height / 2
    for lid in ("top", "bottom"):
        left, right, top, bottom, *z = extent(net, "tongue", panels[lid].flaps[0])
        assert z == [net.depth] * 2 and 0 < left < right < net.width and -half <= top < bottom <= half
    for end in (0, 1):
        one, other = (extent(net, f"{side} flap", panels[side].flaps[end]) for side in ("right", "left"))
        assert one[0] == 0 and one[1] < other[0] and other[1] == net.width
        # They stop short of the front, which leaves a slot for the tongue.
        assert all(0 < flap[4] < flap[5] < net.depth for flap in (one, other))
    left, right, _, _, *z = extent(net, "glue", net.glue_flap.corners)
    assert (left, z) == (0, [0, 0]) and right < net.width


def test_words_stand_upright_to_one_who_faces_the_front(net):
    def up(panel):
        foot, head = (folded(net, panel.name, *panel.matrix.point(0, y)) for y in (1, 0))
        return [round(b - a) for a, b in zip(foot, head, strict=True)]

    ups = {panel.name: up(panel) for panel in net.panels}
    assert ups["front"] == ups["back"] == [0, -1, 0]
    assert (ups["top"], ups["bottom"]) == ([0, 0, -1], [0, 0, 1])


def test_the_outline_fills_the_nets_size_and_never_crosses_itself(net):
    def side(a, b, c):
        return round((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]), 9)

    assert Box.around(net.outline) == pytest.approx((0, 0, *net.size))
    edges = list(pairwise([*net.outline, net.outline[0]]))
    for (a, b), (c, d) in combinations(edges, 2):
        assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0
