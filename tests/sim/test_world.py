import pytest

from mgc.sim import NotModelled


def tags(server, selector):
    return [tag for entity in server.entities(selector) for tag in entity.tags]


@pytest.mark.parametrize(
    ("x", "box", "sphere"), [(0.5, True, True), (1.25, True, False), (1.35, False, False), (-0.25, True, True)]
)
def test_a_box_tests_the_hitbox_and_distance_the_feet(lab, x, box, sphere):
    server = lab()
    server.player().move_to(x, 100, 0.5)
    assert bool(server.entities("@a[x=0,y=100,z=0,dx=0]")) == box
    assert bool(server.entities("@a[x=0,y=100,z=0,distance=..1]")) == sphere


def test_only_a_position_option_confines_a_selector_to_its_dimension(lab):
    server = lab()
    ann = server.player()
    server.do("execute in the_nether run tp Ann 0 100 0")
    assert ann.dimension == "minecraft:the_nether"
    assert (len(server.entities("@p")), len(server.entities("@p[distance=0..]"))) == (1, 0)


def test_filter_then_sort_then_limit(lab):
    server = lab()
    server.do(*(f'summon marker {x} 0 0 {{Tags:["m{x}"]}}' for x in (3, 1, 4, 2)))
    assert tags(server, "@e[x=0,y=0,z=0,limit=2,sort=nearest,tag=!m1]") == ["m2", "m3"]
    assert tags(server, "@e[x=0,y=0,z=0,limit=1,sort=furthest]") == ["m4"]


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ("gamemode=creative", ["Ann"]),
        ("team=", ["Bob"]),
        ("team=!", ["Ann"]),
        ("name=!Ann", ["Bob"]),
        ("level=3..", ["Ann"]),
        ("y_rotation=170..-170", ["Ann"]),
        ("x_rotation=-90..-10", ["Ann"]),
        ("nbt={XpLevel:0}", ["Bob"]),
        ("advancements={t:a=true}", ["Ann"]),
        ("predicate=t:sneaking", ["Bob"]),
    ],
)
def test_selector_options(lab, options, names):
    sneaking = {"type": "entity_properties", "entity": "this", "predicate": {"flags": {"is_sneaking": True}}}
    server = lab({"predicate/sneaking": sneaking, "advancement/a": {"criteria": {"c": {"trigger": "impossible"}}}})
    server.player()
    server.player("Bob").press("sneak")
    server.do("gamemode creative Ann", "team add a", "team join a Ann", "xp add Ann 3 levels", "rotate Ann 180 -45")
    server.do("advancement grant Ann only t:a")
    assert [entity.name for entity in server.entities(f"@a[{options}]")] == names


def test_local_coordinates_follow_the_rotation(lab):
    server = lab()
    server.do("execute positioned 0.0 50 0.0 rotated 90 0 run summon marker ^1 ^2 ^3")
    assert tuple(server.entities("@e[type=marker]")[0].position) == pytest.approx((-3, 52, 1), abs=1e-3)


def test_blocks_and_entities_of_an_unloaded_chunk_are_out_of_reach(lab):
    server = lab()
    assert server.fails("setblock 500 0 500 glass")
    server.do("forceload add 500 500")
    assert server.fails("execute if loaded 500 0 500")
    server.tick(5)
    server.do("setblock 500 0 500 glass", "summon marker 500 0 500", "forceload remove 500 500")
    server.tick(5)
    assert server.entities("@e[type=marker]") == []
    server.do("forceload add 500 500")
    server.tick(5)
    assert (server.block(500, 0, 500), len(server.entities("@e[type=marker]"))) == ("minecraft:glass", 1)


def test_blocks_have_default_states_and_tests_ignore_the_rest(lab):
    server = lab()
    server.do("setblock 0 100 0 oak_log", "execute if block 0 100 0 #logs[axis=y]")
    assert server.block(0, 100, 0) == "minecraft:oak_log[axis=y]"
    assert server.fails("execute if block 0 100 0 oak_log[axis=x]")
    assert server.fails("setblock 0 100 0 oak_log")


def test_fill_counts_changes_up_to_its_limit(lab):
    server = lab()
    server.do("setblock 0 100 0 glass")
    assert server.do("fill 0 100 0 2 100 2 glass") == 8
    assert server.fails("fill -16 100 -16 15 132 15 glass")


def test_clone_copies_a_chests_contents(lab):
    server = lab()
    server.do("setblock 0 100 0 chest", "item replace block 0 100 0 container.3 with apple 5")
    server.do("clone 0 100 0 0 100 0 5 100 5")
    assert server.do("execute if items block 5 100 5 container.* apple") == 5


def test_the_border_moves_with_game_ticks(lab):
    server = lab()
    server.do("worldborder set 100", "worldborder set 50 5s")
    server.tick(50)
    assert server.do("worldborder get") == 75


def test_a_stopwatch_counts_twenty_ticks_as_a_second(lab):
    server = lab()
    server.do("stopwatch create t:w")
    server.tick(30)
    assert server.do("stopwatch query t:w 10") == 15


def test_a_game_rule_stops_the_clock(lab):
    server = lab()
    server.do("time set 1000")
    server.tick(10)
    server.do("gamerule advance_time false")
    server.tick(10)
    assert server.do("time query time") == 1010


@pytest.mark.parametrize("block", ["nether_portal", "powder_snow"])
def test_a_block_that_would_act_on_a_player_is_refused(lab, block):
    server = lab()
    server.player()
    server.do(f"execute at Ann run setblock ~ ~ ~ {block}")
    with pytest.raises(NotModelled, match=block):
        server.tick()


def test_no_monster_is_summoned_in_peaceful(lab):
    server = lab()
    server.do("difficulty peaceful", "summon pig 0 64 0")
    assert server.fails("summon zombie 0 64 0")


def test_the_borders_centre_stays_within_the_world(lab):
    server = lab()
    server.do("worldborder center 29999984.0 0.0")
    assert server.fails("worldborder center 99999999 0")
