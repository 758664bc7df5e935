"""Importing is a fifth of a small build, so what few games need has to stay out of it."""

import subprocess
import sys

ONLY_WHEN_NEEDED = (
    *("mgc.kit", "mgc.sim", "mgc.check", "mgc.bots", "mgc.profiler", "mgc.maps.reading"),
    *("beet", "mecha", "numpy", "nucleation", "nbtlib", "PIL", "rich", "watchfiles", "pytest"),
)
BUILD = "import sys; from mgc.cli import main; main(['build'], standalone_mode=False); print(*sys.modules)"


def test_building_a_plain_game_imports_no_kit_simulator_or_heavy_library(tmp_path):
    (tmp_path / "game.py").write_text(
        "from mgc import Game, players\ngame = Game('demo')\n"
        "@game.function\ndef greet() -> None:\n    players().tell('Hello')\n"
    )
    done = subprocess.run([sys.executable, "-c", BUILD], cwd=tmp_path, check=True, capture_output=True, text=True)
    imported = done.stdout.split()
    assert "mgc.backend" in imported
    assert [name for name in ONLY_WHEN_NEEDED if name in imported] == []
