import pytest

from support.uhc import QUICK, Uhc


@pytest.fixture
def server(build_game, start_server):
    return start_server(build_game("uhc", **QUICK))


@pytest.fixture
def uhc(server):
    return Uhc(server)


@pytest.fixture
def ref(uhc):
    """A controller without op."""
    return uhc.connect("Ref")[0]
