from pathlib import Path

import pytest

from mgc.minecraft.releases.versions import VERSIONS

VALID = Path(__file__).with_name("valid_commands.txt").read_text("utf-8").splitlines()
FAULTY = [
    (severity, *line.split(" ", 1))
    for severity, name in (("error", "faulty_commands.txt"), ("warning", "doubtful_commands.txt"))
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines()
]
CALLED = {"ok": "say a", "macro": "$say $(n)"}


@pytest.mark.parametrize("command", VALID)
def test_valid_commands_pass(findings, command):
    assert findings(f=command, **CALLED) == []


@pytest.mark.parametrize(("severity", "code", "command"), FAULTY)
def test_faulty_commands_are_found_at_their_line(findings, severity, code, command):
    found = findings(f=f"# a comment\nsay \\\n  joined\n{command}", **CALLED)
    first = min(found, key=lambda finding: finding.severity)
    assert (first.code, first.span.line, first.severity) == (code, 4, severity)
    assert first.hint


@pytest.mark.parametrize(
    ("command", "hint"),
    [
        ("give @s diamond_swrod", "diamond_sword"),
        ("gamerule doDaylightCycle false", "advance_time"),
        ("setblock 0 0 0 oak_log[axsi=y]", "axis"),
        ('tellraw @a {text:"a",clickEvent:{}}', "click_event"),
        ("item replace entity @s armor.haed with stone", "armor.head"),
        ("function t:okk", "t:ok"),
        ("/say a", "Remove it"),
    ],
)
def test_the_remedy_names_the_right_word(findings, command, hint):
    assert hint in findings(f=command, **CALLED)[0].hint


@pytest.mark.parametrize(
    ("command", "releases"),
    [
        ("time query daytime", ["1.21.11"]),
        ("swing @s mainhand", ["26.1", "26.2", "26.3"]),
        ("attribute @s bounciness get", ["26.2", "26.3"]),
        ('compute default integer {type:"abs",input:1}', ["26.3"]),
        ('execute if predicate {condition:"random_chance",chance:1}', ["1.21.11", "26.1", "26.2"]),
    ],
)
def test_each_release_has_its_own_commands_and_ids(codes, command, releases):
    assert [version for version in VERSIONS if not codes(None, version, f=command)] == releases


def test_costly_selectors_are_warnings_only_where_the_tick_reaches(findings):
    costly = "kill @e[tag=a]\nexecute if data entity @s Pos\nkill @e[type=pig,distance=..5]"
    found = findings({"tick": ["t:tick"]}, tick="execute as @a run function t:hot", hot=costly, cold=costly)
    assert [(Path(f.span.file).stem, f.span.line, f.code, f.severity) for f in found] == [
        ("hot", 1, "unbounded-selector", "warning"),
        ("hot", 2, "entity-nbt", "warning"),
    ]


def test_a_function_that_schedules_itself_counts_as_ticking(codes):
    assert codes(f="kill @e\nschedule function t:f 1t") == ["unbounded-selector"]
    assert codes(f="kill @e\nschedule function t:f 5s") == []


def test_a_call_into_a_namespace_that_no_pack_has_is_a_warning(codes):
    assert codes(f="function library:f\nfunction #library:g\nfunction t:g") == ["other-pack", "other-pack", "missing"]


def test_a_comment_silences_one_code_on_the_next_line(findings):
    found = findings(f="# mgc: ignore[missing]\nfunction t:a\nfunction t:b\n# mgc: ignore[missing]\nsya")
    assert [(finding.span.line, finding.code) for finding in found] == [(3, "missing"), (5, "syntax")]


def test_a_pack_that_raises_the_block_limit_may_fill_up_to_it(findings):
    found = findings(f="fill 0 0 0 99 9 99 air\nfill 0 0 0 99 10 99 air", g="gamerule max_block_modifications 100000")
    assert [(finding.span.line, finding.message) for finding in found] == [
        (2, "this covers 110000 blocks, and the game allows 100000")
    ]


def test_a_packs_own_assets_may_add_a_sound(codes):
    assert codes({"assets/minecraft/sounds.json": {"gong": {}}}, f="playsound gong\nplaysound gongs") == ["suspect"]


def test_warnings_do_not_hide_an_error_further_down(findings):
    found = findings(f='tellraw @a {text:"",a:1}\n' * 150 + "sya")
    assert [finding.span.line for finding in found if finding.severity == "error"] == [151]
