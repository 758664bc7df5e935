from pathlib import Path

import pytest

from support.arenas import Arenas

GAMES = Path(__file__).parent / "games"


@pytest.fixture
def duel_pack(build_game):
    return build_game(GAMES / "duel.py")


@pytest.fixture
def later_pack(build_game):
    return build_game(GAMES / "duel_2.py", arenas=2)


@pytest.fixture
def rival_pack(build_game):
    """The same game under another name, which wants a game rule the other way."""
    return build_game(GAMES / "duel.py", namespace="rival", keep_inventory=False, arenas=1)


@pytest.fixture
def duel(duel_pack, start_server):
    return Arenas(start_server(duel_pack), "duel")


@pytest.fixture
def server(duel):
    return duel.server
