"""Sides, kits and the results of a round."""

from collections import Counter
from pathlib import Path

import pytest

from support.arenas import POLL, Arenas, said

OWNERS_PACK = {
    "pack.mcmeta": '{"pack": {"description": "", "min_format": 94, "max_format": 200}}',
    "data/keeps/tags/function/winner.json": '{"values": ["owner:pay"]}',
    "data/owner/function/pay.mcfunction": "give @s emerald",
}


@pytest.fixture
def keeps(build_game, start_server, tmp_path):
    for name, text in OWNERS_PACK.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    game = Arenas(start_server(build_game(Path(__file__).parent / "games/keeps.py", arenas=2), tmp_path), "keeps")
    game.plot(countdown=0, minimum_players=50)
    return game


def choose(game, player, choice, option):
    player.click(f"Choose a {choice}")
    game.server.tick(POLL)
    player.click(option)
    game.server.tick(POLL)


def begin(game, *wishes, players=()):
    players = players or game.crowd(len(wishes))
    game.configure(minimum_players=50)
    game.join(*players)
    for player, wish in zip(players, wishes, strict=True):
        if wish:
            choose(game, player, "side", wish)
    return go(game, players)


def go(game, players):
    game.configure(minimum_players=2)
    game.server.tick_until(game.is_playing, within=100)
    return players


def side_of(player):
    return player.entity.team.name.split(".")[2]


def rewards(*players):
    return [(player.count("emerald"), player.fields.wins) for player in players]


@pytest.mark.parametrize(
    ("wishes", "sizes", "granted"),
    [
        (["Red"] * 3, [1, 1, 1], 1),
        (["Green", "Green", "Blue", "Blue"], [2, 2], 4),
        (["Yellow", "Yellow", "Yellow", "Blue", "Blue", None], [1, 1, 2, 2], 4),
    ],
)
def test_wishes_are_granted_as_far_as_is_fair(keeps, wishes, sizes, granted):
    players = begin(keeps, *wishes)
    assert sorted(Counter(map(side_of, players)).values()) == sizes
    assert sum(side_of(p).title() == wish for p, wish in zip(players, wishes, strict=True)) == granted
    assert [tuple(p.position) for p in players] == [keeps.spot(f"sides.{side_of(p)}.spawn") for p in players]
    assert keeps.field("sides.left") == len(sizes)


@pytest.mark.parametrize(
    ("wishes", "sizes"),
    [
        ([None] * 2, {"red": 1, "blue": 1}),
        (["Green", "Green", None, None], {"red": 2, "green": 2}),
        (["Red"] * 3 + ["Blue"] * 3, {"red": 2, "blue": 2, "green": 2}),
    ],
)
def test_with_a_size_only_as_many_sides_play_as_it_takes(build_game, start_server, wishes, sizes):
    duos = Arenas(start_server(build_game(Path(__file__).parent / "games/duos.py", arenas=1)), "duos")
    duos.own_map(countdown=0)
    assert Counter(map(side_of, begin(duos, *wishes))) == sizes


def test_a_kit_does_not_bring_back_what_a_shop_has_replaced(build_game, start_server):
    duos = Arenas(start_server(build_game(Path(__file__).parent / "games/duos.py", arenas=1)), "duos")
    duos.own_map(countdown=0)
    ann, _ = begin(duos, None, None)
    for offer in ("Stone", "Iron", "Bread"):
        duos.do("browse", ann)
        ann.click(offer)
        duos.server.tick(2 * POLL)
    assert said(ann, "That costs 1 x iron helmet, and you have 0") and ann.count("iron_helmet") == 1
    duos.server.run(f"kill {ann.name}")
    duos.server.tick()
    ann.respawn()
    duos.server.tick(POLL)
    assert [stack.id for stack in ann.inventory if "sword" in stack.id] == ["minecraft:iron_sword"]
    duos.server.tick(40)
    assert sum(pile.save()["Item"]["count"] for pile in duos.server.entities("@e[type=item]")) == 4


def test_a_map_with_two_spawns_is_played_by_two_sides(keeps):
    keeps.do("delete", arena=1)
    keeps.wait_for_blocks()
    keeps.own_map(countdown=0)
    keeps.place(1, sides_blue_spawn=(5, 64, 40), sides_yellow_spawn=(-5, 64, 40))
    assert sorted(map(side_of, begin(keeps, "Red", "Red", None, "Blue"))) == ["blue", "blue", "yellow", "yellow"]


def test_a_round_from_the_lobby_to_the_next(keeps):
    server, (ann, bob, cy, di) = keeps.server, keeps.crowd(4)
    keeps.join(ann, bob, cy, di)
    ann.select("stick")
    ann.use_item(10)
    assert [button.label for button in ann.dialog.buttons][:2] == ["Red (0)", "Blue (0)"]
    ann.click("Red")
    server.tick(POLL)
    for player, wish in ((bob, "Red"), (cy, "Blue"), (di, "Blue")):
        choose(keeps, player, "side", wish)
    choose(keeps, bob, "kit", "Scout")
    choose(keeps, cy, "kit", "Veteran")
    assert said(cy, "You cannot choose that one")
    keeps.trigger(di, "choice", 2)
    go(keeps, ())
    di.click("Scout")
    server.tick(POLL)
    assert said(di, "only in a lobby") and not di.count("bow")
    assert [stack.id for stack in bob.inventory] == ["minecraft:bow"] and "speed" in bob.effects
    assert [keeps.do("mine", player) for player in (ann, cy, bob, di)] == [1, 1, 2, 2]

    server.run("clear P2 bread 2")
    server.run("kill P2")
    server.tick()
    cy.respawn()
    server.tick(POLL)
    assert tuple(cy.position) == keeps.spot("sides.blue.spawn")
    assert [cy.count(item) for item in ("iron_sword", "bread", "iron_helmet")] == [1, 3, 1]

    keeps.do("put_out", ann)
    bob.fields.kills = 2
    keeps.do("raze", cy)
    server.tick(2 * POLL)
    assert said(ann, "Blue has been eliminated") and said(ann, "Its 2 gold is lost") and ann.titles[-1] == "Red wins"
    assert rewards(ann, bob, cy, di) == [(1, 1), (1, 1), (0, 0), (0, 0)]
    assert not di.inventory
    assert bob.dialog.title == "Red wins"
    assert bob.dialog.body[0] in ("Winners: P0, P1", "Winners: P1, P0")
    assert bob.dialog.body[1:] == ["Sides left: 1", "Your kills: 2"]

    keeps.configure(minimum_players=50)
    ann.click("Play again")
    bob.click("Play again")
    server.tick_until(lambda: keeps.arena_of(ann) == keeps.arena_of(bob) == 1, within=200)
    choose(keeps, ann, "kit", "Veteran")
    go(keeps, ())
    assert ann.count("diamond_sword") == bob.count("bow") == 1

    cy.click("Play again")
    di.click("Play again")
    server.tick(20)
    keeps.leave(di)
    keeps.do("abort", arena=1)
    server.tick(40)
    assert (keeps.arena_of(cy), keeps.arena_of(di)) == (1, 0)
    assert rewards(ann, bob) == [(1, 1), (1, 1)] and ann.dialog is None


def test_a_side_is_waited_for_as_long_as_its_player_may_come_back(keeps):
    ann, bob, cy = begin(keeps, "Red", "Blue", "Green")
    bob.leave()
    keeps.server.tick(30)
    keeps.reconnect(bob)
    keeps.server.tick(80)
    assert keeps.field("sides.left") == 3
    keeps.do("defect", cy)
    assert (keeps.field("sides.left"), side_of(cy)) == (2, "red")
    bob.leave()
    assert 60 <= keeps.finish() <= 82
    keeps.reconnect(bob)
    assert rewards(ann, bob, cy) == [(1, 1), (0, 0), (1, 1)]


@pytest.mark.parametrize("sends_home", [0, 1])
def test_nobody_waits_for_an_offline_player_who_is_put_out(keeps, sends_home):
    ann, bob, _ = begin(keeps, "Red", "Blue", "Green")
    bob.leave()
    for _ in range(2):
        keeps.do("drop", ann, other=bob.name, sends_home=sends_home)
        assert keeps.field("sides.left") == 2
    keeps.reconnect(bob)
    assert (keeps.arena_of(bob), bob.mode) == ((0, "survival") if sends_home else (1, "spectator"))
    assert keeps.field("sides.left") == 2


def test_winners_who_are_dead_or_have_just_logged_out_are_rewarded_once(keeps):
    *reds, eve, fay, gus, hal = begin(keeps, *["Red"] * 4, *["Blue"] * 4)
    long_gone, just_gone, dead, gone_after = reds
    keeps.configure(celebration=20)
    long_gone.leave()
    keeps.server.tick(100)
    just_gone.leave()
    keeps.server.run(f"kill {dead.name}")
    keeps.leave(eve, fay, gus, hal)
    gone_after.leave()
    keeps.finish()
    keeps.server.restart()
    keeps.reconnect(*reds)
    dead.respawn()
    keeps.server.tick(3 * POLL)
    assert rewards(*reds) == [(0, 0), (1, 1), (1, 1), (1, 1)]
    assert [player.dialog and player.dialog.title for player in reds] == [None, "You won", "Red wins", "Red wins"]
    just_gone.leave()
    keeps.reconnect(just_gone)
    assert rewards(just_gone) == [(1, 1)]


def test_a_podium_shows_the_leaderboard_while_its_arena_is_in_use(keeps):
    ann, bob = begin(keeps, None, None)
    keeps.do("crown", ann, winner=bob.name)
    keeps.server.tick(25)
    assert ann.titles[-1] == "P1 wins"
    assert [figure.label for figure in ann.figures if figure.kind.endswith("text_display")] == ["Wins\n1. P1: 1"]
    keeps.leave(ann, bob)
    keeps.server.tick(20)
    assert rewards(ann, bob) == [(0, 0), (1, 1)]
    assert not keeps.server.entities("@e[type=text_display]")
