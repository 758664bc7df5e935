import random
from pathlib import Path

import pytest

from mgc.minecraft.commands.parser import parser_for
from mgc.minecraft.commands.syntax import CommandError, Coordinate, Named, Option, Range, Selector
from mgc.minecraft.releases.versions import VERSIONS

PARSER = parser_for(VERSIONS["26.3"])


def outcome(line):
    try:
        return PARSER.parse(line)
    except CommandError as error:
        return str(error), error.start, error.end


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("function :b", {"name": "minecraft:b"}),
        ("function t:", {"name": "t:"}),
        ("kill @e[name=]", {"targets": Selector("e", (Option("name", False, ""),))}),
        ("kill @e[ 'tag' = ! a , ]", {"targets": Selector("e", (Option("tag", True, "a"),))}),
        (
            "kill @e[scores={a=1 b=..-2}]",
            {"targets": Selector("e", (Option("scores", False, (("a", Range(1, 1)), ("b", Range(None, -2)))),))},
        ),
        ("tp 1 2.0 ~", {"location": (Coordinate("absolute", 1), Coordinate("absolute", 2), Coordinate("relative", 0))}),
        ("tp 1 2", {"targets": Named("1"), "destination": Named("2")}),
        ('kill "a b"', {"targets": Named('"a b"')}),
        ("time add 0.5s", {"time": 10}),
        ("time set day", {"timemarker": "minecraft:day"}),
        ("data modify storage a b set value  1", {"target": "minecraft:a", "value": 1}),
        ("test run t:*", {"tests": "t:*"}),
    ],
)
def test_arguments_are_read_as_the_game_reads_them(line, values):
    (stage,) = PARSER.parse(line).stages
    assert {name: stage[name] for name in values} == values


def test_only_the_older_releases_ignore_the_spelling_of_a_colour():
    assert parser_for(VERSIONS["26.1"]).parse("team modify a color DarkRed").stages[0]["value"] == "dark_red"
    assert outcome("team modify a color DarkRed")[1:] == (20, 27)


def test_a_damaged_line_is_read_or_refused_at_a_place_inside_it():
    lines = Path(__file__).with_name("valid_commands.txt").read_text("utf-8").splitlines()
    generator, refused = random.Random(0), 0
    for line in [line for line in lines if not line.startswith("$")] * 40:
        at = generator.randrange(len(line))
        damaged = line[:at] + generator.choice(["", *' ,=[]{}"#@^~!.A']) + line[at + generator.choice((0, 1, 3, 999)) :]
        if isinstance(result := outcome(damaged), tuple):
            assert 0 <= result[1] <= result[2] <= len(damaged) + 1, damaged
            refused += 1
    assert refused > 1000


def test_a_line_may_have_any_number_of_subcommands():
    clause = "if score #a b matches 1 "
    assert len(PARSER.parse(f"execute {clause * 3000}run say hi").stages) == 3001
    assert outcome(f"execute {clause * 3000}run sya hi")[1] == len(f"execute {clause * 3000}run ")
