"""Each bundled game's PackTest files, which can also run on a real server that has the mod."""

import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from mgc.cli import main

FOLDERS = sorted((Path(__file__).parents[2] / "packs").glob("*/packtest"))


def mgc(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_the_smoke_test_passes(folder, minecraft_version, tmp_path):
    mgc("build", folder.parent, "--with-tests", "--zip", "--minecraft", minecraft_version, "--out", tmp_path)
    report = mgc("test", *tmp_path.glob("*.zip"), "--minecraft", minecraft_version)
    assert report.splitlines()[-1] == f"{len(list(folder.glob('*.mcfunction')))} passed, 0 failed"
    manual = zipfile.Path(*tmp_path.glob("*.zip"), "README.md").read_text("utf-8")
    assert [row for row in manual.splitlines() if row.endswith("|  |")] == [], "the pack's manual explains every row"


def test_only_a_build_with_tests_holds_them(write_game, tmp_path):
    (tmp_path / "packtest").mkdir()
    (tmp_path / "packtest/it.mcfunction").write_bytes(b"# @dummy\r\nassert entity @s\r\n")
    source, built = write_game(""), tmp_path / "dist/demo/data/demo/test/it.mcfunction"
    mgc("build", source, "--with-tests", "--out", tmp_path / "dist")
    assert built.read_bytes() == b"# @dummy\nassert entity @s\n"
    mgc("build", source, "--out", tmp_path / "dist")
    assert not built.exists()
