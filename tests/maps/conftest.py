import pytest

from mgc.maps.reading import read_map
from mgc.minecraft.releases.versions import LATEST
from support.map_files import zipped


@pytest.fixture
def read(tmp_path):
    """Reads the bytes of a file, or its root compound."""

    def read(contents, version=LATEST, name="island.nbt", **how):
        (tmp_path / name).write_bytes(contents if isinstance(contents, bytes) else zipped(contents))
        return read_map(tmp_path / name, version, **how)

    return read
