import pytest

COINS = """
class Coin(Entity):
    kind = "marker"
    worth: int = 1
    drift: Vec = Vec(0, 0.5, 0)
    finder: Player | None = None

class Purse(State):
    best: Coin | None = None

coins, purse = Entities(Coin), Purse()

@game.function
def drop(p: Player, worth: int) -> bool:
    coin = coins.spawn(p, Vec(worth, 0, 0))
    coin.worth, coin.finder = worth, p
    if purse.best is None or worth > purse.best.worth:
        purse.best = coin
    return coin.present

@game.function
def drop_at(x: int) -> bool:
    return coins.spawn(Pos(x, 64, 0)).present

@game.function
def total() -> int:
    return sum(coin.worth for coin in coins) * 100 + len(coins)

@game.function
def best() -> int:
    return -1 if purse.best is None else purse.best.worth

@game.function
def rise() -> None:
    for coin in coins.all.top(2, key=lambda c: c.worth):
        coin.teleport(coin.location + coin.drift)

@game.function
def collect() -> None:
    for p in players():
        for coin in coins.where(lambda c: c.near(p, 2.5)):
            p.tell(t"{coin.worth} from {coin.finder}")
            coins.remove(coin)
            if coin.present:
                p.tell("still there")

@game.function
def merge() -> None:
    for coin in coins:
        for other in coins.where(lambda c: c is not coin and coin.present):
            coin.worth += other.worth
            coins.remove(other)

@game.function
def clear() -> None:
    coins.clear()
"""


def markers(demo):
    return demo.entities("@e[type=marker]")


def unload(demo, player):
    player.move_to(5000, 64, 0)
    demo.tick(40)
    assert not markers(demo)


def come_back(demo, player):
    player.move_to(0, 64, 0)
    demo.tick(40)


@pytest.fixture
def dropped(play):
    def start(source=COINS):
        demo = play(source, players=1, shared=True)
        demo.run("tp P0 0.0 64.0 0.0")
        for worth in (2, 7, 3):
            assert demo.call("drop", demo.everyone[0], worth=worth)
        return demo

    return start


def test_entities_have_their_own_fields_and_can_be_kept_ranked_and_removed(dropped):
    demo = dropped()
    assert (demo.call("total"), demo.call("best")) == (1203, 7)
    demo.attempt("rise")
    assert sorted(tuple(marker.position) for marker in markers(demo)) == [(2, 64, 0), (3, 64.5, 0), (7, 64.5, 0)]
    demo.attempt("collect")
    assert demo.everyone[0].chat == ["2 from P0"]
    demo.attempt("merge")
    assert demo.call("total") == 1001
    demo.attempt("clear")
    assert (markers(demo), demo.call("best")) == ([], -1)


def test_nothing_is_spawned_where_the_world_is_not_loaded(dropped):
    demo = dropped()
    assert (demo.call("drop_at", x=9000), demo.call("drop_at", x=9)) == (0, 1)
    assert demo.call("total") == 1304


@pytest.mark.parametrize("lasting", [False, True])
def test_one_that_was_unloaded_when_its_set_was_cleared_goes_when_it_loads(dropped, lasting):
    demo = dropped(COINS.replace("Entities(Coin)", f"Entities(Coin, lasting={lasting})"))
    (player,) = demo.everyone
    unload(demo, player)
    demo.attempt("clear")
    demo.call("drop", player, worth=1)
    come_back(demo, player)
    assert markers(demo) == []
    player.move_to(5000, 64, 0)
    demo.tick(40)
    assert demo.call("total") == 101


def test_a_new_build_removes_entities_and_a_reload_does_not(dropped):
    demo = dropped()
    demo.restart()
    demo.everyone[0].rejoin()
    demo.tick(40)
    assert demo.call("total") == 1203
    demo.reload(demo.rebuild(COINS.replace("* 100", "* 1000")))
    demo.tick()
    assert markers(demo) == []


def test_a_lasting_set_outlives_a_build_that_adds_a_field(dropped):
    source = COINS.replace("Entities(Coin)", "Entities(Coin, lasting=True)").replace("int = 1", "int = saved(1)")
    demo = dropped(source)
    unload(demo, demo.everyone[0])
    newer = source.replace("    drift:", "    bonus: int = saved(10)\n    drift:")
    demo.reload(demo.rebuild(newer.replace("sum(coin.worth", "sum(coin.worth + coin.bonus")))
    come_back(demo, demo.everyone[0])
    assert demo.call("total") == 4203
    demo.attempt("uninstall")
    assert markers(demo) == []


def test_mobs_and_players_can_be_adopted_into_one_set(play):
    demo = play(
        """
        class Fighter(Entity):
            hearts: int = 3

        fighters = Entities(Fighter)

        @game.function
        def enlist(p: Player) -> None:
            fighters.adopt(p).hearts += 1
            for pig in entities("pig").where(lambda e: e.near(p, 5)):
                fighters.adopt(pig)

        @game.function
        def report() -> int:
            for fighter in fighters:
                if (p := fighter.player) is not None:
                    p.tell(t"{fighter.hearts}")
            return sum(fighter.hearts for fighter in fighters)

        @game.function
        def dismiss() -> None:
            fighters.clear()
        """,
        players=2,
    )
    first, second = demo.everyone
    for distance in (1, 9):
        demo.run(f"execute at P0 run summon pig ~{distance} ~ ~")
    demo.attempt("enlist", first)
    demo.attempt("enlist", first)
    assert (demo.call("report"), first.chat, second.chat) == (8, ["5"], [])
    demo.attempt("dismiss")
    assert demo.call("report") == 0
    assert len(demo.entities("@e[type=pig]")) == 2 and first.entity.health > 0


def test_an_outer_loops_entity_can_be_given_a_command_for_players(play):
    demo = play(
        """
        @game.function
        def go() -> None:
            for e in entities():
                for other in players():
                    seen_as(Player, e).tell(t"{other}")
                    seen_as(Player, e).give("stone")
                    seen_as(Player, e).set_mode("creative")
    """,
        players=2,
    )
    demo.run("execute at P0 run summon pig")
    demo.attempt("go")
    assert [sorted(p.chat) for p in demo.everyone] == [["P0", "P1"]] * 2
    assert [(p.count("stone"), p.mode) for p in demo.everyone] == [(2, "creative")] * 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('coins.all.tell("hi")', "this is for players"),
        ("purse.best = p", "`best` is a Coin, but this is a Player"),
        ('coins.spawn(p, data={"Glowing": "very"})', "this Coin cannot be spawned"),
        ("coins.spawn(p).wroth = 1", "has no `wroth`"),
    ],
)
def test_a_misused_entity_is_explained(mistakes, line, message):
    assert message in mistakes(f"{COINS}\n@game.function\ndef f(p: Player):\n    {line}")[0].message


def test_a_mob_that_is_enlisted_out_of_a_variable_gets_its_saved_defaults(play):
    demo = play(
        """
        from mgc.kit.stomp.creatures import Creature
        from mgc.kit.stomp.creatures import creatures

        class Pet(Creature):
            lives: int = saved(9)

        @game.function
        def take_in() -> int:
            if (cat := creatures(Pet).where(lambda c: c.is_mob).first()) is not None:
                cat._enlist()
            return len(creatures(Pet).where(lambda c: c.is_mob and c.lives == 9))
        """,
        players=1,
    )
    demo.run("execute at P0 run summon cat")
    assert demo.call("take_in") == 1
