import pytest

from mgc.base import bundled

WITH_BOTS = [name for name, entry in bundled.games().items() if (entry.parent / "bots.py").is_file()]


@pytest.mark.parametrize("game", WITH_BOTS)
def test_a_bundled_game_holds_up_under_chaos(game, run_chaos):
    run_chaos(game, seeds=1)
