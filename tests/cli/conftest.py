import pytest
from click.testing import CliRunner

from mgc.cli import main


@pytest.fixture
def invoke():
    return lambda *arguments, **options: CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


@pytest.fixture
def project(tmp_path, monkeypatch, write_game):
    """A small game in the current folder. Its function `values` tells how it was configured."""
    monkeypatch.chdir(tmp_path)
    write_game("""
        class Mode(enum.Enum):
            CALM = 0
            WILD = 1

        class Rules(State):
            grace: int = setting(20, min=5, max=3600, doc="Seconds before the start")
            delay: int = setting(30, doc="Minutes until the border moves")
            mode: Mode = setting(Mode.CALM)

        rules, WORD, LIVES = Rules(), option("word", "hi", doc="A <b> | greeting"), option("lives", 3)

        @game.function
        def values() -> None:
            "Tells how the game is set up."
            players().tell(t"{rules.grace} {rules.delay} {rules.mode} {WORD} {LIVES}")
    """)
    return tmp_path
