import pytest
from click.testing import CliRunner

from mgc.cli import main
from support.assets import small_pack, write_files


@pytest.fixture
def invoke():
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture
def assets(tmp_path, monkeypatch):
    """Changes the files of a small `assets` folder, in the current one."""
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path / "assets", small_pack())
    return lambda files: write_files(tmp_path / "assets", files)
