import pytest

from mgc.base.diagnostics import InputError
from mgc.minecraft.releases.versions import VERSIONS
from mgc.project.build import build
from support.games import PRELUDE

pytestmark = pytest.mark.every_release

FIRST_LINE = PRELUDE.count("\n") + 1
TAGGED = {"type": "entity_properties", "entity": "this", "predicate": {"entity_tags": {"any_of": ["a"]}}}


def in_function(statement):
    return f"@game.function\ndef f(p: Player) -> None:\n    {statement}"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (in_function('p.effect("sped")'), "Did you mean `speed`?"),
        (in_function('p.give("diamond_swrod")'), "diamond_sword"),
        (in_function('p.sound("entity.pig.ambiant")'), "entity.pig.ambient"),
        (in_function('command(t"data merge entity @n[type=pig] {{NoAi:1b}}")'), "NoAI"),
        (in_function('command("loot spawn 0 0 0 loot chests/simple_dungen")'), "chests/simple_dungeon"),
        (in_function('command(t"tp {p} 0 {math.inf} 0")'), "finite"),
        ('Item("stick", enchantments={"sharpness": 1.5})', "whole number"),
        ('Item("stick", enchantments={"sharpnes": 1})', "sharpness"),
        ('Item("stick", components={"max_stack_size": 500})', "at most 99"),
        ('import beet\ngame.add("l", beet.LootTable({"pools": [{"entries": []}]}))', "`rolls` is missing"),
        ('import beet\ngame.add("f", beet.Function(["sya"]))', "say"),
    ],
)
def test_what_the_game_would_refuse_is_an_error_at_the_authors_line(mistakes, source, words):
    (mistake,) = mistakes(source)
    assert words in mistake.render()
    assert mistake.span.line == FIRST_LINE + source.count("\n")


@pytest.mark.parametrize(
    ("source", "lacking", "having"),
    [
        (in_function('p.give("cinnabar")'), "26.1", "26.2"),
        (in_function('command("compute default integer {type:abs,input:1}")'), "26.2", "26.3"),
        ('import beet\ngame.add("p", beet.Predicate({"condition": "random_chance", "chance": 1}))', "26.3", "26.2"),
        (f'import beet\ngame.add("p", beet.Predicate({TAGGED}))', "26.1", "26.2"),
    ],
)
def test_using_what_the_target_lacks_is_an_error(write_game, source, lacking, having):
    assert build(write_game(source), version=VERSIONS[having]).files
    with pytest.raises(InputError, match=f"on {lacking}"):
        build(write_game(source), version=VERSIONS[lacking])


def test_a_pack_may_bring_its_own_sounds(play):
    demo = play(in_function('p.sound("demo:horn")'), players=1)
    demo.call("f", demo.everyone[0])
    assert demo.everyone[0].sounds == ["demo:horn"]


def test_json_written_for_26_3_works_on_every_release(write_game, build_game, start_server):
    source = """
        import beet
        creative = {"entity_type": "player", "type_specific/player": {"gamemode": ["creative"]}}
        game.add("creative", beet.Predicate({"type": "entity_properties", "entity": "this", "predicate": creative}))
        apples = {"type": "item", "name": "apple", "modifier": {"type": "set_count", "count": 3}}
        game.add("gift", beet.LootTable({"pools": [{"rolls": 1, "condition": "demo:creative", "entries": [apples]}]}))
        ticking = {"c": {"trigger": "tick", "conditions": {"player": "demo:creative"}}}
        game.add("reward", beet.Advancement({"criteria": ticking, "rewards": {"loot": ["demo:gift"]}}))
    """
    server = start_server(build_game(write_game(source)))
    players = [server.join("Ann"), server.join("Bob")]
    server.run("gamemode creative Ann")
    server.tick()
    assert [player.count("apple") for player in players] == [3, 0]
