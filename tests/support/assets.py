"""Makes the files of a resource pack."""

import io
import json
import struct

from PIL import Image


def png(size=(16, 16), kind="PNG"):
    Image.new("RGB", size, "gold").save(data := io.BytesIO(), kind)
    return data.getvalue()


def ogg(codec=b"\x01vorbis"):
    """The first page of a sound, which is all that a build reads."""
    return b"OggS\0\2" + bytes(20) + b"\1\x1e" + codec + struct.pack("<IBI", 0, 1, 44100) + bytes(14)


def write_files(folder, files):
    """None removes a file."""
    for name, contents in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if contents is None:
            path.unlink()
            continue
        text = contents if isinstance(contents, str | bytes) else json.dumps(contents, indent=1)
        path.write_bytes(text.encode() if isinstance(text, str) else text)


def small_pack(namespace="demo"):
    files = {
        "sounds.json": {"ding": {"sounds": [f"{namespace}:ding"]}},
        "sounds/ding.ogg": ogg(),
        "items/wand.json": {"model": {"type": "model", "model": f"{namespace}:item/wand"}},
        "models/item/wand.json": {"parent": "item/handheld", "textures": {"layer0": f"{namespace}:item/wand"}},
        "textures/item/wand.png": png(),
        "font/runes.json": {
            "providers": [{"type": "bitmap", "file": f"{namespace}:item/wand.png", "ascent": 7, "chars": ["a"]}]
        },
    }
    return {f"{namespace}/{name}": contents for name, contents in files.items()}
