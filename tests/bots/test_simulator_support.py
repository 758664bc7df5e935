"""What the chaos test needs of the simulator: short cuts that change no result, and fights on every release."""

import pytest

from mgc.minecraft.releases.versions import VERSIONS
from mgc.sim import PackError, Server

META = b'{"pack": {"description": "", "min_format": 1, "max_format": 999}}'


def pack(**functions):
    files = {f"data/t/function/{name}.mcfunction": text.encode() for name, text in functions.items()}
    return files | {"pack.mcmeta": META}


@pytest.fixture
def sky():
    server = Server(pack())
    server.join("Ann")
    return server


def test_reloading_the_same_files_empties_the_macro_cache():
    server = Server(pack(greet="$say $(word)"))
    misses = [server.run("function t:greet {word: hi}").cost.macro_misses for _ in range(2)]
    server.reload()
    assert [*misses, server.run("function t:greet {word: hi}").cost.macro_misses] == [1, 0, 1]


def test_reloading_changed_files_runs_the_new_code():
    server = Server(pack(answer="return 1"))
    assert server.run("function t:answer").value == 1
    server.reload(pack(answer="return 2"))
    assert server.run("function t:answer").value == 2


def test_a_restart_reads_the_dialog_that_a_reload_left_out():
    with_dialog = pack() | {"data/t/dialog/hello.json": b'{"type": "minecraft:notice", "title": "Hello"}'}
    server = Server(pack())
    server.reload(with_dialog)
    server.join("Ann")
    with pytest.raises(PackError, match="restart"):
        server.run("dialog show Ann t:hello")
    server.restart()
    ann = server.join("Ann")
    server.run("dialog show Ann t:hello")
    assert ann.dialog.title == "Hello"


def test_a_clone_replaces_what_differs_and_counts_every_block(sky):
    for command in ("fill 0 100 0 2 100 2 stone", "fill 10 105 0 12 106 1 dirt", "setblock 10 105 0 stone"):
        sky.run(command)
    assert sky.run("clone 0 100 0 2 101 2 10 105 0").value == 18
    assert [sky.block(11, y, 1) for y in (105, 106)] == ["minecraft:stone", "minecraft:air"]


def test_a_clone_copies_the_contents_of_a_chest_onto_a_chest(sky):
    for command in ("setblock 0 100 0 chest", "setblock 10 100 0 chest"):
        sky.run(command)
    sky.run("item replace block 0 100 0 container.0 with apple")
    sky.run("clone 0 100 0 1 101 1 10 100 0")
    assert sky.run("execute if items block 10 100 0 container.0 apple").success


def test_comparing_a_box_with_itself_counts_what_is_not_air(sky):
    compare = "execute if blocks 0 100 0 3 103 3 0 100 0 masked"
    assert not sky.run(compare).value
    sky.run("setblock 3 103 3 stone")
    assert sky.run(compare).value == 1


@pytest.mark.parametrize("version", VERSIONS)
def test_a_second_hit_during_the_cooldown_does_nothing(version):
    server = Server(pack(), version=version)
    ann, bob = server.join("Ann"), server.join("Bob")
    assert [ann.hit(bob), ann.hit(bob), bob.health] == [True, False, 19]
