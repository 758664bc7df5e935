import pytest

from mgc.sim import PackError

MIN, MAX = -(2**31), 2**31 - 1


@pytest.mark.parametrize(
    ("left", "operator", "right", "result"),
    [
        (MAX, "+=", 1, MIN),
        (MIN, "-=", 1, MAX),
        (65536, "*=", 65536, 0),
        (-7, "/=", 2, -4),
        (-7, "%=", 2, 1),
        (7, "%=", -2, -1),
        (MIN, "/=", -1, MIN),
        (3, "<", -1, -1),
        (3, ">", -1, 3),
        (3, "><", 9, 9),
    ],
)
def test_arithmetic_wraps_and_floors(lab, left, operator, right, result):
    server = lab()
    server.do(f"scoreboard players set a s {left}", f"scoreboard players set b s {right}")
    assert server.do(f"scoreboard players operation a s {operator} b s") == result == server.s("a")


def test_dividing_by_zero_fails_and_still_creates_its_source(lab):
    server = lab()
    server.do("scoreboard players set a s 5")
    assert server.fails("scoreboard players operation a s /= b s")
    assert (server.s("a"), server.s("b")) == (5, 0)


def test_an_unset_score_is_not_zero(lab):
    server = lab()
    ann = server.player()
    assert server.fails("execute if score Ann s matches 0")
    assert server.fails("execute if entity @a[scores={s=..0}]")
    assert server.fails("scoreboard players get Ann s")
    server.do("execute unless score Ann s matches 0", 'tellraw @a ["<",{score:{name:"Ann",objective:"s"}},">"]')
    assert ann.chat == ["<>"]


def test_health_is_a_read_only_criterion(lab):
    server = lab()
    server.do("scoreboard objectives add hp health")
    server.player()
    server.do("damage Ann 3")
    server.tick()
    assert server.score("Ann", "hp") == 17
    assert server.fails("scoreboard players set Ann hp 1")
    assert server.fails("scoreboard players operation a s >< Ann hp")
    assert server.fails("execute store result score Ann hp run list")


def test_a_killed_mob_loses_its_scores(lab):
    server = lab()
    server.do("execute summon marker run scoreboard players set @s s 1")
    (marker,) = server.entities("@e[type=marker]")
    assert server.s(marker) == 1
    server.do("kill @e[type=marker]")
    assert server.s(marker) is None


def test_a_trigger_needs_enabling_and_locks_after_one_use(lab):
    server = lab()
    ann = server.player()
    server.do("scoreboard objectives add go trigger")
    assert not ann.run("trigger go").success
    server.do("scoreboard players enable Ann go")
    assert [ann.run("trigger go set 4").success, ann.run("trigger go set 5").success] == [True, False]
    assert server.score(ann, "go") == 4


def test_the_sidebar_shows_15_lines_by_score_then_name(lab):
    server = lab()
    ann = server.player()
    server.do("scoreboard objectives setdisplay sidebar s", "scoreboard players set #hidden s 99")
    server.do("scoreboard players set B s 50", "scoreboard players set a s 50")
    server.do(*(f"scoreboard players set n{number} s {number}" for number in range(20)))
    assert ann.sidebar.lines == ["a", "B", *(f"n{number}" for number in range(19, 6, -1))]


def test_a_team_colour_picks_the_sidebar(lab):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    server.do('scoreboard objectives add r dummy "Red"', "scoreboard objectives setdisplay sidebar s")
    server.do("scoreboard objectives setdisplay sidebar.team.red r", "team add a", "team modify a color red")
    server.do("team join a Ann")
    assert (ann.sidebar.title, bob.sidebar.title) == ("Red", "s")
    server.do("team add b", "team join b Ann")
    assert ann.sidebar.title == "s"


def test_a_boss_bar_is_shown_to_its_players_only(lab):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    server.do('bossbar add t:b "Time"', "bossbar set t:b players Ann")
    server.do("execute store result bossbar t:b value run random value 7..8")
    assert ann.boss_bars["Time"].value in (7, 8)
    assert bob.boss_bars == {}


def test_data_get_floors_and_store_truncates(lab):
    server = lab()
    server.do("data modify storage t:d x set value -1.5d", "scoreboard players set a s -3")
    assert server.do("data get storage t:d x 1") == -2
    server.do("execute store result storage t:d y int 0.5 run scoreboard players get a s")
    assert server.storage("t:d")["y"] == -1


def test_a_change_that_changes_nothing_fails(lab):
    server = lab()
    server.do("data modify storage t:d x set value 1")
    assert server.fails("data modify storage t:d x set value 1")
    server.do("data modify storage t:d x set value 1b")


def test_paths_filter_index_and_create(lab):
    server = lab()
    server.do("data modify storage t:d l set value [{k:1},{k:2},{k:1}]")
    assert server.do("data modify storage t:d l[{k:1}].seen set value 5") == 2
    server.do("data modify storage t:d l[{k:3}].seen set value 6", "data remove storage t:d l[-3]")
    assert server.storage("t:d") == {"l": [{"k": 1, "seen": 5}, {"k": 1, "seen": 5}, {"k": 3, "seen": 6}]}
    assert server.fails("data get storage t:d l[].k")


def test_an_entity_keeps_no_key_that_it_does_not_read(lab):
    server = lab()
    server.do("summon marker 0 0 0 {mine:1,data:{mine:2}}")
    assert server.fails("data get entity @n[type=marker] mine")
    assert server.do("data get entity @n[type=marker] data.mine") == 2


def test_a_players_data_is_read_only(lab):
    server = lab()
    server.player()
    assert server.fails("data modify entity Ann Health set value 1f")
    assert server.do("data get entity Ann Health") == 20


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ('integer {type:"div",left:-7,right:2}', -3),
        ('integer {type:"floor_div",left:-7,right:2}', -4),
        (f'integer {{type:"add",inputs:[{MAX},1]}}', None),
        ('integer {type:"score",target:{type:"fixed",name:"#x"},score:"s"}', 0),
        ('float {type:"sqrt",input:2} 1000', 1414),
        ('float {type:"sqrt",input:-1}', None),
    ],
)
def test_compute_is_not_scoreboard_arithmetic(lab, expression, result):
    server = lab()
    assert server.run(f"compute default {expression}").value == result
    assert server.s("#x") is None


@pytest.mark.parametrize(
    "command",
    [
        'summon zombie 0 64 0 {attributes:[{Name:"x",Base:1}]}',
        'summon zombie 0 64 0 {active_effects:[{id:"speed",duration:"x"}]}',
        "summon zombie 0 64 0 {equipment:[]}",
        'summon pig 0 64 0 {Passengers:[{id:"nope"}]}',
        'summon item 0 64 0 {Item:{id:"stoen"}}',
        "summon text_display 0 64 0 {text:{score:1}}",
        "setblock 0 70 0 chest{Items:1}",
        "setblock 0 70 0 command_block{Command:1,auto:1b}",
        'execute summon pig run data merge entity @s {Health:"a"}',
    ],
)
def test_data_of_the_wrong_shape_is_dropped(lab, command):
    server = lab(strict=False)
    server.do(command)
    server.tick()
    assert "the game drops" in server.log[0]
    with pytest.raises(PackError, match="the game drops"):
        lab().run(command)


def test_flags_are_saved_as_bytes(lab):
    server = lab()
    server.do("summon armor_stand 0 64 0 {Invisible:1}")
    assert [len(server.entities(f"@e[nbt={{Invisible:{one}}}]")) for one in ("1b", "1")] == [1, 0]
