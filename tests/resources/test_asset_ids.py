import pytest

from mgc.check import check
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases.versions import LATEST
from mgc.project.build import build
from support.games import Demo

USES = """
    from mgc import Id, Styled
    WAND = Item("stick", model="demo:wand", name=Styled("a", font="demo:runes"))

    @game.function
    def show(p: Player) -> None:
        p.give(WAND)
        p.give(Item("stick", model="snowball"))
        p.sound(Id("demo:ding"))
        p.sound(Id("another_pack:horn"))
        p.sound(Id("own_horn"))
        p.tell(Styled(t"a{p}", "red", font="demo:runes"))
        p.tell(Styled("b", font="uniform"))
        command('tellraw @a[tag=nobody] {text: "c", font: "own_font"}')
"""


def test_the_games_own_ids_reach_the_player_and_pass_the_check(assets, write_game):
    assets({"minecraft/sounds.json": {"own_horn": {"sounds": ["demo:ding"]}}})
    assets({"minecraft/font/own_font.json": {"providers": []}})
    built = build(write_game(USES))
    demo = Demo(built.files, 1)
    (player,) = demo.everyone
    demo.call("show", player)
    assert [stack.given("item_model") for stack in player.inventory] == ["demo:wand", "minecraft:snowball"]
    assert player.sounds == ["demo:ding", "another_pack:horn", "minecraft:own_horn"]
    assert [line.style_of(line[-1])["font"] for line in player.chat[-2:]] == ["demo:runes", "minecraft:uniform"]
    packs = [Pack("demo", built.files), Pack("resources", built.resources.files(built.versions))]
    assert (built.warnings, check(packs, LATEST)) == ((), [])


def test_each_misspelt_id_is_an_error_at_its_line(assets, mistakes):
    uses = {
        'p.sound(Id("demo:dnig"))': "Did you mean `demo:ding`?",
        'p.noise(Id("ding"))': "Did you mean `demo:ding`?",
        'p.sound(Id("demo:thunder"))': "Define it in assets/demo/sounds.json.",
        'command("playsound demo:dingg master @a")': "Did you mean `demo:ding`?",
        'p.give(Item("stick", model="demo:wnad"))': "Did you mean `demo:wand`?",
        'p.give(Item("stick", model="demo:item/wand"))': "Did you mean `demo:wand`?",
        'p.give(Item("stick", model="wand"))': "Did you mean `demo:wand`?",
        'p.give(Item("stick", model="snowbal"))': "Did you mean `snowball`?",
        'p.give(Item("stick", components={"item_model": "demo:wands"}))': "Did you mean `demo:wand`?",
        'p.give(Item("stick", components={"break_sound": "demo:dong"}))': "Did you mean `demo:ding`?",
        'p.tell(Styled("a", font="demo:rune"))': "Did you mean `demo:runes`?",
    }
    functions = (f"@game.function\ndef use{n}(p: Player) -> None:\n    {use}\n" for n, use in enumerate(uses))
    found = mistakes("from mgc import Id, Styled\n" + "".join(functions))
    assert {mistake.span.text.strip(): mistake.hint for mistake in found} == uses


@pytest.mark.parametrize("has_assets", [False, True])
def test_an_id_that_another_pack_may_have_is_let_pass(request, write_game, has_assets):
    name = request.getfixturevalue("assets") and "dmeo" if has_assets else "demo"
    built = build(write_game(f'@game.function\ndef go(p: Player) -> None:\n    p.sound("{name}:ding")\n'))
    assert [(one.span.text.strip(), one.hint) for one in built.warnings] == [
        ('p.sound("dmeo:ding")', "Did you mean `demo:ding`?")
    ] * has_assets
    assert (built.resources is not None) == has_assets


def test_a_letter_that_its_font_lacks_gives_a_warning(assets, write_game):
    space = {"type": "space", "advances": {" ": 4}}
    assets({"demo/font/more.json": {"providers": [space, {"type": "reference", "id": "demo:runes"}]}})
    assets({"demo/font/all.json": {"providers": [{"type": "reference", "id": "default"}]}})
    shown = ['Styled("a a", font="demo:more")', 'Styled("z", font="demo:all")', 'Styled("ab", font="demo:more")']
    lines = "".join(f"    p.tell({text})\n" for text in shown)
    (warning,) = build(
        write_game(f"from mgc import Styled\n@game.function\ndef go(p: Player) -> None:\n{lines}")
    ).warnings
    assert "no letter U+0062" in warning.message and shown[2] in warning.span.text


def test_an_item_is_no_text(mistakes):
    (found,) = mistakes('WAND = Item("stick")\n@game.function\ndef go(p: Player) -> None:\n    p.tell(t"{WAND}")\n')
    assert found.message == "an Item cannot be shown as text"
