"""Writes the mean colour of each block's texture, as nucleation has it, for pictures of maps."""

import json
from pathlib import Path

import nucleation

OUTPUT = Path(__file__).parents[1] / "mgc" / "minecraft" / "data" / "colours.json"


def colours() -> dict[str, str]:
    blocks = (json.loads(nucleation.Blocks.get_json(name)) for name in json.loads(nucleation.Blocks.ids_json()))
    return {block["id"].removeprefix("minecraft:"): bytes(block["color"]).hex() for block in blocks if block["color"]}


if __name__ == "__main__":
    OUTPUT.write_text(json.dumps(colours(), indent=0, sort_keys=True) + "\n", encoding="utf-8", newline="\n")
