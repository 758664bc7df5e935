"""Brings data from an older release to the oldest that we support, with nucleation's port of the game's data fixers."""

import base64
import gzip
import importlib.util
import io
import json
import subprocess
import sys
from pathlib import Path

from mgc.maps import binary, binary_reader
from mgc.maps.drafts import plain
from mgc.maps.errors import MapError
from mgc.maps.model import BlockState
from mgc.maps.old_text import unflatten
from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound
from mgc.minecraft.releases.versions import VERSIONS

FLATTENED = 1519
"""The data version of 1.13."""
OLDEST = min(VERSIONS.values())
_TEXT_AS_NBT = 4290
_ROW, _MOST_SECONDS = 256, 120
_INSTALL = (
    "Install mgc with its extra, as `minigame-compiler[maps]`, or run `pip install nucleation`. "
    "With `uv tool install`, add `--with nucleation`."
)


def upgrade(
    states: list[BlockState], block_data: list[Compound], entities: list[Compound], saved_by: int
) -> list[BlockState]:
    """Gives the new states, and changes the data in place. Each compound must have its `id`."""
    if importlib.util.find_spec("nucleation") is None:
        raise MapError(f"it is from a release before {OLDEST}, and upgrading it needs the package nucleation", _INSTALL)
    carrier = binary.write(_schematic(block_data, entities, saved_by), java=False)
    data = base64.b64encode(gzip.compress(carrier, compresslevel=1)).decode()
    asked = json.dumps({"states": states, "data": data, "from": saved_by, "to": OLDEST.data_version})
    command = [sys.executable, "-P", str(Path(__file__).with_name("converter.py"))]
    try:
        done = subprocess.run(command, input=asked.encode(), capture_output=True, timeout=_MOST_SECONDS, check=True)
    except subprocess.SubprocessError as error:
        said = (getattr(error, "stderr", None) or b"it stopped").decode(errors="replace").strip().rpartition("\n")[2]
        raise MapError(f"nucleation cannot upgrade its data from data version {saved_by} ({said})") from None
    answer = json.loads(done.stdout)
    found = binary_reader.read(io.BytesIO(base64.b64decode(answer["data"])))["Schematic"]
    in_order = sorted(found["BlockEntities"], key=lambda entry: entry["Pos"][::-1])
    for old, new in zip([*block_data, *entities], [*in_order, *found["Entities"]], strict=True):
        added = {"Pos", "Id"} | ({"Motion", "Rotation"} - old.keys())
        old.clear()
        old |= {key: plain(value) for key, value in new.items() if key not in added} | {"id": new["Id"]}
        if saved_by < _TEXT_AS_NBT:
            unflatten(old)
    return [BlockState.parse(state) for state in answer["states"]]


def _schematic(block_data: list[Compound], entities: list[Compound], saved_by: int) -> Compound:
    """A floor of stone that carries the data."""
    rows = len(block_data) // _ROW + 1
    return {
        "Version": 2,
        "DataVersion": saved_by,
        "Width": nbt.Short(_ROW),
        "Height": nbt.Short(1),
        "Length": nbt.Short(rows),
        "Palette": {"minecraft:air": 0, "minecraft:stone": 1},
        "BlockData": nbt.ByteArray([1] * _ROW * rows),
        "BlockEntities": [
            {"Id": data["id"], "Pos": nbt.IntArray([number % _ROW, 0, number // _ROW]), "Data": data}
            for number, data in enumerate(block_data)
        ],
        "Entities": [{"Id": data["id"], "Pos": [0.5, 0.5, 0.5], "Data": data} for data in entities],
    }
