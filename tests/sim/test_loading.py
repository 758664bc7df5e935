"""The simulator refuses the files that the game refuses, when the game does, and no others."""

import pytest

from mgc.minecraft.packs import Pack
from mgc.sim import NotModelled, PackError, Server
from support.packs import pack

OLD_FORM = {"condition": "random_chance", "chance": 1}
TICKING = {"c": {"trigger": "tick"}}


def done(server, name):
    return server.run(f"execute if entity @a[advancements={{{name}=true}}]").success


def test_from_26_3_one_faulty_file_stops_the_start():
    with pytest.raises(PackError, match="t:p does not load: the key `type` is missing"):
        Server(pack({"predicate/p": OLD_FORM}), strict=False)


def test_a_reload_that_fails_keeps_the_old_files():
    server = Server(pack(f="return 1"), strict=False)
    with pytest.raises(PackError, match="t:p does not load"):
        server.reload(pack({"predicate/p": OLD_FORM}, f="return 2"))
    assert server.run("function t:f").value == 1


def test_before_26_3_a_faulty_file_is_logged_and_left_out_with_what_needs_it():
    parents = {"orphan": "t:bad", "egg": "t:hen", "hen": "t:egg"}
    files = {f"advancement/{name}": {"criteria": TICKING, "parent": parent} for name, parent in parents.items()}
    files |= {"advancement/bad": {"criteria": {}}, "advancement/good": {"criteria": TICKING}, "predicate/p": "{"}
    server = Server(pack(files, "26.2", f="execute if predicate t:p"), strict=False)
    server.join("Ann")
    server.tick()
    assert [name for name in (*parents, "bad", "good") if done(server, f"t:{name}")] == ["good"]
    assert not server.run("function t:f").success
    assert sum("does not load" in line for line in server.log) == 6


@pytest.mark.parametrize(
    "files",
    [
        {"dimension/d": {"type": "t:gone", "generator": {"type": "debug"}}},
        {"painting_variant/p": "{"},
        {
            "pack.mcmeta": {
                "pack": {"description": "", "min_format": 101, "max_format": 101},
                "overlays": {"entries": [{"directory": "a", "min_format": 101}]},
            }
        },
    ],
)
def test_what_stops_any_release_from_loading_a_pack(files):
    with pytest.raises(PackError, match="not load"):
        Server(pack(files, "26.1"), strict=False)


def test_a_format_with_a_point_counts_as_its_whole_part():
    overlay = {"directory": "new", "min_format": 101.9, "max_format": 101.2}
    metadata = {"pack": {"description": "", "min_format": 101, "max_format": 101.5}, "overlays": {"entries": [overlay]}}
    files = pack({"pack.mcmeta": metadata, "new/data/t/function/f.mcfunction": "return 2"}, f="return 1")
    assert Server(files).run("function t:f").value == 2


def test_keys_that_the_game_ignores_are_ignored(lab):
    player = {"equipment": {"hat": {"items": "stone"}}, "flags": {"is_happy": True}, "location": {"biome": "desert"}}
    criterion = {"trigger": "tick", "conditions": {"player": player, "item": {"items": "stone"}, "_note": 1}}
    server = lab({"advancement/a": {"criteria": {"c": criterion}}}, version="26.1")
    server.player()
    assert done(server, "t:a")


def test_only_the_faulty_part_of_saved_data_is_dropped(lab):
    server = lab(strict=False)
    server.do('setblock 0 70 0 chest{Items:[{Slot:0b,id:"nothing"},{Slot:1b,id:"egg",count:"x"},{Slot:2b,id:"egg"}]}')
    assert server.do("execute if items block 0 70 0 container.* egg") == 2
    offer = '{buy:{id:"egg"},buyB:{count:2},sell:{id:"egg"}}'
    strict = lab()
    strict.do(f"summon villager 0 64 0 {{Offers:{{Recipes:[{offer}]}}}}")
    assert strict.do("data get entity @n Offers.Recipes[0]") == 2


def test_datapack_turns_packs_off_and_on_and_orders_them():
    loot = {"data/minecraft/loot_table/blocks/dirt.json": {}}
    server = Server(Pack("a", pack(loot, f="return 1")), Pack("b", pack(f="return 2")), strict=False)

    def after(command):
        return server.run(f"datapack {command}").value, server.run("function t:f").value

    assert after('disable "file/b"') == (2, 1)
    assert (after("list available"), after('disable "file/b"')) == ((1, 1), (None, 1))
    assert after('enable "file/b" before "file/a"') == (3, 1)
    assert (after('disable "file/a"'), after('enable "file/a" after vanilla')) == ((2, 2), (3, 2))
    server.run('datapack disable "file/a"')
    with pytest.raises(NotModelled, match="vanilla"):
        server.run('datapack enable "file/a" first')
