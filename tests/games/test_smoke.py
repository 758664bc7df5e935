"""Each bundled game's PackTest files, which can also run on a real server that has the mod."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from mgc.cli import main
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases.versions import VERSIONS
from mgc.sim.packtest import run_test

FOLDERS = sorted((Path(__file__).parents[2] / "packs").glob("*/packtest"))


def mgc(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_the_smoke_test_passes(folder, build_game, minecraft_version):
    game, tests = folder.parent.name, sorted(folder.glob("*.mcfunction"))
    files = build_game(game) | {f"data/{game}/test/{test.name}": test.read_bytes() for test in tests}
    verdicts = [run_test([Pack(game, files)], f"{game}:{test.stem}", VERSIONS[minecraft_version]) for test in tests]
    assert {verdict.problem for verdict in verdicts} == {""}
    manual = files["README.md"].decode()
    assert [row for row in manual.splitlines() if row.endswith("|  |")] == [], "the pack's manual explains every row"


def test_only_a_build_with_tests_holds_them(write_game, tmp_path):
    (tmp_path / "packtest").mkdir()
    (tmp_path / "packtest/it.mcfunction").write_bytes(b"# @dummy\r\nassert entity @s\r\n")
    source, built = write_game(""), tmp_path / "dist/demo/data/demo/test/it.mcfunction"
    mgc("build", source, "--with-tests", "--out", tmp_path / "dist")
    assert built.read_bytes() == b"# @dummy\nassert entity @s\n"
    mgc("build", source, "--out", tmp_path / "dist")
    assert not built.exists()
