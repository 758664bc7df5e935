"""A program of its own, so that a crash in nucleation's native code ends only this process.

It reads and writes JSON: block states as text, and all other data as a Sponge schematic.
"""

import base64
import json
import sys

import nucleation

_COUNTS = (
    *("input_bytes", "decompressed_bytes", "dimension", "volume", "regions", "palette_entries", "entities"),
    *("block_entities", "nbt_depth", "nbt_string_bytes", "nbt_collection_items", "nbt_nodes"),
)


def main() -> None:
    asked = json.load(sys.stdin)
    limits = {f"max_{name}": 1 << 28 for name in _COUNTS}  # Ours have been applied, and its own depth is lower.
    data = nucleation.Schematic.from_data_bounded(base64.b64decode(asked["data"]), json.dumps(limits))
    blocks = nucleation.Schematic.create("palette")
    for x, (name, properties) in enumerate(asked["states"]):
        blocks.set_block_with_properties(x, 0, 0, name, json.dumps(dict(properties)))
    for schematic in (data, blocks):
        schematic.convert_to_data_version(asked["to"], asked["from"])
    states = [blocks.get_block_string(x, 0, 0) for x in range(len(asked["states"]))]
    json.dump({"states": states, "data": data.save_as_b64("schematic", "v2", "")}, sys.stdout)


if __name__ == "__main__":
    main()
