import gzip
import io

import nbtlib
import pytest

from mgc.minecraft.releases.versions import VERSIONS
from mgc.sim import NotModelled, PackError, Server

META = {"pack.mcmeta": b'{"pack": {"description": "", "min_format": 94, "max_format": 121}}'}


class Bench(Server):
    def __init__(self, version, files=None):
        super().__init__(META | (files or {}), version=version)
        self.ann = self.join("Ann")
        self.run("scoreboard objectives add n dummy")

    def put(self, at, block):
        assert self.run(f"setblock {at} {block}").success

    def counter(self, at, name, kind="command_block", states="facing=east,conditional=false", auto=False):
        self.put(at, f'{kind}[{states}]{{Command:"scoreboard players add {name} n 1",auto:{int(auto)}b}}')

    def counts(self, names):
        return [self.score(name, "n") or 0 for name in names]


@pytest.fixture
def bench(minecraft_version):
    return Bench(minecraft_version)


def test_an_impulse_block_runs_once_a_tick_after_each_rise_in_power(bench):
    bench.counter("5 70 5", "a")
    for total in (1, 2):
        bench.put("5 71 5", "redstone_block")
        assert bench.counts("a") == [total - 1]
        bench.tick(5)
        assert bench.counts("a") == [total]
        bench.put("5 71 5", "air")


def test_without_command_feedback_only_a_failure_leaves_a_time_in_the_last_output(bench):
    bench.run("gamerule send_command_feedback false")
    bench.put("5 70 5", 'command_block{auto:1b,Command:"data get entity @s"}')
    bench.put("7 70 5", 'command_block{auto:1b,Command:"data get entity Ann Health"}')
    bench.tick()
    assert bench.run('execute if data block 5 70 5 LastOutput{text:"[12:00:00] "}').success
    assert bench.run("execute if data block 7 70 5 {SuccessCount:1} unless data block 7 70 5 LastOutput").success


def test_a_command_block_misses_power_that_comes_without_an_update(bench):
    bench.put("5 71 5", "redstone_block")
    bench.counter("5 70 5", "a")
    bench.counter("9 70 5", "b")
    bench.put("9 71 5", "redstone_block strict")
    bench.tick(2)
    assert bench.counts("ab") == [0, 0]
    bench.put("5 69 5", "stone")
    bench.tick()
    assert bench.counts("ab") == [1, 0]


def test_a_repeating_block_runs_once_more_after_its_lever_is_off(bench):
    bench.counter("5 70 5", "a", "repeating_command_block")
    bench.put("5 71 5", "lever[face=floor,powered=false]")
    bench.ann.use_block(5, 71, 5)
    bench.tick(7)
    bench.ann.use_block(5, 71, 5)
    bench.tick(7)
    assert bench.counts("a") == [8]


@pytest.mark.parametrize(("support", "runs"), [("stone", 1), ("glass", 0)])
def test_a_lever_powers_through_the_solid_block_that_it_hangs_on(bench, support, runs):
    bench.counter("5 70 5", "a")
    bench.put("6 70 5", support)
    bench.put("7 70 5", "lever[face=wall,facing=east,powered=false]")
    bench.ann.use_block(7, 70, 5)
    bench.tick(2)
    assert bench.counts("a") == [runs]


@pytest.mark.parametrize(("button", "ticks"), [("stone_button", 20), ("oak_button", 30)])
def test_a_button_stays_down_for_its_time_and_ignores_presses_meanwhile(bench, button, ticks):
    bench.counter("5 70 5", "a", "repeating_command_block")
    bench.put("5 71 5", f"{button}[face=floor,powered=false]")
    for _ in range(2):
        bench.ann.use_block(5, 71, 5)
        bench.tick(5)
    assert bench.tick_until(lambda: "powered=false" in bench.block(5, 71, 5)) == ticks - 10
    bench.tick(5)
    assert bench.counts("a") == [ticks]


def test_a_chain_passes_over_blocks_that_are_off_or_whose_condition_fails(bench):
    bench.counter("6 70 5", "a", "chain_command_block")
    bench.counter("7 70 5", "b", "chain_command_block", "facing=east,conditional=true", auto=True)
    bench.counter("8 70 5", "c", "chain_command_block", auto=True)
    bench.counter("9 70 5", "d", "chain_command_block", "facing=east,conditional=true", auto=True)
    bench.counter("5 70 5", "e", auto=True)
    bench.tick(3)
    assert bench.counts("abcde") == [0, 0, 1, 1, 1]


def test_a_chain_block_runs_once_a_tick_even_in_a_loop(bench):
    bench.counter("6 70 5", "a", "chain_command_block", auto=True)
    bench.counter("7 70 5", "b", "chain_command_block", "facing=west,conditional=false", auto=True)
    bench.counter("5 70 5", "c", "repeating_command_block", auto=True)
    bench.tick(3)
    assert bench.counts("abc") == [3, 3, 3]


def test_switching_auto_on_by_data_fires_an_impulse_block_again(bench):
    bench.counter("5 70 5", "a")
    for auto in (1, 1, 0, 1):
        bench.run(f"data merge block 5 70 5 {{auto:{auto}b}}")
        bench.tick(2)
    assert bench.counts("a") == [2]


def test_a_repeating_block_waits_for_its_chunk_and_for_the_game_rule(bench):
    bench.counter("5 70 5", "a", "repeating_command_block", auto=True)
    bench.run("gamerule command_blocks_work false")
    bench.tick(3)
    bench.run("gamerule command_blocks_work true")
    bench.ann.leave()
    bench.tick(3)
    assert bench.counts("a") == [0]
    bench.run("forceload add 16 0")
    bench.tick(3)
    assert bench.counts("a") == [3]


def test_dust_beside_a_command_block_is_not_guessed_at(bench):
    bench.counter("5 64 5", "a")
    with pytest.raises(NotModelled, match="redstone_wire"):
        bench.put("6 64 5", "redstone_wire")


def template(data_version, name):
    block = '{pos:[0,0,0],state:0,nbt:{Command:"scoreboard players add a n 1"}},{pos:[1,0,0],state:1}'
    palette = f'{{{name}:"minecraft:command_block"}},{{{name}:"minecraft:redstone_block"}}'
    file = io.BytesIO(b"\x0a\0\0")
    file.seek(3)
    nbtlib.parse_nbt(f"{{DataVersion:{data_version},size:[2,1,1],palette:[{palette}],blocks:[{block}]}}").write(file)
    return {"data/t/structure/s.nbt": gzip.compress(file.getvalue())}


@pytest.mark.parametrize(("options", "runs"), [("", 2), (" none none 1 0 strict", 0)])
def test_a_template_updates_its_blocks_once_all_stand_and_replaces_their_data(minecraft_version, options, runs):
    bench = Bench(minecraft_version, template(4671, "Name"))
    for _ in range(2):
        assert bench.run(f"place template t:s 5 70 5{options}").success
        bench.tick(2)
    assert bench.counts("a") == [runs]


def test_a_palette_must_be_in_the_form_of_its_data_version():
    with pytest.raises(PackError, match="names blocks by `id`"):
        Bench("26.3", template(VERSIONS["26.3"].data_version, "Name")).run("place template t:s 5 70 5")
