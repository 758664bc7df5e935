import random
from pathlib import Path

import pytest

from mgc.minecraft.commands.parser import CommandParser
from mgc.minecraft.commands.syntax import CommandError
from mgc.minecraft.releases.versions import VERSIONS
from mgc.project.build import build

HERE = Path(__file__).parent


def outcome(parse, line):
    try:
        return parse(line)
    except CommandError as error:
        return str(error), error.start, error.end


def mutated(line, generator, vocabulary):
    words = line.split(" ")
    at = generator.randrange(len(words))
    words[at : at + generator.choice((0, 1, 1, 99))] = generator.choice(([], [""], [generator.choice(vocabulary)]))
    return " ".join(words)


@pytest.mark.parametrize("release", ["26.3"])
def test_the_quick_reader_agrees_with_mecha_on_good_and_damaged_lines(release):
    files = build(HERE.parents[1] / "benchmarks/kernels/kernels.py").files
    texts = [data.decode() for name, data in files.items() if name.endswith(".mcfunction")]
    texts.append((HERE / "valid_commands.txt").read_text("utf-8"))
    lines = sorted({line for text in texts for line in text.splitlines() if line[:1].isalpha()})
    generator, vocabulary = random.Random(0), sorted({word for line in lines for word in line.split()})
    parser = CommandParser(VERSIONS[release])
    for line in (*lines, *(mutated(line, generator, vocabulary) for line in lines)):
        expected = outcome(parser.parse_with_mecha, line)
        assert outcome(parser.parse_syntax, line) == expected, line
    assert sum(parser._fast_path.read(line)[1] == len(line) for line in lines) > len(lines) / 2


def test_a_fault_after_many_subcommands_is_found_as_after_one():
    """If each subcommand doubled the work, this would never end."""
    parse, clause = CommandParser(VERSIONS["26.3"]).parse, "if score #a b matches 1 "
    message, start, end = outcome(parse, f"execute {clause}run sya hi")
    further = 39 * len(clause)
    assert outcome(parse, f"execute {clause * 40}run sya hi") == (message, start + further, end + further)
