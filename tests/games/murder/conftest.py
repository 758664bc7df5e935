import pytest

from support.murder import QUICK, USUAL, Mystery


@pytest.fixture
def idle(build_game, start_server):
    """The pack with short waits, loaded and not yet set up."""
    return Mystery(start_server(build_game("murder", **QUICK)))


@pytest.fixture
def game(idle):
    """Five players, just able to move."""
    return idle.begin()


@pytest.fixture
def server(idle):
    return idle.server


@pytest.fixture
def usual(build_game, start_server):
    """For the tests of how long things take."""
    return Mystery(start_server(build_game("murder", **USUAL)))
