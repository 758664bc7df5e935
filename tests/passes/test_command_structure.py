"""A command is read once, and later stages ask its structure."""

import ast
from pathlib import Path

import pytest

import mgc
from mgc.ir.command_reader import read_command, read_options
from mgc.ir.expressions import Var
from mgc.ir.holes import Hole, Use
from mgc.ir.selectors import Advancements, ScoreRanges, Selector, Setting

WHO, SCORE, DATA, NUMBER = (Hole(use, Var()) for use in (Use.PLAYER, Use.SCORE, Use.READ, Use.NUMBER))


def read(*parts, context=()):
    return read_command(parts, context)[0]


def pieces(command):
    fillings = [f"<{number}>" for number in range(command.hole_count)]
    return [*(clause.spelled(fillings) for clause in command.clauses), command.spelled(fillings)]


@pytest.mark.parametrize(
    "clause",
    [
        'as @e[name="a run b",nbt={Tags:["x] y"]}]',
        "positioned as @p",
        "positioned ~ ~1 ~",
        "positioned over motion_blocking",
        "rotated 0 0",
        "facing entity @s eyes",
        "if score run as matches 1..",
        "unless score if run <= as at",
        "if block ~ ~ ~ chest[facing=north]{Lock: 'it\\'s run'}",
        "if blocks 0 0 0 1 1 1 2 2 2 all",
        "if data block 0 0 0 Items",
        "if data entity @s run",
        "if items entity @s weapon *",
        "if items block 0 0 0 container.0 *",
        "store result score run run",
        "store success storage a:b run byte 1",
        "store result block 0 0 0 x int 1",
        "store result bossbar a:b max",
    ],
)
def test_a_clause_ends_where_the_game_ends_it(clause):
    assert pieces(read(f"execute {clause} at @s run say it's  run")) == [clause, "at @s", "say it's  run"]


def test_a_hole_counts_for_as_many_words_as_it_becomes():
    context = ("if score ", SCORE, " = ", SCORE, " store result ", DATA, "[0] int 1 as ", WHO)
    command = read("execute if entity @s[level=", NUMBER, "..]", context=context)
    assert pieces(command) == [
        "if score <0> = <1>",
        "store result <2>[0] int 1",
        "as <3>",
        "if entity @s[level=<4>..]",
        "",
    ]
    assert command.ends_in_a_test


def test_an_unknown_clause_is_kept_and_may_do_anything():
    command = read("execute at @s if newer 1 run kill ", WHO)
    assert pieces(command) == ["at @s", "if newer 1 run kill <0>", ""]
    assert command.clauses[1].changes_executor and command.clauses[1].forks([]) and command.may_not_run


def test_chat_stays_as_it_is_written():
    assert pieces(read("say @x[a = b, c = d]")) == ["say @x[a = b, c = d]"]


def test_options_have_types():
    assert read_options(
        "tag=!a,team=", "scores={x=1..,y=2}", "advancements={a:b=true}", "advancements={a={b=true}}"
    ) == (
        Setting("tag", "a", negated=True),
        Setting("team", ""),
        ScoreRanges((("x", "1.."), ("y", "2"))),
        Advancements((("a:b", True),)),
        Setting("advancements", "{a={b=true}}"),
    )


@pytest.mark.parametrize(
    ("clause", "forks"),
    [
        ("as @a", True),
        ("as @a[limit=1]", False),
        ("as @a[limit=10]", True),
        ('as @e[name="a b",limit=1]', False),
        ("at @p", False),
        ("at @p[limit=2]", True),
        ("rotated as @e", True),
        ("facing entity @e eyes", True),
        ("facing 0 0 0", False),
        ("if entity @a", False),
        ("on passengers", True),
        ("on vehicle", False),
    ],
)
def test_which_clauses_fork(clause, forks):
    assert read("say", context=(clause,)).clauses[0].forks([]) is forks


def test_a_clause_forks_by_what_fills_its_hole():
    (clause,) = read("say", context=("as ", WHO)).clauses
    assert [clause.forks([Selector(base)]) for base in ("@a", "@s")] == [True, False]


@pytest.mark.parametrize(
    ("before", "after", "takes"),
    [
        ("tp ", " 0 0 0", True),
        ("gamemode adventure ", "", True),
        ("item replace entity ", " weapon with air", True),
        ("tp ", "", False),
        ("tp ", " @s", False),
        ("tp 0 0 0 facing entity ", "", False),
        ("item replace block 0 0 0 container.0 from entity ", " weapon", False),
        ("damage ", " 1", False),
    ],
)
def test_only_a_target_can_be_a_whole_group(before, after, takes):
    assert read(before, WHO, after).can_take_a_group(of_players=True) is takes


_MATCHING = {"startswith", "endswith", "removeprefix", "removesuffix", "replace", "find", "rfind"}
_MATCHING |= {"split", "rsplit", "partition", "rpartition"}
_LITERAL_PIECES = {"words", "pieces"}
_WORK_ON_OTHER_TEXT = {
    "ir/command_reader.py": "is the one reader",
    "ir/expressions.py": "marks where the number of an arena goes",
    "ir/naming.py": "makes names legal",
    "backend/names.py": "makes names legal",
    "backend/linking/instances.py": "fills in the number of an arena",
    "backend/linking/text.py": "writes the comments of a file",
    "backend/runtime/fingerprint.py": "leaves line numbers out of a checksum",
    "backend/command_blocks/board.py": "wraps the text of signs",
}
_DEFINE_THE_STRUCTURE = ("ir/commands.py", "ir/words.py")


def _is_a_name(node):
    return any(word in ast.unparse(node) for word in ("name", "path", "holder"))


def text_matching(source, *, may_read_words=False):
    """The lines that take text apart, other than the name of a function or a score."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(modules) if any(module.name in ("re", "fnmatch") for module in modules):
                yield node.lineno
            case ast.ImportFrom("re" | "fnmatch"):
                yield node.lineno
            case ast.Call(ast.Attribute(text, method)) if method in _MATCHING and not _is_a_name(text):
                yield node.lineno
            case ast.Compare(ast.Constant(str()) | ast.JoinedStr(), [ast.In() | ast.NotIn()], [text]):
                if not may_read_words and ast.unparse(text) != "relation":
                    yield node.lineno
            case ast.Attribute(_, name) if name in _LITERAL_PIECES and not may_read_words:
                yield node.lineno


def test_no_pass_or_back_end_matches_the_text_of_a_command():
    root, found = Path(mgc.__file__).parent, []
    for path in (path for stage in ("ir", "passes", "backend") for path in (root / stage).rglob("*.py")):
        if (name := path.relative_to(root).as_posix()) not in _WORK_ON_OTHER_TEXT:
            lines = text_matching(path.read_text("utf-8"), may_read_words=name in _DEFINE_THE_STRUCTURE)
            found += [f"{name}:{line}" for line in lines]
    assert not found, "Add the fact to `Command`, `Clause` or `Selector`, and ask that."


@pytest.mark.parametrize(
    "source", ["import re", "line.command.startswith('tp')", "' entity ' in str(line)", "run.command.words[1]"]
)
def test_matching_is_found(source):
    assert list(text_matching(source)) == [1]


def test_nothing_gets_round_the_freezing_of_the_ir():
    """mypy finds any plain assignment to a frozen field."""
    root = Path(mgc.__file__).parent
    paths = (path for stage in ("frontend", "ir", "passes", "backend") for path in (root / stage).rglob("*.py"))
    found = [path.name for path in paths if "object.__setattr__(" in path.read_text("utf-8")]
    assert found == ["heap_pieces.py"], "that one fills in a frozen record of the author's"
