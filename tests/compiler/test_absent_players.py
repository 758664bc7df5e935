"""Saved fields while their player is offline, and after a change of name."""

import pytest

from mgc.sim import CannotDo
from support.builds import World, built, unrecorded_world

GAME = """
class Runner(Player):
    coins: int = saved(10)
    laps: int = 0
class Club(State):
    king: Runner | None = saved(None)
club = Club()
red = Team()

@game.function
def put(p: Runner) -> None:
    p.coins, p.laps, club.king = 50, 3, p
    red.open()
    red.add(p)

@game.function
def show(p: Runner) -> None:
    p.tell(t"{p.coins} {p.laps} {club.king is p} {red.has(p)}")

def pay(p: Runner, amount: int) -> None:
    p.coins += amount

@game.function
def by_id(p: Runner, number: int, amount: int) -> None:
    held = with_id(Runner, number)
    pay(held, amount)
    if held.coins > 1000:
        held.coins = 1000
    held.laps = 9
    p.tell(t"{held.coins}")
"""
IMPORTS = "from mgc.lang.primitives import with_id"
HERS, NOTHING = "50 3 True True", "10 0 False False"


def started(**options):
    """Ann has the id 1 and something in every field, and is offline."""
    world = World(built(IMPORTS, GAME, **options))
    ann, bob = world.enter("Ann", "Bob")
    ann.run("function demo:put")
    ann.leave()
    return world, ann, bob


def pay(world, payer, number, amount):
    return world.heard(payer, f"by_id {{number:{number},amount:{amount}}}")


@pytest.mark.parametrize("optimise", [False, True])
def test_writes_to_an_offline_player_are_kept_and_read_back(optimise):
    world, ann, bob = started(optimise=optimise)
    assert [pay(world, bob, *case) for case in ((1, 100), (-1, -20), (77, 5))] == ["150", "130", "10"]
    assert world.score("Ann", "demo.Runner.coins") == 130
    assert pay(world, bob, 1, 5000) == "1000"
    ann.rejoin()
    assert world.heard(ann) == "1000 3 True True"
    assert pay(world, bob, -1, -1) == "999"


@pytest.mark.parametrize("new_owner_first", [False, True])
@pytest.mark.parametrize("wait", [0, 5])
def test_everything_follows_a_new_name(new_owner_first, wait):
    world, ann, bob = started()
    ann.rename("Anna")
    for name in ("Ann", "Anna") if new_owner_first else ("Anna", "Ann"):
        world.join(name, op=True)
        world.tick(wait)
    other = next(player for player in world.players if player.name == "Ann")
    assert (world.heard(ann), world.heard(other)) == (HERS, NOTHING)
    assert [world.score(player, "demo.id") for player in (ann, bob, other)] == [1, 2, 3]


def test_two_players_can_swap_names():
    world, ann, bob = started()
    bob.leave()
    for player, name in ((ann, "Spare"), (bob, "Ann"), (ann, "Bob")):
        player.rename(name)
    bob.rejoin()
    assert world.heard(bob) == NOTHING
    assert pay(world, bob, 1, 1) == "51"
    ann.rejoin()
    assert world.heard(ann) == "51 3 True True"


def test_saved_fields_outlast_the_wiping_of_a_name():
    world, ann, bob = started()
    world.tick(5)
    pay(world, bob, 1, 1)
    world.run("scoreboard players reset Ann")
    ann.rejoin()
    assert world.heard(ann) == "51 0 True True"


def test_a_name_that_is_no_plain_word_is_never_pasted():
    world = World(built(IMPORTS, GAME))
    ann, bob = world.join("Ann", op=True), world.join("Bob", op=True)
    ann.entity.holder = "*"  # A server in offline mode lets it in.
    world.world.players["*"] = world.world.players.pop("ann")
    ann.run("function demo:put")
    world.tick(5)
    ann.leave()
    assert pay(world, bob, world.score("*", "demo.id"), 1) == "51"
    assert world.score(bob, "demo.Runner.coins") == 10
    assert [entry.get("name") for entry in world.storage("demo:mgc")["players"]["known"] if "name" in entry] == ["Bob"]


@pytest.mark.parametrize(
    ("body", "read"), [("p.coins *= 2", "107"), ("p.coins *= 2; p.give('diamond')", "LookupError at game.py")]
)
def test_a_write_comes_after_the_migration_that_is_owed(body, read):
    world, ann, bob = started()
    add = "@game.function\ndef add(): pay(with_id(Runner, 1), 7)"
    world.install(built(IMPORTS, GAME, add, f"@game.migration(2)\ndef double(p: Runner) -> None: {body}", layout=2))
    bob.run("function demo:add")
    assert read in pay(world, bob, 1, 0)
    ann.rejoin()
    assert world.heard(ann).startswith("107 ")
    assert ann.count("diamond") == body.count("diamond")


def test_players_from_before_the_record_keep_their_ids_and_what_was_added_for_them():
    world = unrecorded_world()
    ann, bob = world.players
    add = "@game.function\ndef add(): pay(with_id(Runner, 2), 7)"
    bob.leave()
    world.reload(built(IMPORTS, GAME, add))
    ann.run("function demo:add")
    assert "Runner.coins cannot be read until" in pay(world, ann, 2, 0)
    ann.leave()
    ann.rename("Anna")
    (other,) = world.enter("Ann")
    for player in (ann, bob):
        player.rejoin()
    assert [world.heard(player).split()[0] for player in (ann, bob, other)] == ["50", "57", "10"]
    assert [world.score(player, "demo.id") for player in (ann, bob, other)] == [1, 2, 3]


def test_the_simulator_renames_as_the_game_does():
    world = World()
    ann, _ = world.enter("Ann", "Bob")
    for command in ("scoreboard objectives add n dummy", "scoreboard players set Ann n 1", "team add red"):
        world.run(command)
    for command in ("team join red Ann", "tag Ann add kept", "give Ann diamond"):
        world.run(command)
    with pytest.raises(CannotDo, match="online"):
        ann.rename("Anna")
    ann.leave()
    with pytest.raises(CannotDo, match="another player"):
        ann.rename("bob")
    ann.rename("Anna")
    ann.rejoin()
    other = world.join("Ann")
    assert (ann.tags, ann.count("diamond"), world.score(ann, "n")) == ({"kept"}, 1, None)
    assert (other.tags, other.count("diamond"), world.score(other, "n")) == (set(), 0, 1)
    assert [entity.holder for entity in world.entities("@a[team=red]")] == ["Ann"]
    assert (
        len({world.run(f"data get entity {name} UUID").messages[0].rpartition("[")[2] for name in ("Ann", "Anna")}) == 2
    )


def test_a_reference_to_an_offline_player_reaches_their_fields_after_a_wait():
    prize = """
        @game.function
        async def prize() -> None:
            winner = club.king
            await sleep(10)
            winner.coins *= 3
        """
    world = World(built(IMPORTS, GAME, prize))
    ann, bob = world.enter("Ann", "Bob")
    ann.run("function demo:put")
    for _ in range(2):
        bob.run("function demo:prize")
        if ann.online:
            ann.leave()
        world.tick(15)
    ann.rejoin()
    assert world.heard(ann) == "450 3 True True"


def test_a_named_admin_keeps_the_role_and_the_names_next_owner_does_not_get_it():
    world = World(built('ControlPanel(game, admins="Ann")'))
    (ann,) = world.enter("Ann")
    ann.leave()
    ann.rename("Anna")
    _, other = world.enter("Anna", "Ann")
    assert ("demo.admin" in ann.tags, "demo.admin" in other.tags) == (True, False)


@pytest.mark.parametrize("new_owner_first", [False, True])
def test_a_place_in_a_roster_follows_a_new_name(new_owner_first):
    match = """
        roster = Roster()
        @game.function
        def put(p: Player) -> None: roster.add(p, 1)
        @game.on_poll
        def update() -> None: roster.update(lambda name, side: players().tell(t"{name} is out"))
        @game.function
        def show(p: Player) -> None: p.tell(t"{roster.has(p)} {roster.names(1)}")
        """
    world = World(built(match))
    (ann,) = world.enter("Ann")
    ann.run("function demo:put")
    ann.leave()
    ann.rename("Anna")
    world.enter(*(("Ann", "Anna") if new_owner_first else ("Anna", "Ann")))
    other = next(player for player in world.players if player is not ann)
    assert (world.heard(ann), world.heard(other)) == ("True Anna", "False Anna")
    world.run("kill Ann")
    ann.leave()
    world.tick(10)
    ann.rejoin()
    world.tick(5)
    assert world.heard(ann) == "True Anna"


def test_records_players_and_resets_reach_someone_who_is_offline():
    fields = """
        class Runner(Player):
            home: Vec = saved(Vec(1, 2, 3))
            friend: Player | None = saved(None)
            coins: int = saved(10)
        @game.function
        def put(p: Runner) -> None:
            held = with_id(Runner, 1)
            held.home, held.friend, held.coins = Vec(held.home.z, 0, 7), p, 99
            reset(held, "coins")
            for other in players(Runner).where(lambda q: q.coins == held.coins and held.home.x == 3):
                other.tell("alike")
        @game.function
        def show(p: Runner) -> None: p.tell(t"{p.home.x:.0f} {p.home.z:.0f} {p.friend} {p.coins}")
        """
    world = World(built(IMPORTS, fields))
    ann, bob = world.enter("Ann", "Bob")
    ann.leave()
    assert world.heard(bob, "put") == "alike"
    ann.rejoin()
    assert world.heard(ann) == "3 7 Bob 10"


def test_a_sleep_runs_out_offline_only_for_a_player_given_by_keyword(play):
    demo = play(
        """
@game.function
async def own(player: Player) -> None:
    await sleep(40)
    player.tell("own")
@game.function
async def given(*, winner: Player) -> None:
    await sleep(40)
    winner.tell("given")
""",
        players=1,
    )
    (ann,) = demo.everyone
    demo.call("own", ann)
    demo.call("given", winner=ann.name)
    demo.tick(10)
    ann.leave()
    demo.tick(60)
    ann.rejoin()
    demo.tick(8)
    assert ann.chat == ["given"]
    demo.tick(30)
    assert ann.chat == ["given", "own"]


def test_an_op_can_name_a_player_who_is_offline():
    gift = "@game.function\ndef gift(*, to: Runner):\n    to.coins += 5\n    reply(t'{to.coins} {to is None}')"
    world = World(built(IMPORTS, GAME, gift, "@game.function\ndef where(*, who: Runner): reply(t'{who.location.y}')"))
    ann, bob = world.enter("Ann", "Bob")
    ann.leave()
    assert world.heard(bob, 'gift {to: "Ann"}') == "15 True"
    assert "LookupError" in world.heard(bob, 'gift {to: "Nobody"}')
    assert "LookupError" in world.heard(bob, 'gift {to: "@a[tag=none]"}')
    assert world.score("Nobody", "demo.id") is None
    assert "ReferenceError" in world.heard(bob, 'where {who: "Ann"}')
    ann.rejoin()
    assert world.heard(ann) == "15 0 False False"
