"""`--target command-blocks`, played as an op would: place the board, pull its lever, wire buttons to it."""

from functools import cache

import pytest

from mgc.base.diagnostics import InputError
from mgc.base.targets import Target
from mgc.minecraft.releases.versions import VERSIONS
from mgc.project.build import build
from mgc.sim import Server
from mgc.sim.boards import WiredServer, lever_of, switch_board

GAME = """
from mgc import Game, Player, State, option, players, reply, saved, sleep
game = Game(option("namespace", "demo"), title="Demo", layout=option("layout", 1))
STEP = option("step", 1)

class Tally(State):
    ticks: int = saved(0)
    loads: int = saved(0)
    joins: int = saved(0)
    lit: bool = saved(False)
tally = Tally()

@game.on_load
def count_load() -> None:
    tally.loads += 1

@game.on_load
async def count_ticks() -> None:
    while True:
        await sleep(1)
        tally.ticks += STEP

@game.on_join
def count_join(player: Player) -> None:
    tally.joins += 1

@game.function
def lit() -> bool:
    return tally.lit

@game.function
def crowded_and_lit() -> bool:
    return len(players()) > 1 and tally.lit

@game.function
def toggle() -> bool:
    tally.lit = not tally.lit
    return tally.lit

@game.function
def report() -> bool:
    reply("Fine")
    return True

@game.function
def greet(player: Player) -> None:
    player.tell("Hello")

@game.function
def add(amount: int) -> None:
    tally.ticks += amount

if option("extra", False):
    game.function(toggle, name=option("extra_name", "again"))
"""
LEVER = (2, 64, 2)


@pytest.fixture(scope="module")
def built(tmp_path_factory, minecraft_version):
    entry = tmp_path_factory.mktemp("blocks") / "game.py"
    entry.write_text(GAME)

    @cache
    def files(target=Target.COMMAND_BLOCKS, **options):
        overrides = {key: str(value) for key, value in options.items()}
        return build(entry, version=VERSIONS[minecraft_version], overrides=overrides, target=target).files

    return files


class Map(Server):
    def __init__(self, *packs, version):
        super().__init__(*packs, version=version)
        self.op = self.join("Op", op=True)

    def tally(self, name, namespace="demo"):
        return self.score(f"#Tally.{name}", f"{namespace}.state")

    def pull(self, ticks=1):
        assert self.op.use_block(*LEVER)
        self.tick(ticks)

    def labels(self):
        """The place of each labelled block, by its sign."""
        return {
            " ".join((lines[0], "".join(lines[1:]))): (x, y, z + 1)
            for (x, y, z), entity in self.world.overworld.block_entities.items()
            if (lines := entity.data.get("front_text", {}).get("messages"))
        }

    def press(self, label):
        x, y, z = self.labels()[label]
        self.run(f"setblock {x} {y + 1} {z} stone_button[face=floor,powered=false]")
        self.op.use_block(x, y + 1, z)
        self.tick(21)

    def is_on(self, name):
        x, y, z = self.labels()[f"Output {name}"]
        return self.block(x, y, z + 1) == "minecraft:redstone_block"

    def standing(self):
        return [self.block(x, 64, z) for x in range(20) for z in range(20) if self.block(x, 64, z) != "minecraft:air"]


@pytest.fixture
def empty(built, minecraft_version):
    return Map(built(), version=minecraft_version)


@pytest.fixture
def placed(empty):
    assert empty.op.run("function demo:blocks/place").success
    return empty


def test_the_pack_has_the_same_functions_and_no_load_or_tick_tag(built):
    by_tags, by_blocks = built(Target.TAGS), built()
    assert not any(path.startswith("data/minecraft/") for path in by_blocks)
    late_load = b" unless function demo:mgc/late_load"  # A board is set up by a player, so never on an empty server.
    changed = {
        path.rpartition("/")[2].removesuffix(".mcfunction")
        for path, text in by_tags.items()
        if path.startswith("data/") and by_blocks.get(path) != text.replace(late_load, b"")
    }
    assert changed == {"load.json", "tick.json", "tick", "refuse", "uninstall", "force", "late_load"}


def test_the_board_labels_its_set_up_tick_functions_and_outputs(placed):
    kinds = {label: placed.block(*at).partition("[")[0][10:] for label, at in placed.labels().items()}
    assert kinds == {
        "Set-up demo": "command_block",
        "Tick demo": "repeating_command_block",
        "Tick notices an empty server": "chain_command_block",
        "Output lit": "chain_command_block",
        "Output crowded_and_lit": "chain_command_block",
        "Run toggle": "command_block",
        "Run report": "command_block",
        "Nearest player greet": "command_block",
    }
    assert not placed.entities("@e[type=!player]")


def test_the_game_runs_only_while_the_lever_is_on(placed):
    placed.tick(5)
    assert not placed.world.scoreboard.objectives
    placed.pull(10)
    assert (placed.tally("loads"), placed.tally("ticks")) == (1, 10)
    placed.pull()
    assert placed.tick(50).commands == 0
    assert placed.tally("ticks") == 11
    placed.pull(10)
    assert (placed.tally("loads"), placed.tally("ticks")) == (2, 21)


def test_a_redstone_block_can_stand_in_for_the_lever(placed):
    placed.run("setblock {} {} {} redstone_block".format(*LEVER))
    placed.tick(10)
    assert (placed.tally("loads"), placed.tally("ticks")) == (1, 10)


def test_a_button_runs_its_function_once_and_outputs_follow(placed):
    placed.pull()
    assert (placed.is_on("lit"), placed.is_on("crowded_and_lit")) == (False, False)
    placed.press("Run toggle")
    assert (placed.is_on("lit"), placed.is_on("crowded_and_lit")) == (True, False)
    placed.join("Ann")
    placed.tick()
    assert placed.is_on("crowded_and_lit")
    placed.press("Run toggle")
    assert (placed.is_on("lit"), placed.is_on("crowded_and_lit")) == (False, False)


def test_an_output_powers_a_block_once_and_changes_nothing_while_it_holds(placed):
    placed.pull()
    x, y, z = placed.labels()["Output lit"]
    placed.run(f'setblock {x} {y} {z + 2} command_block{{Command:"say lit"}}')
    placed.run("function demo:toggle")
    placed.tick(2)
    changes = placed.world.overworld.changes
    placed.tick(20)
    assert sum(message.endswith("] lit") for message in placed.op.chat) == 1
    assert placed.world.overworld.changes == changes


def test_a_function_that_takes_a_player_runs_as_the_nearest(placed):
    far = placed.join("Far")
    far.move_to(60, 64, 60)
    placed.pull()
    placed.press("Nearest player greet")
    assert ("Hello" in placed.op.chat, "Hello" in far.chat) == (True, False)


def test_the_game_goes_on_with_nobody_near_and_after_a_crash(placed):
    placed.pull(5)
    placed.op.move_to(5000, 64, 5000)
    placed.tick(5)
    placed.restart(crash=True)
    placed.op.rejoin()
    placed.tick()
    assert (placed.tally("ticks"), placed.tally("joins")) == (12, 2)


def test_a_new_build_takes_over_under_a_lever_that_is_on(placed, built):
    placed.pull(5)
    placed.reload(built(step=100))
    placed.tick(2)
    assert (placed.tally("loads"), placed.tally("ticks")) == (2, 305)
    assert not any("another build" in message for message in placed.op.chat)


def test_a_build_with_other_blocks_says_so_and_can_remove_the_old_ones(placed, built):
    placed.pull()
    placed.reload(built(extra=True))
    assert "from another build" in placed.op.chat[-1]
    assert placed.op.run("function demo:blocks/remove").success
    assert not placed.standing()


def test_an_older_build_stays_out_of_a_newer_world_and_says_so_once(built, minecraft_version):
    server = WiredServer(built(layout=2), version=minecraft_version)
    server.reload(built())
    server.tick(10)
    assert sum("newer version" in entry for entry in server.log) == 1
    assert server.score("#Tally.ticks", "demo.state") == 1


def test_functions_say_what_is_missing(empty):
    for step, advice in (("", "blocks/place"), ("function demo:blocks/place", "switch its lever on")):
        assert not step or empty.op.run(step).success
        assert not empty.op.run("function demo:toggle").success
        assert advice in empty.op.chat[-1]


def test_placing_is_refused_where_command_blocks_are_disabled(empty):
    empty.run("gamerule command_blocks_work false")
    assert not empty.op.run("function demo:blocks/place").success
    assert "disabled" in empty.op.chat[-1] and "/gamerule command_blocks_work true" in empty.op.chat[-1]
    assert not empty.run("function demo:blocks/place").success
    assert "disabled" in empty.log[-1]
    assert not empty.standing()


def test_disabling_command_blocks_later_is_announced_once(placed):
    placed.pull()
    placed.run("gamerule command_blocks_work false")
    placed.tick(700)
    assert sum("disabled" in message for message in placed.op.chat) == 1


@pytest.mark.parametrize(
    ("obstacle", "context", "reason"),
    [
        ("setblock 2 64 5 chest", "at @s", "empty space"),
        ("", "positioned 0 400 0", "empty space"),
        ("", "in the_nether", "overworld"),
    ],
)
def test_placing_is_refused_in_a_bad_spot_and_leaves_nothing(empty, obstacle, context, reason):
    assert not obstacle or empty.run(obstacle).success
    before = empty.standing()
    assert not empty.op.run(f"execute {context} run function demo:blocks/place").success
    assert reason in empty.op.chat[-1]
    assert empty.standing() == before
    assert not any(level.forced for level in empty.world.levels.values())


def test_a_second_board_is_refused(placed):
    assert not placed.op.run("execute positioned 40 64 0 run function demo:blocks/place").success
    assert "placed already" in placed.op.chat[-1]


@pytest.mark.parametrize("way", ["blocks/remove", "uninstall"])
def test_removing_takes_the_blocks_and_only_the_chunks_that_they_forced(empty, way):
    empty.run("forceload add 0 0")
    assert empty.run("execute positioned 10 64 10 run function demo:blocks/place").success
    assert len(empty.world.overworld.forced) == 4
    switch_board(empty, "demo", on=True)
    empty.tick()
    empty.run("function demo:toggle")
    empty.run("setblock 12 64 14 chest")
    empty.tick()
    empty.op.move_to(5000, 64, 5000)
    assert empty.op.run(f"function demo:{way}").success
    assert empty.tick(300).commands == 0
    assert [block.partition("[")[0] for block in empty.standing()] == ["minecraft:chest"]
    assert empty.world.overworld.forced == {(0, 0)}
    assert not empty.world.overworld.block_entities.keys() - {(12, 64, 14)}
    assert bool(empty.storage("demo:mgc")) == (way == "blocks/remove")


def test_two_games_can_share_a_chunk(built, minecraft_version):
    server = Map(built(), built(namespace="other"), version=minecraft_version)
    for height, namespace in ((64, "demo"), (70, "other")):
        assert server.run(f"execute positioned -14 {height} -14 run function {namespace}:blocks/place").success
        switch_board(server, namespace, on=True)
    server.op.leave()
    server.run("function demo:blocks/remove")
    server.tick(5)
    assert server.tally("ticks", "other") == 5
    server.run("function other:blocks/remove")
    assert not server.world.overworld.forced


def test_a_board_from_place_template_is_adopted(empty):
    assert empty.run("place template demo:blocks 1 64 1").success
    empty.pull(3)
    assert (lever_of(empty, "demo"), empty.tally("ticks"), empty.world.overworld.forced) == (LEVER, 3, {(0, 0)})
    assert empty.run("function demo:blocks/remove").success
    assert not empty.standing()


def test_a_game_cannot_take_the_names_of_the_target(built):
    with pytest.raises(InputError, match="needs the function `blocks/place`") as caught:
        built(extra=True, extra_name="blocks/place")
    assert caught.value.diagnostics[0].span.line > 1
