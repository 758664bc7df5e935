"""The PackTest files that `real_server.py` runs on a real server, here on the simulator's likeness of it."""

import json
from pathlib import Path

import pytest
import real_server
from click.testing import CliRunner

from mgc.cli import main
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases.versions import VERSIONS
from mgc.sim.packtest import run_test

FOLDERS = sorted((Path(__file__).parents[2] / "packs").glob("*/packtest"))
MECHANISMS = Path(__file__).parents[1] / "mechanisms"


def mgc(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_the_smoke_test_passes(folder, build_game, minecraft_version):
    game, tests = folder.parent.name, sorted(folder.glob("*.mcfunction"))
    files = build_game(game) | {f"data/{game}/test/{test.name}": test.read_bytes() for test in tests}
    packs, version = [Pack(game, files)], VERSIONS[minecraft_version]
    verdicts = [run_test(packs, f"{game}:{test.stem}", version, as_ward=True) for test in tests]
    assert {(verdict.problem, verdict.warnings) for verdict in verdicts} == {("", ())}
    manual = files["README.md"].decode()
    assert [row for row in manual.splitlines() if row.endswith("|  |")] == [], "the pack's manual explains every row"


def test_the_simulator_agrees_with_what_a_real_server_is_asked(tmp_path, minecraft_version):
    mgc("build", MECHANISMS, "--with-tests", "--zip", "--minecraft", minecraft_version, "--out", tmp_path)
    report = mgc("test", "--ward", "--minecraft", minecraft_version, tmp_path / "mechanisms.zip")
    assert report.endswith(f"\n{len(list(MECHANISMS.glob('packtest/*')))} passed, 0 failed\n")


def test_only_a_build_with_tests_holds_them(write_game, tmp_path):
    (tmp_path / "packtest").mkdir()
    (tmp_path / "packtest/it.mcfunction").write_bytes(b"# @dummy\r\nassert entity @s\r\n")
    source, built = write_game(""), tmp_path / "dist/demo/data/demo/test/it.mcfunction"
    mgc("build", source, "--with-tests", "--out", tmp_path / "dist")
    assert built.read_bytes() == b"# @dummy\nassert entity @s\n"
    mgc("build", source, "--out", tmp_path / "dist")
    assert not built.exists()


def test_the_workflow_offers_the_releases_that_the_script_takes():
    workflow = (Path(__file__).parents[2] / ".github/workflows/real-server.yml").read_text()
    assert f"options: {json.dumps(list(real_server.RELEASES))}" in workflow
    assert set(real_server.RELEASES.values()) <= set(VERSIONS)
