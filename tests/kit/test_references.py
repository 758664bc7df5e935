"""Fields that refer to an arena's parts, the way from a player to their arena, and an arena's methods as handlers."""

from pathlib import Path

import pytest

from mgc.project.build import build
from mgc.sim.faults import GameFault
from support.arenas import Arenas, said
from support.games import Demo

GAME = Path(__file__).parent / "games" / "forts.py"


@pytest.fixture
def game(build_game, start_server):
    """Two rounds under way. P0 and P1 play in the first, P2 and P3 in the second, and P4 in neither."""
    game = Arenas(start_server(build_game(GAME, arenas=2)), "forts")
    for name, x in (("East", 0), ("West", 200)):
        arena = game.own_map(name, lobby=(x, 64, 20), start=(x, 64, 40), countdown=0)
        game.place(arena, sides_0_home=(x, 64, 30), sides_1_home=(x + 5, 64, 30))
    game.all = game.crowd(5)
    game.start(*game.all[:2], arena=1)
    game.start(*game.all[2:4], arena=2)
    return game


def scores(game):
    return [game.field(f"sides.{side}.score", arena) for arena in (1, 2) for side in (0, 1)]


def test_code_outside_the_arenas_works_on_the_part_that_a_field_refers_to(game):
    p0, p1, p2, p3, outsider = game.all
    assert [p.position[0] for p in (p0, p1, p2, p3)] == [0.5, 5.5, 200.5, 205.5]
    assert [game.do("earn", p, points=n) for p, n in ((p0, 1), (p1, 20), (p3, 300), (p3, 1))] == [1, 20, 300, 301]
    assert game.do("pay_everyone") == 302
    assert scores(game) == [2, 21, 1, 302]
    assert [game.do("are_allies", p0, other=other.name) for other in (p0, p1, p2, outsider)] == [1, 0, 0, 0]
    assert [game.do("first_above", p, least=n) for p, n in ((p0, 2), (p2, 2), (p0, 99))] == [1, 2, -2]

    game.do("wipe", p3)
    assert scores(game) == [2, 21, 1, 0]
    game.do("earn", p2, points=-2)
    with pytest.raises(GameFault, match="ZeroDivisionError"):
        game.call("first_above", p2, least=0)
    with pytest.raises(GameFault, match="'NoneType' object has no attribute 'earn'"):
        game.call("earn", outsider, points=1)


def test_tests_and_admins_see_a_reference_by_name(game):
    p0, _, _, p3, outsider = game.all
    assert [p.fields.side for p in (p0, p3, outsider)] == ["arena1.sides.0", "arena2.sides.1", None]
    outsider.fields.guild = "Bank('south')"
    assert game.do("tithe", outsider) == 10
    game.call("fields/player", p0, player="P3")
    assert "side=arena2.sides.1, first_side=arena2.sides.1, guild=None" in p0.chat[-1]


def test_a_player_leads_to_their_arena(game):
    _, p1, p2, p3, outsider = game.all
    p3.move_to(203, 64, 33)
    game.do("describe", p3)
    game.do("describe", outsider)
    assert p2.chat[-1] == "blue of West: 1, led by P3"
    assert p3.position[0] == 205.5
    assert not said(p1, "led by")
    assert [game.field("sales", arena) for arena in (1, 2)] == [0, 5]
    assert outsider.chat[-1] == "Nowhere"


def test_an_arenas_field_starts_as_its_own_part_and_a_task_keeps_one(game):
    p0, _, p2, _, _ = game.all
    assert [game.do("lead", p) for p in (p2, p2, p0)] == [1, 0, 1]
    game.server.tick(3)
    assert scores(game) == [0, 100, 0, 100]


def test_a_task_that_takes_a_part_first_runs_once_for_each(game):
    _, _, p2, p3, _ = game.all
    game.do("open_mines", p2)
    game.server.tick(4)
    assert game.do("close_mine", p2) == 1
    game.server.tick(4)
    assert game.do("close_mine", p3) == 0
    assert scores(game) == [0, 0, 2, 8]


def test_an_arena_does_not_take_another_arenas_part_for_its_own(game):
    p0, p1, p2, p3, _ = game.all
    game.do("help_first_side", p0)
    assert scores(game) == [1, 0, 0, 0]
    game.leave(p0, p1, p2, p3)
    game.server.tick(200)
    game.start(p0, p1, arena=2)
    with pytest.raises(GameFault, match="this Side is another arena's"):
        game.call("help_first_side", p0)
    assert scores(game) == [0, 0, 0, 0]


def test_a_saved_reference_and_an_id_outlast_a_rename_and_a_restart(game):
    outsider, other = game.all[4], game.all[0]
    game.do("enlist", outsider, south=1)
    game.do("enlist", other, south=0)
    ids = [game.do("number", p) for p in game.all]
    assert len(set(ids)) == 5 and min(ids) >= 1
    game.server.restart()
    outsider.rename("Renamed")
    game.reconnect(*(p for p in (outsider, other) if not p.online))
    assert [game.do("tithe", p) for p in (outsider, other, outsider)] == [10, 1, 20]
    assert game.do("number", outsider) == ids[4]


def test_commands_and_villagers_run_in_the_players_arena(game):
    p0, _, p2, p3, outsider = game.all
    for player, count in ((p0, 2), (p2, 5), (p3, 1), (outsider, 1)):
        game.trigger(player, "buy", count)
    assert [p.chat[-1] for p in (p0, p3, outsider)] == ["Sold 2 in 1", "Sold 6 in 2", "You are not in an arena."]
    assert not game.call("lead", outsider).success

    game.do("place/trader", p2)
    p2.interact(game.server.entities("@e[type=interaction]")[0])
    game.server.tick(4)
    assert p2.chat[-1] == "Haggled in 2"


def test_handlers_and_commands_end_for_a_player_who_leaves(game):
    p0, p1, p2, _, _ = game.all
    for player in (p0, p1, p2):
        game.server.run(f"kill {player.name}")
        game.server.tick()
        player.respawn()
        game.trigger(player, "order")
    game.leave(p1)
    assert game.score(p1, "Fighter.clean_ups") == 1
    game.server.tick(60)
    assert [game.score(p, "Fighter.revivals") for p in (p0, p1, p2)] == [1, 0, 1]
    assert [said(p, "Delivered") for p in (p0, p1, p2)] == [True, False, True]
    assert [said(p, "No longer shielded") for p in (p0, p1, p2)] == [True, False, True]


def test_a_second_arena_class_is_refused_at_its_line(mistakes):
    arena = "@game.arena\nclass {}(Arena[Member]):\n    async def play(self):\n        await sleep(5)\n"
    (mistake,) = mistakes(arena.format("First") + arena.format("Second"))
    assert mistake.message == "a game has one arena class, and `Second` is a second"
    assert mistake.span.file == "game.py"


MISTAKEN = """
class Side(State):
    async def rest(self): await sleep(3)
    @game.command
    def poke(self, p: Player): pass  # cannot tell of which `Side`
class P(Member):
    side: Side | None = None
@game.arena
class Match(Arena[P]):
    of: int = 0
    sides = [Side(), Side()]
    async def play(self): self.of += 1
    @game.function
    def count(self, n: int): pass  # method of each arena
    @game.on_load
    def prepare(self): pass  # method of each arena
@game.command
def peek(p: P): p.tell(p.arena.name)  # Match.of(player).name
@game.command
async def nap(p: P): await p.side.rest()  # Write `start(…)` for `await`
@game.command
def pick(p: P): p.side = 3  # `side` is a Side, but this is an int
"""


def test_each_mistake_is_told_at_the_authors_line(mistakes):
    found = [(mistake.span.text, f"{mistake.message} {mistake.hint}") for mistake in mistakes(MISTAKEN)]
    assert [line for line, _ in found] == [line for line in MISTAKEN.splitlines() if "  # " in line]
    assert [told for line, told in found if line.partition("  # ")[2] not in told] == []


def test_a_saved_reference_follows_its_states_name_into_a_new_build(write_game):
    source = """
    class Guild(State):
        gold: int = saved(0)
    GUILDS = {{key: Guild(key) for key in {keys!r}}}
    class P(Player):
        id: int = 70
        guild: Guild | None = saved(None)
    @game.function
    def pay(p: P) -> int:
        p.guild = p.guild or GUILDS[{keys!r}[-1]]
        p.guild.gold += 1
        return p.id + p.guild.gold
    """
    first, reordered, without = (build(write_game(source.format(keys=keys))).files for keys in ("ab", "bza", "a"))
    demo = Demo(first, players=1)
    (ann,) = demo.everyone
    assert demo.call("pay", ann) == 71
    demo.reload(reordered)
    assert demo.call("pay", ann) == 72
    demo.reload(without)
    assert not demo.attempt("pay", ann).success
    assert said(ann, "ReferenceError")
