"""Plays arenas on maps from files: markers, rotation, votes, and builds that bring other maps."""

import math

import pytest
from click.testing import CliRunner

from mgc import Pos
from mgc.base.map_files import AddedMap, MapFiles
from mgc.bots.arenas import DefaultScript
from mgc.bots.chaos import Chaos
from mgc.cli import main
from mgc.kit import Plot
from mgc.project.build import build
from support.arenas import Arenas, said

SOURCE = """
import random
from mgc import Game, Region, forever
from mgc.kit import Arena, Landmark, Landmarks, Member, Plot

game = Game("demo")

@game.arena
class Match(Arena[Member]):
    plot = [Plot.load(f"maps/{name}.nbt") for name in NAMES]
    countdown = 1
    hill, secret, steps, goal = Landmark(), Landmark(optional=True), Landmarks(least=2), Region()

    async def play(self) -> None:
        await forever()

    @game.command
    def tour(self, p: Member) -> None:
        p.tell(t"{self.map_name}: {len(self.steps)} {self.secret.placed} {p in self.goal}")
        for number, step in enumerate(self.steps):
            p.tell(t"{number}: {step.x - self.lobby_point.x} {step.yaw}")

    @game.command
    def go(self, p: Member, number: int) -> None:
        p.teleport(self.steps[number - 1] if 0 < number < 3 else random.choice(self.steps).offset(0, 1, 0))
"""
HOSTILE = "it's $(x) {0} @a \"\\"


def write_map(path, floor, *markers, width=9, hill=(2, 1, 2), boxes=()):
    usual = [("lobby", Pos(1, 1, 1)), ("start", Pos(4, 1, 4), 90), ("hill", Pos(*hill), -90)]
    usual += [("goal", Pos(6, 1, 6)), ("goal", Pos(8, 3, 8)), ("step 10", Pos(3, 1, 7)), ("step 2", Pos(7, 1, 7), 180)]
    blueprint = ((floor, Pos(0, 0, 0), Pos(width - 1, 0, 8)), *boxes)
    Plot(width, 4, 9, blueprint, markers=[*usual, *markers]).save(path)
    return path


def built(folder, *names, added=()):
    (folder / "game.py").write_text(SOURCE.replace("NAMES", repr(names)))
    return build(folder / "game.py", overrides={"arenas": "2"}, maps=MapFiles(tuple(map(AddedMap, added)))).files


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    """The second lists the maps in another order, lacks the beach, and has a changed quarry and a renamed farm.

    The third differs from the first in the file of the quarry alone.
    """
    folder = tmp_path_factory.mktemp("game")
    write_map(folder / "maps/quarry.nbt", "stone", ("secret", Pos(5, 1, 1)), ("shop", Pos(6, 1, 1)))
    write_map(folder / "maps/farm.nbt", "dirt", ("start", Pos(9, 1, 4)), ("step 11", Pos(5, 1, 7)), width=20)
    write_map(folder / "maps/beach.nbt", "sandstone", hill=(3, 1, 2))
    first = built(folder, "quarry", "farm", "beach")
    markers = ("secret", Pos(5, 2, 1)), ("step 3", Pos(1, 1, 5))
    write_map(folder / "maps/quarry.nbt", "tuff", *markers, hill=(0, 1, 3), width=20)
    third = built(folder, "quarry", "farm", "beach")
    write_map(folder / "maps/quarry.nbt", "granite", hill=(5, 1, 2), boxes=[("stone", Pos(7, 1, 3), Pos(7, 2, 3))])
    (folder / "maps/farm.nbt").rename(folder / "maps/ranch.nbt")
    write_map(folder / "maps/moor.nbt", "mud")
    second = built(folder, "moor", "ranch", "quarry", added=[write_map(folder / f"{HOSTILE}.nbt", "clay")])
    return first, second, third


class Game(Arenas):
    def at(self, x, y, z, arena=1):
        return tuple(self.field(f"_map.plot.{axis}", arena) + by for axis, by in zip("xyz", (x, y, z), strict=True))

    def standing(self, x, y, z, arena=1):
        x, y, z = self.at(x, y, z, arena)
        return (x + 0.5, y, z + 0.5)

    def floor(self, arena=1):
        self.server.tick()
        self.wait_for_blocks(arena)
        return self.server.block(*self.at(1, 0, 1, arena)).removeprefix("minecraft:")

    def tour(self, player):
        before = len(player.chat)
        self.trigger(player, "tour")
        return [line for line in player.chat[before:] if "Triggered" not in line]

    def vote(self, player, name):
        player.click("Vote for a map")
        self.server.tick(4)
        player.click(name)
        self.server.tick(4)


@pytest.fixture
def game(packs, start_server):
    return Game(start_server(packs[0]), "demo")


def test_a_new_arena_has_its_places_where_the_signs_were(game):
    game.plot()
    ann, bob = game.crowd(2)
    assert (game.spot("hill"), game.field("hill.yaw")) == (game.standing(2, 1, 2), -90)
    assert game.server.block(*game.at(2, 1, 2)) == "minecraft:air" and "sign" in game.server.block(*game.at(6, 1, 1))
    game.join(ann)
    assert ann.position == game.standing(1, 1, 1) and "Map: Quarry" in ann.sidebar.lines
    game.start(bob)
    assert (ann.position, ann.entity.rotation[0]) == (game.standing(4, 1, 4), 90)
    assert game.tour(ann) == ["Quarry: 2 True False", "0: 6 180", "1: 2 0"]
    game.trigger(ann, "go", 1)
    assert ann.position == game.standing(7, 1, 7) and game.tour(ann)[0] == "Quarry: 2 True True"
    game.trigger(bob, "go", 0)
    assert bob.position[::2] in (game.standing(7, 1, 7)[::2], game.standing(3, 1, 7)[::2])


def test_maps_take_turns_after_rounds_only_and_several_starts_spread_the_players(game):
    game.plot()
    players = game.crowd(4)
    game.join(players[0])
    game.leave(players[0])
    floors = [game.floor()]
    for _ in range(3):
        game.start(*players)
        if floors[-1] == "dirt":
            assert sorted(p.position for p in players) == [game.standing(x, 1, 4) for x in (4, 4, 9, 9)]
            assert game.tour(players[0])[0] == "Farm: 3 False False"
        game.do("abort", arena=1)
        game.server.tick(8)
        floors.append(game.floor())
    assert floors == ["stone", "dirt", "sandstone", "stone"]


def test_the_lobby_votes_and_is_safe_while_the_plot_changes(game):
    game.plot(**{"kit/map_choice": 2, "minimum_players": 9})
    ann, bob, cy, di = players = game.crowd(4)
    game.join(*players)
    for player, name in ((ann, "Farm"), (bob, "Beach"), (cy, "Beach")):
        game.vote(player, name)
    for forged in (-1, 2, 9999, 2**31 - 1):
        di.run(f"trigger demo.choice set {forged}")
        game.server.tick(4)
    game.leave(bob)
    cy.leave()
    game.configure(minimum_players=2)
    modes = set()
    while not game.is_playing():
        game.server.tick()
        modes.add(ann.mode)
        assert ann.position.y > 200 and game.server.ticks < 2000
    assert said(di, "Farm has won the vote.") and modes == {"adventure", "spectator"}
    assert (game.floor(), ann.mode, ann.health, ann.inventory) == ("dirt", "adventure", 20, [])
    assert {ann.position, di.position} == {game.standing(4, 1, 4), game.standing(9, 1, 4)}
    game.do("abort", arena=1)
    game.floor()
    game.start(ann, di)
    assert game.floor() == "dirt"


def test_an_admin_picks_a_map_which_waits_for_the_round(game):
    game.plot(**{"kit/map_choice": 0})
    op = game.server.join("Op", op=True)
    game.call("create_plot", op, name="Other")
    assert said(op, "Its map is being made ready: checking the site, 0%.")
    game.start(*game.crowd(2))
    assert not game.call("set/kit/map", op, arena=1, value="Moon").value and said(op, "Quarry, Farm, Beach")
    for name in ("farm.nbt", "Quarry", "beach"):
        game.do("set/kit/map", arena=1, value=name)
    game.server.reload()
    assert game.is_playing() and game.floor() == "stone"
    game.do("abort", arena=1)
    assert (game.floor(), game.spot("hill"), game.field("secret.placed")) == ("sandstone", game.standing(3, 1, 2), 0)
    game.do("admin", op)
    for words in ("1. Yard", "Map: Beach", "Quarry"):
        game.server.tick(20)
        op.click(words)
    game.server.tick(4)
    assert game.floor() == "stone"


def test_a_new_build_knows_maps_by_name_and_keeps_the_places_that_still_make_sense(game, packs):
    game.plot(**{"kit/map_choice": 0})
    game.plot(**{"kit/map_choice": 0})
    game.place(1, lobby_point=game.at(2, 1, 5), start_point=game.at(7, 1, 3), goal_first_corner=(0, 64, 0))
    built_by_an_op = game.at(3, 1, 3, arena=2)
    game.server.run("forceload add {0} {2}".format(*built_by_an_op))
    game.server.tick(5)
    assert game.server.run("setblock {} {} {} gold_block".format(*built_by_an_op)).success
    game.server.reload(packs[1])
    assert (game.floor(1), game.floor(2)) == ("granite", "dirt")
    assert game.server.block(*built_by_an_op) == "minecraft:gold_block"
    places = [game.spot(name) for name in ("hill", "lobby_point", "start_point", "goal.first_corner")]
    assert places == [game.standing(5, 1, 2), game.standing(2, 1, 5), game.standing(4, 1, 4), (0.5, 64, 0.5)]


def test_a_round_outlasts_changed_map_files_and_its_plot_follows_afterwards(game, packs):
    game.plot(**{"kit/map_choice": 0})
    game.plot(**{"kit/map_choice": 0})
    ann, bob, cy, di = game.crowd(4)
    game.start(ann, bob)
    game.join(cy, di, arena=2)
    game.server.tick_until(lambda: game.is_playing(2))
    game.server.reload(packs[2])
    game.server.tick(40)
    assert game.is_playing() and game.is_playing(2) and game.tour(ann) == ["Quarry: 2 True False", "0: 6 180", "1: 2 0"]
    assert (game.floor(), game.spot("hill")) == ("stone", game.standing(2, 1, 2))
    game.do("abort", arena=1)
    assert not game.server.arena(1).is_ready
    game.server.tick_until(lambda: game.server.arena(1).is_ready)
    game.start(ann, bob)
    assert (game.floor(), game.spot("hill"), game.field("_map.plot.width")) == ("tuff", game.standing(0, 1, 3), 20)
    assert game.tour(ann)[0] == "Quarry: 3 True False" and game.is_playing(2) and not said(cy, "has been updated")
    game.server.reload(packs[1])
    assert not game.is_playing(2) and said(cy, "The game has been updated")


@pytest.mark.parametrize("way", [1, 2], ids=["rotate", "vote"])
def test_an_arena_keeps_a_map_that_the_build_has_lost_until_an_admin_chooses_another(game, packs, way):
    game.plot(**{"kit/map_choice": way, "kit/map": "Beach"})
    game.server.restart(packs[1])
    ann, bob = game.crowd(2)
    game.floor()
    game.start(ann, bob)
    assert game.tour(ann)[0] == "Yard: 2 False False" and not said(ann, "Vote")
    assert game.server.run("setblock {} {} {} dirt".format(*game.at(1, 0, 1))).success
    assert not game.call("set/kit/map", arena=1, value="Moor").value
    game.do("abort", arena=1)
    assert (game.floor(), game.spot("hill")) == ("sandstone", game.standing(3, 1, 2))
    game.do("set/kit/map", arena=1, value="Moor")
    game.server.reload()
    assert (game.floor(), game.spot("hill")) == ("mud", game.standing(2, 1, 2))


def test_an_arena_finds_its_map_again_and_a_new_one_is_on_the_owners(game, packs):
    game.plot(**{"kit/map_choice": 0, "kit/map": "Beach"})
    game.server.reload(packs[1])
    (ann,) = game.crowd(1)
    game.join(ann, arena=game.plot(**{"kit/map_choice": 2}))
    assert game.floor(2) == "clay" and game.tour(ann)[0] == f"I{HOSTILE[1:]}: 2 False False"
    assert f"Map: I{HOSTILE[1:]}" in ann.sidebar.lines
    game.vote(ann, HOSTILE[1:])
    assert said(ann, f"You have chosen I{HOSTILE[1:]}.")
    game.server.reload(packs[0])
    game.floor(1), game.floor(2)
    game.join(ann)
    assert (game.floor(1), game.floor(2)) == ("sandstone", "clay") and "Map: Beach" in ann.sidebar.lines


def test_an_op_sets_every_kind_of_place_on_a_map_of_their_own(game):
    game.own_map()
    ann, op = game.connect("Ann", "Op")
    game.place(1, hill=(0, 64, 42), goal_first_corner=(5, 64, 45), goal_second_corner=(-5, 66, 38))
    for x in (300, 3):
        game.ask_to_join(ann)
        assert game.arena_of(ann) == 0 and not game.server.arena(1).is_ready
        op.move_to(x + 0.5, 64, 41.5)
        game.do("add/steps", op, arena=1)
    assert said(op, "It needs 2 or more steps")
    game.server.tick_until(lambda: game.server.arena(1).is_ready, within=200)
    game.start(ann, op)
    assert [line.rpartition(" ")[0] for line in game.tour(ann)] == ["Field: 2 False", "0: 300", "1: 3"]
    assert game.tour(ann)[0].endswith("True") and not game.call("clear/steps", arena=1).value
    ann.move_to(300.5, 64, 41.5)
    game.server.tick(20)
    assert ann.position.x == 300.5
    game.do("abort", arena=1)
    game.floor()
    game.do("clear/steps", op, arena=1)
    game.ask_to_join(ann)
    assert game.arena_of(ann) == 0


def test_bots_play_several_maps_without_help(packs):
    outcome = Chaos([packs[0]], [DefaultScript], "26.3").run(0)
    assert outcome.rounds > 0 and not outcome.problem, outcome.report("")


def test_an_owners_maps_take_turns_in_a_bundled_game(tmp_path, monkeypatch, start_server):
    monkeypatch.chdir(tmp_path)
    write_map(tmp_path / "maps/pit.nbt", "clay")
    (tmp_path / "mgc.toml").write_text('[stomp]\narenas = 1\nmaps = ["maps/pit.nbt"]\n')
    write_map(tmp_path / "den.nbt", "mud")
    assert "map_choice = keep" in CliRunner().invoke(main, ["list", "stomp"]).stdout.lower()
    assert "map_choice = rotate" in CliRunner().invoke(main, ["list", "stomp", "--map", "den.nbt"]).stdout.lower()
    assert CliRunner().invoke(main, ["build", "stomp", "--map", "maps/pit.nbt", "--map", "den.nbt"]).exit_code == 0
    game = Game(start_server(tmp_path / "dist/stomp"), "stomp")
    game.plot(countdown=1)
    game.start(*(players := game.crowd(2)))
    assert game.floor() == "clay" and math.dist(players[0].position, game.standing(4, 1, 4)) < 3
    floors = []
    for pick in ("", "", "Toadstool Garden", ""):
        if pick:
            game.do("set/kit/map", arena=1, value=pick)
        game.do("abort", arena=1)
        game.server.tick(8)
        floors.append(game.floor())
        game.start(*players)
    assert floors == ["mud", "clay", "moss_block", "moss_block"]
