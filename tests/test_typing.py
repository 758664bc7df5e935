"""What an editor tells an author."""

import re
import subprocess
import sys

import generate_ids

from support.manual import PAGES, ROOT, blocks

MISSPELT = """\
from mgc import Blueprint, Id, Item, Player, Pos
from mgc.kit import Arena, Member
from mgc.survival import Condition

HUT: Blueprint = (("glas", Pos(0, 0, 0), Pos(1, 1, 1)),)  # wrong
ON_A_SIGN = Condition.block("#all_signs")
ON_A_SINE = Condition.block("#all_sines")  # wrong


class Match(Arena[Member]):
    icon = "belll"  # wrong


def reward(player: Player, color: str) -> None:
    player.give("diamond")
    player.give("diamnod")  # wrong
    player.give("#logs")  # wrong
    player.give(Item(Id(f"{color}_wool")))
    player.give(f"{color}_wool")  # wrong
    player.effect("speed")
    player.effect("sped")  # wrong
    player.sound("block.bell.use")
    player.sound("block.bell.ring")  # wrong
"""


def test_the_lists_of_ids_follow_the_tables():
    assert generate_ids.OUTPUT.read_text("utf-8") == generate_ids.stub()


def test_mypy_accepts_the_manuals_games_and_finds_each_wrong_id(tmp_path):
    for page in PAGES:
        found = blocks(page)
        if page == "docs/lowlevel.md":  # It writes one module in steps, and then a game that imports it.
            (tmp_path / "campfires.py").write_text("\n\n".join(found[:-1]), "utf-8")
            del found[:-1]
        for number, code in enumerate(found):
            if "def test_" not in code:
                (tmp_path / f"{re.sub(r'\W', '_', page)}_{number}.py").write_text(code, "utf-8")
    (tmp_path / "misspelt.py").write_text(MISSPELT, "utf-8")
    checked = subprocess.run([sys.executable, "-m", "mypy", tmp_path], cwd=ROOT, capture_output=True, text=True)
    errors = re.findall(r"(\w+)\.py:(\d+): error: (.*)", checked.stdout)
    wrong = [("misspelt", str(number)) for number, line in enumerate(MISSPELT.splitlines(), 1) if "# wrong" in line]
    assert [(file, line) for file, line, _ in errors] == wrong, checked.stdout[:3000]
    assert [message for *_, message in errors if len(message) > 200 and "base class" not in message] == []


def test_an_id_can_be_worked_out_or_chosen_in_the_game(play):
    demo = play(
        """
        def hand(player: Player, item: ItemId) -> None:
            player.give(item)

        @game.function
        def dress(player: Player, is_red: bool) -> None:
            hand(player, Id("red_wool" if is_red else "blue_wool"))
            for color in ("lime", "pink"):
                hand(player, Id(f"{color}_dye"))
        """,
        players=1,
    )
    (player,) = demo.everyone
    demo.call("dress", player, is_red=False)
    assert [stack.id.partition(":")[2] for stack in player.inventory] == ["blue_wool", "lime_dye", "pink_dye"]
