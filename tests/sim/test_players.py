import pytest

from mgc.sim import CannotDo, NotModelled, PackError

REWARD = "scoreboard players add @s s 1\nadvancement revoke @s only t:on"


def listening(trigger, **conditions):
    criterion = {"trigger": trigger, "conditions": conditions}
    return {
        "advancement/on": {"criteria": {"c": criterion}, "rewards": {"function": "t:reward"}},
        "function/reward": REWARD,
    }


def test_an_offline_player_keeps_scores_and_is_invisible_to_selectors(lab):
    server = lab()
    server.do("scoreboard objectives add left minecraft.custom:minecraft.leave_game")
    ann = server.player()
    server.do("tag Ann add mine")
    ann.leave()
    server.do("scoreboard players set Ann s 3")
    assert server.fails("tag Ann remove mine")
    ann.rejoin()
    server.do("execute if entity @a[tag=mine,scores={s=3,left=1}]")


def test_damage_within_ten_ticks_counts_only_beyond_the_last_hit(lab):
    server = lab()
    ann = server.player()
    server.do("gamerule natural_health_regeneration false", "damage Ann 4")
    assert server.fails("damage Ann 4")
    server.do("damage Ann 5")
    assert ann.health == 15
    server.tick(10)
    server.do("damage Ann 1")
    assert ann.health == 14


def test_the_dead_are_in_a_but_not_in_e(lab):
    server = lab()
    ann = server.player()
    server.do("scoreboard objectives add deaths deathCount", "kill Ann")
    server.tick(40)
    assert (len(server.entities("@a")), len(server.entities("@e[type=player]")), server.score(ann, "deaths")) == (
        1,
        0,
        1,
    )
    with pytest.raises(CannotDo, match="dead"):
        ann.jump()


@pytest.mark.parametrize(("keep", "apples"), [("true", 3), ("false", 0)])
def test_respawning_keeps_tags_and_base_values_but_not_effects_or_modifiers(lab, keep, apples):
    server = lab()
    ann = server.player()
    server.run(f"gamerule keep_inventory {keep}")
    server.do("tag Ann add a", "effect give Ann speed", "give Ann apple 3", "attribute Ann luck base set 2")
    server.do("attribute Ann luck modifier add t:m 5 add_value", "kill Ann")
    ann.respawn()
    assert (ann.effects, ann.count("apple"), server.do("attribute @a[tag=a,limit=1] luck get")) == ({}, apples, 2)


def test_a_weaker_effect_waits_for_the_stronger_to_end(lab):
    server = lab()
    ann = server.player()
    server.do("effect give Ann speed 1 2")
    server.run("effect give Ann speed 10 0")
    assert ann.effects["speed"].level == 3
    server.tick(25)
    assert ann.effects["speed"].level == 1
    server.tick(200)
    assert ann.effects == {}


def test_a_hit_rewards_the_attacker_at_once_and_needs_reach(lab):
    server = lab(listening("player_hurt_entity"))
    ann, bob = server.player(), server.player("Bob")
    assert ann.hit(bob)
    assert (server.s(ann), server.s(bob), bob.health < 20) == (1, None, True)
    bob.move_to(*ann.position.plus(5, 0, 0))
    with pytest.raises(CannotDo, match="within 3 blocks"):
        ann.hit(bob)


@pytest.mark.parametrize(
    "commands",
    [
        ["gamerule pvp false"],
        ["team add a", "team modify a friendlyFire false", "team join a @a"],
        ["gamemode creative Bob"],
    ],
)
def test_a_hit_that_the_game_refuses_sets_off_nothing(lab, commands):
    server = lab(listening("player_hurt_entity"))
    ann, bob = server.player(), server.player("Bob")
    server.do(*commands)
    assert (ann.hit(bob), server.s(ann), bob.health) == (False, None, 20)


def test_an_interaction_entity_remembers_who_clicked(lab):
    server = lab(listening("player_interacted_with_entity"))
    ann = server.player()
    server.do("execute at Ann run summon interaction ~1 ~ ~")
    ann.interact(server.entities("@e[type=interaction]")[0])
    server.do("execute as @e[type=interaction] on target run scoreboard players add @s s 10")
    assert server.s(ann) == 11


def test_using_an_item_is_told_apart_by_its_components(lab):
    server = lab(listening("using_item", item={"predicates": {"custom_data": {"wand": True}}}))
    ann = server.player()
    server.do(
        "give Ann stick[consumable={consume_seconds:100}]",
        "give Ann stick[consumable={consume_seconds:100},custom_data={wand:true}]",
    )
    ann.use_item(3)
    assert server.s(ann) is None
    ann.select(1)
    ann.use_item(3)
    assert server.s(ann) == 3


def test_a_jump_is_counted_and_comes_down(lab):
    server = lab()
    server.do("scoreboard objectives add jumps minecraft.custom:minecraft.jump")
    ann = server.player()
    server.tick(3)
    ground, heights = ann.position.y, []
    assert ann.jump()
    for _ in range(15):
        server.tick()
        heights.append(ann.position.y - ground)
    assert (max(heights), heights[-1], server.score(ann, "jumps")) == (pytest.approx(1.2522, abs=1e-3), 0, 1)


def test_stacks_split_and_clear_counts(lab):
    server = lab()
    ann = server.player()
    server.do("give Ann ender_pearl 20", 'give Ann ender_pearl[item_name="Mine"]')
    assert [stack.count for stack in ann.inventory] == [16, 4, 1]
    assert server.do("clear Ann ender_pearl 0") == 21
    assert server.do('clear Ann *[item_name="Mine"]') == 1
    assert ann.count("ender_pearl") == 20


def test_an_item_is_picked_up_after_its_delay(lab):
    server = lab()
    ann = server.player()
    server.do('execute at Ann run summon item ~ ~ ~ {Item:{id:"apple",count:2},PickupDelay:10}')
    server.tick(8)
    assert ann.count("apple") == 0
    server.tick(4)
    assert (ann.count("apple"), server.entities("@e[type=item]")) == (2, [])


@pytest.mark.parametrize(
    ("version", "change"),
    [
        ("26.2", {"functions": [{"function": "set_count", "count": 3}]}),
        ("26.3", {"modifier": {"type": "set_count", "count": 3}}),
    ],
)
def test_loot_follows_weights_in_each_dialect(lab, version, change):
    entries = [{"type": "item", "name": "apple", "weight": 3, **change}, {"type": "item", "name": "stick"}]
    server = lab({"loot_table/l": {"pools": [{"rolls": 400, "entries": entries}]}}, version=version)
    ann = server.player()
    server.do("loot give Ann loot t:l")
    assert ann.count("apple") // 3 + ann.count("stick") == 400
    assert 70 <= ann.count("stick") <= 130


def test_a_dialogs_button_runs_with_the_players_permissions(lab):
    server = lab()
    ann = server.player()
    server.do("scoreboard objectives add go trigger", "scoreboard players enable Ann go")
    show = (
        'dialog show Ann {type:"multi_action",title:"Menu",'
        'inputs:[{type:"number_range",key:"n",label:"N",start:1,end:9,step:1}],actions:['
        '{label:"Cheat",action:{type:"run_command",command:"give @s diamond"}},'
        '{label:"Pick",action:{type:"dynamic/run_command",template:"trigger go set $(n)"}}]}'
    )
    server.do(show)
    assert not ann.click("Cheat").success
    assert ann.dialog is None
    server.do(show)
    ann.click("Pick", n=7)
    assert server.score(ann, "go") == 7


def test_chat_can_be_clicked(lab):
    server = lab()
    ann = server.player()
    server.do("scoreboard objectives add go trigger", "scoreboard players enable Ann go")
    server.do('tellraw Ann ["Ready? ",{text:"[Yes]",click_event:{action:"run_command",command:"/trigger go"}}]')
    with pytest.raises(CannotDo):
        ann.click("Ready")
    ann.click("[Yes]")
    assert server.score(ann, "go") == 1


def test_titles_fade_and_a_subtitle_needs_one(lab):
    server = lab()
    ann = server.player()
    server.do('title Ann subtitle "small"')
    assert ann.subtitle is None
    server.do("title Ann times 0 10 0", 'title Ann title "big"')
    assert (ann.title, ann.subtitle) == ("big", "small")
    server.tick(11)
    assert ann.title is None


def test_a_packs_enchantment_is_refused_once_it_would_act(lab):
    cost = {"base": 1, "per_level_above_first": 0}
    enchantment = {"description": "a", "supported_items": "stick", "weight": 1, "max_level": 1, "anvil_cost": 0}
    enchantment |= {"min_cost": cost, "max_cost": cost, "slots": ["any"]}
    enchantment["effects"] = {"damage_immunity": [{"effect": {}}]}
    server = lab({"enchantment/e": enchantment}, f="say a")
    server.player()
    server.do('give Ann stick[enchantments={"t:e":1}]')
    with pytest.raises(NotModelled, match="t:e"):
        server.tick()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"dialog/d": {"type": "notice"}}, "`title` is missing"),
        ({"advancement/a": {"parent": "t:gone", "criteria": {"c": {"trigger": "tick"}}}}, "parent t:gone"),
        ({"load": [1]}, "1 is not an id"),
    ],
)
def test_a_file_that_the_game_would_refuse_is_an_error(lab, files, words):
    with pytest.raises(PackError, match=words):
        lab(files).player()


def test_a_translation_that_lacks_an_argument_shows_its_pattern(lab):
    server = lab()
    ann = server.player()
    server.do('tellraw Ann {translate:"%s and %s",with:["a"]}', 'tellraw Ann {translate:"%2$s, %s",with:["a","b"]}')
    assert ann.chat == ["%s and %s", "b, a"]


def test_escape_runs_a_dialogs_exit_action(lab):
    server = lab()
    ann = server.player()
    server.do("scoreboard objectives add go trigger", "scoreboard players enable Ann go")
    leave = '{label:"No",action:{type:"run_command",command:"trigger go set 2"}}'
    server.do(f'dialog show Ann {{type:"confirmation",title:"Sure?",yes:{{label:"Yes"}},no:{leave}}}')
    ann.close_dialog()
    assert (ann.dialog, server.score(ann, "go")) == (None, 2)


def test_looking_west_turns_the_player(lab):
    server = lab()
    ann = server.player()
    ann.look_at(*ann.position.plus(-10, 0, 0))
    server.do("execute if entity @a[y_rotation=89..91,x_rotation=5..15]")


def test_a_test_sees_a_players_body_at_no_cost_to_the_pack(lab):
    server = lab()
    ann = server.player()
    server.do("tag Ann add chosen", "tp Ann 0.5 64 0.5")
    server.tick()
    assert (ann.tags, ann.on_ground) == ({"chosen"}, True)
    assert ann.hitbox == pytest.approx((0.2, 64, 0.2, 0.8, 65.8, 0.8))
    ann.jump()
    server.tick(2)
    before = server.cost
    assert [found.on_ground for found in server.entities("@e[tag=chosen]")] == [False]
    assert server.cost == before
