"""`mgc map show` draws what is in a map, where it is."""

from itertools import combinations
from urllib.request import urlopen

import pytest
from click.testing import CliRunner
from PIL import Image, ImageDraw

from mgc.cli import main
from mgc.maps.looks import look_of
from mgc.maps.model import BlockMap, BlockState, Marker
from mgc.maps.picture import draw
from mgc.maps.views import Slant, from_above
from mgc.profiler import scenery
from mgc.sim import Server

WHITE = (255, 255, 255)
YARD = BlockMap.from_boxes(
    [
        ("blue_concrete", (0, 0, 0), (5, 0, 3)),
        ("red_concrete", (4, 1, 1), (4, 2, 1)),
        ("barrier", (0, 3, 0), (5, 3, 3)),
        ("air", (0, 0, 3), (0, 0, 3)),
    ]
)
GAME = """
BOXES = (("stone", Pos(0, 0, 0), Pos(8, 0, 8)), ("red_wool", Pos(0, 4, 0), Pos(8, 4, 8)))
MARKERS = [("lobby", Pos(1, 1, 1)), ("start", Pos(4, 1, 6), 90)]

@game.arena
class Bout(Arena[Member]):
    plot = Plot(9, 5, 9, BOXES, name="Hall", markers=MARKERS)

    async def play(self) -> None:
        pass

Bout.plot.save(__file__.replace("game.py", "hall.nbt"))
"""


def strongest(pixel):
    return ("red", "green", "blue")[max(range(3), key=pixel.__getitem__)]


def test_the_plan_shows_the_top_block_of_each_column_through_barriers():
    plan = from_above(YARD)
    assert plan.size == (6, 4)
    assert [strongest(plan.getpixel(at)) for at in ((4, 1), (1, 1))] == ["red", "blue"]
    assert plan.getpixel((0, 3))[3] == 0


def test_at_a_slant_nearer_blocks_hide_those_behind():
    view = Slant(YARD, 16)
    picture = view.draw(WHITE)
    assert picture.getpixel(view.pixel(4.5, 3, 1.5)) == look_of(BlockState("minecraft:red_concrete")).colour
    assert [strongest(picture.getpixel(view.pixel(*at))) for at in ((3.5, 1, 0.6), (5.5, 1, 2.5))] == ["red", "blue"]
    assert picture.getpixel((0, 0)) == WHITE


@pytest.fixture
def show(tmp_path, monkeypatch, write_game):
    monkeypatch.chdir(tmp_path)
    write_game(GAME)
    return lambda *arguments: CliRunner().invoke(main, ["map", "show", *arguments], catch_exceptions=False)


def test_a_game_and_a_file_list_their_markers_and_a_roof_can_be_left_out(show):
    for result in (show("."), show("hall.nbt", "--below", "4", "-o", "open.png")):
        assert "9 by 9 blocks and 5 high, with 2 markers" in result.stdout
        assert "[start] at Pos(4, 1, 6), yaw 90" in result.stdout
    wool = look_of(BlockState("minecraft:red_wool")).colour
    roofed, opened = ({c for _, c in Image.open(name).getcolors(1 << 24)} for name in ("Hall.png", "open.png"))
    assert (wool in roofed, wool in opened) == (True, False)


def test_only_its_own_picture_is_replaced(show, tmp_path):
    Image.new("RGB", (1, 1)).save("mine.png")
    assert "mine.png exists already" in show(".", "-o", "mine.png").stderr
    assert Image.open("mine.png").size == (1, 1)
    assert [show(".").exit_code, show(".").exit_code] == [0, 0]


def test_the_replay_has_the_plot_under_a_player_and_not_the_next_one():
    server = Server()
    ann = server.join("Ann")
    server.run("fill 10 200 20 14 200 22 red_concrete")
    server.run("fill 100 200 20 104 200 22 blue_concrete")
    ann.move_to(12, 201, 21)
    found = scenery.around(ann, 7)
    assert (found.west, found.north, found.width, found.depth) == (10, 20, 5, 3)
    with Image.open(urlopen(found.picture)) as picture:
        assert strongest(picture.getpixel((2, 1))) == "red"


def test_the_labels_of_markers_that_stand_together_do_not_overlap(monkeypatch):
    names, boxes, write = [f"{side}_spawn" for side in ("red", "blue", "green", "yellow")], [], ImageDraw.ImageDraw.text

    def note(pen, at, text, colour, font, anchor, **style):
        boxes.extend([pen.textbbox(at, text, font, anchor)] * (text in names))
        write(pen, at, text, colour, font, anchor, **style)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", note)
    draw(YARD, "Yard", [Marker(name, (1 + number % 2, 1, 1), 0) for number, name in enumerate(names)])
    assert len(boxes) == 4
    assert all(a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1] for a, b in combinations(boxes, 2))
