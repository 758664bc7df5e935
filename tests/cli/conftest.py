import pytest
from click.testing import CliRunner

from mgc.cli import main


@pytest.fixture
def invoke():
    return lambda *arguments, **options: CliRunner().invoke(main, arguments, catch_exceptions=False, **options)
