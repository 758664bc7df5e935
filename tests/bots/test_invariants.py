"""One small game, which a setting breaks in each of the ways that the chaos test is there to find."""

import pytest

from mgc.bots import RoundScript, Script
from mgc.bots.chaos import Chaos, run_seed
from mgc.bots.disturbances import Disturbances
from mgc.bots.driver import Driver
from mgc.bots.invariants import Invariants

ON_LEAVING = {
    "function demo:nothing": "there is no function demo:nothing",
    "function demo:spin": "the budget of 500 commands ran out",
    "clear @s": "has lost",
    "give @s wooden_sword": "minecraft:wooden_sword",
    "item replace entity @s enderchest.0 from entity @s inventory.0": "items were duplicated: 3 minecraft:diamond",
    "item replace entity @s enderchest.1 with apple": "ender chest holds 1 minecraft:apple",
    "setblock 5 70 5 stone": "1 blocks of the world have changed: minecraft:stone at 5 70 5",
    "gamemode spectator @s": "is left with the mode spectator",
    "team join red @s": "is left with the team red",
    "effect give @s speed infinite": "'speed': 1",
    "experience set @s 50 levels": "is left with the experience 50",
    "attribute @s scale base set 2": "is left with the attributes",
    "spawnpoint @s 5 64 5": "is left with the spawn point",
    "tp @s 900 64 900": "is left far from where they came from",
    "summon marker 900 64 900": "entities left behind",
    "kill @e[type=armor_stand]": "entities gone: 1 armor_stand",
    "tag @e[type=armor_stand] add demo.leave.marked": "entities left behind: 1 armor_stand['demo.leave.marked']",
    "gamerule pvp false": "game rules left behind: 1 pvp=",
    "worldborder set 100000": "border left behind",
    "forceload add 160 160": "forced chunks left behind: 1 minecraft:overworld (10, 10)",
    "team add blue": "teams left behind: 1 blue",
    "scoreboard objectives setdisplay sidebar demo.id": "displays left behind: 1 sidebar",
}
ON_A_BODY = {
    "tp @s ~0.01 ~ ~": "came from",
    "damage @s 0.5 out_of_world": "health, and had",
    "effect give @s instant_health": "health, and had",
    "effect give @s absorption 10 3": "absorption, and had",
    "effect give @s saturation 1 3": "saturation, and had",
    "effect give @s hunger 1 255": "saturation, and had",
}
TRAP, JAM, RELOAD, RESTART, NONSENSE, DEATH, DEAD_LINK, SWEEP = range(101, 109)
GAME = f"""
COMMANDS = tuple(enumerate({(*ON_LEAVING, *ON_A_BODY)!r}, 1))

class Guest(Player):
    inside: bool = saved(False)
    deaths: int = counted("deathCount")

class Hall(State):
    fault: int = setting(0)
    is_jammed: bool = saved(False)
    loads: int = saved(0)

hall = Hall()

@game.function
def spin() -> None:
    while hall.fault > 0:
        hall.loads += 1

@game.command
def enter(player: Guest) -> None:
    player.inside = not hall.is_jammed

@game.command
def leave(player: Guest) -> None:
    if player.inside and player.alive and hall.fault != {TRAP}:
        player.inside = False
        hall.is_jammed = hall.fault == {JAM}
        for number, line in COMMANDS:
            if hall.fault == number:
                player.run(line)

@game.command
def secret(player: Guest, value: int) -> None:
    if (hall.fault == {DEAD_LINK} and value == 4711) or (hall.fault == {NONSENSE} and value > 9999):
        player.run("summon marker")

@game.on_join
def greet(player: Guest) -> None:
    player.tell(Styled("Click me", "underlined", click="/trigger demo.secret set 4711"))

@game.on_load
def count_loads() -> None:
    hall.loads += 1
    if hall.loads > 1 and hall.fault == ({RELOAD} if players() else {RESTART}):
        command("summon marker 0 64 0")

@game.on_poll
def mourn() -> None:
    for player in players(Guest).where(lambda p: p.deaths > 0 and hall.fault == {DEATH}):
        player.run("team add mourners")

@game.on_poll
def sweep() -> None:
    if hall.fault == {SWEEP}:
        command("kill @e[type=marker]")

@game.function
def point() -> None:
    for stand in entities("armor_stand"):
        for player in players():
            player.tell(t"{{stand}}")
"""


class Guests(RoundScript):
    players, ticks, patience = 3, 150, 300
    changes = ("effects",)  # Death takes them, and this game does not give them back.
    fault = 0

    def set_up(self):
        rules = ("gamerule keep_inventory true", "gamerule max_command_sequence_length 500")
        for command in (*rules, "team add red", "summon armor_stand 3 64 3", "summon text_display 3 64 3"):
            self.server.run(command)
        assert self.call("set/fault", value=self.fault).success

    def enter(self, bot):
        bot.trigger("enter")

    def leave(self, bot):
        bot.trigger("leave")

    def in_round(self, bot):
        return bool(bot.field("inside"))

    def play(self, bot):
        if self.chance(0.2):
            self.leave(bot)


class Statues(Guests):
    """They stand still in the game and nobody heals, so the game has nothing to give back."""

    restores_players = True

    def set_up(self):
        super().set_up()
        self.server.run("gamerule natural_health_regeneration false")

    def roam(self, bot):
        pass

    def play(self, bot):
        if self.chance(0.05):
            self.leave(bot)

    def check(self):
        for bot in self.bots:
            if bot.online and not bot.alive:
                bot.entity.notes["visits"].latest = bot.entity.notes["visits"].due = None  # A death is not undone.


@pytest.fixture(scope="module")
def folder(project):
    return project(GAME)


@pytest.fixture
def problem(folder, build_game, minecraft_version):
    """What the first seed to fail says, with `Guests` changed as given."""

    def find(base=Guests, seeds=12, **changes):
        script = type("Changed", (base,), changes)
        outcomes = map(Chaos([build_game(folder)], [script], minecraft_version).run, range(seeds))
        return next((outcome.problem for outcome in outcomes if outcome.problem), "")

    return find


def test_the_sound_game_passes(problem):
    assert problem(seeds=6) == ""


@pytest.mark.parametrize(("fault", "words"), list(enumerate(ON_LEAVING.values(), 1)), ids=list(ON_LEAVING))
def test_what_leaving_does_wrong_is_found(problem, fault, words):
    assert words in problem(fault=fault, changes=() if "speed" in words else Guests.changes)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        pytest.param(TRAP, "is stuck in a round", id="no way out"),
        pytest.param(JAM, "no round begins at venue 1", id="no way in again"),
        pytest.param(RELOAD, "entities left behind", id="only on a reload"),
        pytest.param(RESTART, "entities left behind", id="only on a restart"),
        pytest.param(NONSENSE, "entities left behind", id="only on a huge trigger value"),
        pytest.param(DEATH, "teams left behind: 1 mourners", id="only on a death"),
        pytest.param(DEAD_LINK, "entities left behind", id="only on a click in chat"),
    ],
)
def test_a_fault_that_needs_bad_luck_is_found(problem, fault, words):
    assert words in problem(fault=fault, seeds=40)


def test_a_game_that_changes_no_body_passes(problem):
    assert problem(Statues, seeds=4) == ""


@pytest.mark.parametrize(
    ("fault", "words"), list(enumerate(ON_A_BODY.values(), len(ON_LEAVING) + 1)), ids=list(ON_A_BODY)
)
def test_what_leaving_does_to_a_body_is_found(problem, fault, words):
    assert words in problem(Statues, fault=fault)


@pytest.mark.parametrize(
    ("cheat", "words"),
    [
        ("pearls", "a pearl that was thrown"),
        ("tridents", "minecraft:trident that was thrown"),
        ("beds", "is left with the spawn point"),
        ("boats", "entities left behind"),
        ("pets", "entities left behind"),
        ("ender chest", "ender chest"),
        ("straying", "has got away from the game"),
        ("hit and run", "ticks after being attacked"),
        ("sitting out", "has sat out 5 seconds"),
    ],
)
def test_a_cheat_works_on_a_game_that_has_no_guard(problem, cheat, words):
    script = {"cheats": (cheat,), "play": Statues.play, "patience": 900, "changes": ("effects", "place")}
    assert words in problem(**script)


def test_leaving_on_fire_is_found(problem):
    assert "ticks of fire, and came with" in problem(Statues, cheats=("fire",), changes=("effects", "health"))


def test_the_runs_have_crashes_kicks_pauses_and_uninstalling(folder, build_game):
    chaos = Chaos([build_game(folder)], [type("Spammers", (Guests,), {"cheats": ("spam",)})], None)
    outcomes = [chaos.run(seed) for seed in range(20)]
    assert [outcome.problem for outcome in outcomes] == [""] * 20
    events = "\n".join(event for outcome in outcomes for event in outcome.events)
    for words in ("server crashes", "has been kicked", "server pauses", "packs are deleted", "force_gamemode", "paper"):
        assert words in events


def test_what_uninstalling_leaves_is_found(problem):
    def recover(self):
        self.server.run("data modify storage demo:extra left set value 1")

    assert "uninstalling has left ['left'] in demo:extra" in problem(recover=recover)


@pytest.mark.parametrize(("fault", "found"), [(SWEEP, ""), (0, "entities left behind: 1 marker")])
def test_a_stray_in_an_unloaded_chunk_has_to_go_when_that_loads(problem, fault, found):
    def recover(self):
        self.server.run("execute in the_nether run summon marker 900 64 900")
        (stray,) = (thing for thing in self.server.world.entities.values() if thing.short_kind == "marker")
        assert not stray.loaded

    assert problem(fault=fault, recover=recover, seeds=1).partition("\n")[0] == found


def test_a_tag_that_only_stands_for_a_variable_is_no_change(problem):
    def recover(self):
        self.call("point")
        assert any(thing.tags for thing in self.server.world.entities.values() if thing.short_kind == "armor_stand")

    assert problem(recover=recover, seeds=1) == ""


def test_a_lobby_that_nobody_can_leave_is_found(problem):
    in_lobby = {"in_game": Guests.in_round, "in_round": lambda self, bot: False}
    assert "cannot get out of the game after 300 ticks" in problem(fault=TRAP, **in_lobby)


def test_a_player_in_two_rounds_is_found(problem):
    assert "is in two rounds at once: demo 1 and demo 2" in problem(rounds_of=lambda self, bot: {1, 2})


def test_a_game_that_never_rests_is_found(problem):
    assert problem(at_rest=lambda self: False) == "the game has not come to rest after 300 ticks"


def test_a_declared_change_is_allowed(problem):
    fault = list(ON_LEAVING).index("gamerule pvp false") + 1
    assert "add 'game rules' to the script's `changes`" in problem(fault=fault)
    assert problem(fault=fault, changes=("effects", "game rules"), seeds=3) == ""


@pytest.mark.parametrize("method", ["check", "check_at_rest"])
def test_a_scripts_own_check_fails_at_its_line(problem, method):
    def check(self):
        raise AssertionError("the door is open")

    found = problem(Script, ticks=20, **{method: check})
    assert "the door is open" in found
    assert f"{__file__}:{check.__code__.co_firstlineno + 1}" in found


def test_a_game_without_rounds_is_played_all_along(problem):
    turns = []
    assert problem(Script, seeds=3, ticks=100, players=2, play=lambda self, bot: turns.append(bot.name)) == ""
    assert set(turns) == {"Bot1", "Bot2"}


def test_a_misspelt_field_gets_a_hint(problem):
    assert "Did you mean `inside`?" in problem(in_round=lambda self, bot: bot.field("insid"))
    assert "Did you mean `Hall.loads`?" in problem(at_rest=lambda self: self.field("Hall.load"))


def test_a_seed_replays_exactly(folder, build_game):
    first, again, other = (run_seed(build_game(folder), Guests, seed) for seed in (5, 5, 6))
    assert first == again
    assert first.events != other.events
    chaos = Chaos([build_game(folder)], [Guests], None)
    assert [chaos.run(seed) for seed in (0, 1, 2, 6, 5)][-2:] == [other, first]


def test_a_check_sees_no_chunk_that_is_being_held_back(folder, build_game):
    driver, seen = Driver.of(build_game(folder), Script), []
    driver.server.watchers.append(lambda: seen.append(driver.server.run("execute if loaded 900 64 900").success))
    disturbances = Disturbances(driver, Invariants(driver), lambda _: None)
    disturbances._slow_loading()
    driver.server.run("tp Bot1 900 64 900")
    driver.server.tick()
    disturbances.stop()
    driver.server.tick()
    assert seen == [False, True]
