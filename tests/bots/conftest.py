import textwrap

import pytest

from support.games import PRELUDE


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """Writes a game and its script into a new folder."""

    def write(game, bots=None):
        folder = tmp_path_factory.mktemp("game")
        (folder / "game.py").write_text(PRELUDE + textwrap.dedent(game), encoding="utf-8")
        if bots is not None:
            (folder / "bots.py").write_text("from mgc.bots import *\n" + textwrap.dedent(bots), encoding="utf-8")
        return folder

    return write
