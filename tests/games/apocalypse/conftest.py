import pytest

from support.apocalypse import Wasteland


@pytest.fixture
def unstarted(build_game, start_server):
    return Wasteland(start_server(build_game("apocalypse")))


@pytest.fixture
def land(unstarted):
    """A running world with no natural sites, where players stay where they join and do not heal."""
    unstarted.set(crater_chance=0, shelter_chance=0, random_spawning=False)
    unstarted.run("gamerule natural_health_regeneration false")
    return unstarted.start()
