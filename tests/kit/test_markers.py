"""What the build makes of a map's signs. The games are only loaded, as compiling them would add nothing here."""

import runpy
import sys
import textwrap
from types import SimpleNamespace

import pytest

from mgc import Pos
from mgc.base.diagnostics import InputError, Span
from mgc.base.map_files import AddedMap, MapFiles
from mgc.frontend.source.loader import loaded
from mgc.frontend.source.locating import located
from mgc.frontend.source.sources import Sources
from mgc.kit import Plot
from mgc.kit.arena.marker_names import MarkerNames, Wanted, labels_of
from mgc.lang.declarations import CompileError, Declarations, diagnostic_of
from mgc.minecraft.releases.versions import LATEST, VERSIONS
from mgc.project import config

SOURCE = """\
from mgc import *
from mgc.kit import *
game = Game("demo")
@game.arena
class Match(Arena[Member]):
{}
    async def play(self): ...
"""
POINTS = {"lobby": [(1, 1, 1)], "start": [(4, 1, 4)]}


def write_map(path, **signs):
    markers = [(name, Pos(*at)) for name, places in signs.items() for at in places]
    Plot(9, 4, 9, (("stone", Pos(0, 0, 0), Pos(7, 0, 8)),), markers=markers).save(path)
    return path


@pytest.fixture
def load(tmp_path):
    def load(body, *added, version=LATEST):
        (tmp_path / "game.py").write_text(SOURCE.format(textwrap.indent(textwrap.dedent(body), "    ")))
        declarations = Declarations(version=version, folder=tmp_path, maps=MapFiles(tuple(map(AddedMap, added))))
        with loaded(tmp_path / "game.py", Sources(tmp_path), declarations):
            arena = next(state for state in declarations.states if isinstance(state, sys.modules["game"].Match))
            for check in declarations.checks:
                check()
        warnings = [f"{warning.message} {warning.hint}" for warning in declarations.warnings]
        return SimpleNamespace(plots=arena._map.designs, names=arena._map.names, warnings=warnings)

    return load


@pytest.mark.parametrize(
    ("paths", "sign", "meant", "usual"),
    [
        ("sides.red.base sides.blue.base", "red_base", "sides.red.base", "red_base"),
        ("sides.red.base sides.blue.base", "base_blue", "sides.blue.base", "blue_base"),
        ("sides.red.base sides.blue.base", "base", None, None),
        ("sides._all.red.iron.at sides._all.red.spawn", "rediron", "sides._all.red.iron.at", "red_iron"),
        ("flags.red flags.blue", "red_flag", "flags.red", "red_flag"),
        ("hills.0 hills.1", "hill_1", "hills.0", "hill_1"),
        ("hills.1 hills.2", "hill_1", "hills.1", "hill_1"),
        ("camps.0.flag camps.1.flag", "camp_2_flag", "camps.1.flag", "camp_2_flag"),
        ("spawn spawns*", "spawn", "spawn", "spawn"),
        ("spawn spawns*", "spawns_3", "spawns", "spawns"),
        ("boxes* supplies*", "supply", "supplies", "supply"),
        ("boxes* bases*", "base_12", "bases", "base"),
        ("boss", "boss_2", None, None),
    ],
)
def test_a_sign_means_what_a_map_maker_would_guess(paths, sign, meant, usual):
    names = MarkerNames([Wanted(path.rstrip("*"), path.endswith("*")) for path in paths.split()])
    found = names.meaning(sign)[0]
    assert [(one.path, names.usual(one)) for one in found] == ([(meant, usual)] if meant else [])


def test_one_error_lists_all_that_each_map_lacks(load, tmp_path):
    write_map(tmp_path / "a.nbt", **POINTS, hlil=[(2, 1, 2)], chest=[(3, 1, 3)], goal=[(5, 1, 5)])
    twice = [(2, 1, 2), (3, 1, 2)]
    write_map(tmp_path / "b.nbt", hill=twice, chest_1=[(1, 1, 5), (2, 1, 5)], chest=[(3, 1, 5)], goal=twice)
    with pytest.raises(CompileError) as caught:
        load("""
            plot = [Plot.load("a.nbt"), Plot.load("b.nbt")]
            hill, secret, chests, extras = Landmark(), Landmark(optional=True), Landmarks(least=3), Landmarks(least=0)
            goal, pit = Region(), Region(optional=True)
        """)
    assert caught.value.span.text.strip().startswith("plot =")
    assert caught.value.message.split("\n  ") == [
        "a.nbt lacks `[hill]` (was `[hlil]` at 2 1 2 meant?), 3 of `[chest]` (it has 1) "
        "and the second `[goal]` of a region",
        "b.nbt lacks `[lobby]` and `[start]`",
        "b.nbt: `[hill]` is marked twice, at 2 1 2, 3 1 2, but it is one place",
        "b.nbt: `[chest 1]` is marked twice, at 1 1 5 and 2 1 5",
        "b.nbt: `[chest]` at 3 1 5 has no number, but others of its kind have",
    ]


@pytest.mark.parametrize("line", ["[Spawn]", "[strat]", "Start", "&c[start]", "[start] here", "(start 2)"])
def test_a_sign_that_was_probably_meant_is_pointed_out(line):
    start, lobby = wanted = [Wanted("start_point", True, "start"), Wanted("lobby_point", False, "lobby")]
    names = MarkerNames(wanted)
    assert names.may_be_meant(line, start) and not names.may_be_meant(line, lobby)
    assert not names.may_be_meant("Start here to win", start)


def test_each_fault_of_a_map_has_its_own_hint(load, tmp_path):
    write_map(tmp_path / "a.nbt", lobby=[(1, 1, 1), (2, 1, 1)], start=[(4, 1, 4)], start_1=[(5, 1, 4)])
    with pytest.raises(CompileError) as caught:
        load('plot = Plot.load("a.nbt")')
    assert caught.value.hint == (
        "Remove the markers that are too many. Number all the markers of a kind, or none. Then save the map again."
    )


def test_only_the_signs_that_the_game_asks_for_leave_the_map(load, tmp_path):
    write_map(tmp_path / "maps/sky_high.nbt", **POINTS, shop=[(2, 1, 2)], top=[(3, 1, 3)], chset=[(5, 1, 5)])
    game = load('plot = Plot.load("maps/sky_high.nbt")\nhill, chests = Landmark(marker="top"), Landmarks(least=0)')
    assert sorted(game.plots[0]._blocks.block_data) == [(2, 1, 2), (5, 1, 5)]
    assert game.names == ("Sky high",)
    assert game.warnings == ["maps/sky_high.nbt: `[chset]` at 5 1 5 marks nothing Did you mean `[chest]`?"]


def test_the_spawns_of_two_sides_stand_for_the_start_and_are_checked_like_it(load, tmp_path):
    sides = 'plot = Plot.load("a.nbt")\nsides = Sides("red", "blue", "green")'
    write_map(tmp_path / "a.nbt", lobby=[(1, 1, 1)], red_spawn=[(8, 1, 4), (2, 1, 2)], blue_spawn=[(8, 1, 8)])
    red, blue = load(sides).warnings
    assert "the red spawn at 8 1 4 is over the void" in red
    assert "the blue spawn at 8 1 8 is over the void" in blue
    write_map(tmp_path / "a.nbt", **POINTS, red_spawn=[(2, 1, 2)])
    (lonely,) = load(sides).warnings
    assert "has `[red_spawn]`, but no other side's spawn" in lonely
    write_map(tmp_path / "a.nbt", lobby=[(1, 1, 1)], red_spawn=[(2, 1, 2)])
    with pytest.raises(CompileError, match=r"lacks `\[start\]` \(or spawns for two sides, such as `\[blue_spawn"):
        load(sides)


def test_labels_are_as_short_as_signs():
    labels = {
        "bell": "bell",
        "sides.red.flag": "red flag",
        "sides.red.chests": "red chests",
        "sides.red.goal.first_corner": "red goal first corner",
        "sides.blue.goal.first_corner": "blue goal first corner",
        "hills.0": "hill 1",
    }
    assert labels_of(list(labels)) == labels


def test_a_start_in_a_wall_or_over_the_void_is_warned_of(load, tmp_path):
    write_map(tmp_path / "a.nbt", start=[(8, 1, 4), (4, 3, 4)])
    lobby, start = load('plot = Plot.load("a.nbt", lobby=Pos(1, 0, 1))').warnings
    assert "the lobby at 1 0 1 is inside stone" in lobby
    assert "the start at 8 1 4 is over the void" in start


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('plot = Plot.load("maps/iland.nbt")', "maps/iland.nbt: there is no such file"),
        ('plot = Plot.load("game.py")', "game.py: "),
        ('plot = "maps/island.nbt"', "an arena's `plot` is a `Plot`"),
        ('plot = Plot(3, 3, 3, (("ladder[facing=up]", Pos(0, 0, 0), Pos(0, 0, 0)),))', "is not a block"),
        ('plot = Plot(3, 3, 3, (), markers=[("start", (1, 1, 1))])', "a marker is a name, a position"),
        ('plot = Plot(3, 3, 3, (), markers=[("start", Pos(1, 3, 1))])', "lies outside the plot"),
        ("chests = Landmarks(Pos(1, 1, 1))", "are a list"),
    ],
)
def test_a_mistake_is_shown_at_its_line(load, tmp_path, line, words):
    write_map(tmp_path / "maps/island.nbt", **POINTS)
    with pytest.raises(InputError) as caught:
        load(line)
    assert [(words in found.message, found.span.line) for found in caught.value.diagnostics] == [(True, 6)]


def test_an_owners_map_does_not_take_the_places_of_the_games_own(load, tmp_path):
    added = write_map(tmp_path / "mine.nbt", **POINTS)
    with pytest.raises(CompileError, match=r"^mine.nbt lacks `\[hill\]`$") as caught:
        load("hill = Landmark(on_plot=Pos(2, 1, 2))", added)
    assert located([diagnostic_of(caught.value, None)], [], Span("game.py", 3))[0].span is None
    assert load("", added, added).names == ("Courtyard", "Mine")
    with pytest.raises(CompileError, match=r"mine.nbt and other/mine.nbt have the same name"):
        load("", added, write_map(tmp_path / "other/mine.nbt", **POINTS))
    with pytest.raises(CompileError, match=r"gone\?\[2J.nbt: there is no such file"):
        load("", tmp_path / "gone\x1b[2J.nbt")


def test_a_plot_is_the_same_for_each_release_and_another_after_a_change(load, tmp_path):
    def digest(**how):
        return load('plot = Plot.load("a.nbt")', **how).plots[0]._digest

    write_map(tmp_path / "a.nbt", **POINTS)
    first = digest()
    assert digest(version=VERSIONS["1.21.11"]) == first
    write_map(tmp_path / "a.nbt", **POINTS, shop=[(2, 1, 2)])
    assert digest() != first


def test_a_path_counts_from_the_games_folder_also_outside_a_build(tmp_path):
    write_map(tmp_path / "maps/a.nbt", **POINTS)
    (tmp_path / "game.py").touch()
    (tmp_path / "maps/list.py").write_text('from mgc.kit import Plot\nA = Plot.load("maps/a.nbt")')
    assert runpy.run_path(str(tmp_path / "maps/list.py"))["A"].start == Pos(4, 1, 4)


def test_the_maps_in_mgc_toml_count_from_that_file(tmp_path):
    (tmp_path / "mgc.toml").write_text('[demo]\ngoal = 3\nmaps = ["a.nbt"]\n')
    found = config.read(tmp_path / "mgc.toml")
    assert [(path, span.line) for path, span in found.maps["demo"]] == [(tmp_path / "a.nbt", 3)]
    assert list(found.games["demo"]) == ["goal"]
    for text in ("[demo]\nmaps = [1]", 'maps = ["a.nbt"]'):
        (tmp_path / "mgc.toml").write_text(text)
        with pytest.raises(InputError, match="in the game's table"):
            config.read(tmp_path / "mgc.toml")


def test_a_plot_is_saved_as_a_schematic_with_the_same_markers(load, tmp_path):
    for name in ("yard.schem", "yard.nbt"):
        write_map(tmp_path / name, **POINTS)
        (plot,) = load(f'plot = Plot.load("{name}")').plots
        assert sorted((sign.name, sign.position) for sign in plot._blocks.markers) == [
            ("lobby", (1, 1, 1)),
            ("start", (4, 1, 4)),
        ]
