"""A pack's record of what the build wrote, from which a later build tells its own files and hand edits to them."""

import json
import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError

MANIFEST = "mgc-files.json"

type Checksums = Mapping[str, str | None]
"""By file. The first release listed only names, which reads as None."""


def checksum(data: bytes) -> str:
    """It ignores line endings, which git and FTP clients change."""
    plain = re.sub(rb"\r+\n?", b"\n", data) if b"\r" in data else data
    return f"{zlib.crc32(plain):08x}"


def checksums_of(files: Mapping[str, bytes]) -> dict[str, str | None]:
    return {name: checksum(data) for name, data in files.items()}


def manifest_of(checksums: Checksums) -> bytes:
    return json.dumps(checksums, indent=0, sort_keys=True).encode() + b"\n"


def recorded(manifest: bytes, pack: Path) -> Checksums:
    """With the manifest's own checksum as a build would have left it, since it too can be edited."""
    try:
        found, _ = json.JSONDecoder().raw_decode(manifest.decode(json.detect_encoding(manifest)))
    except ValueError, RecursionError:
        found = None
    if isinstance(found, list) and all(isinstance(name, str) for name in found):
        return dict.fromkeys([*found, MANIFEST])
    if isinstance(found, dict) and all(isinstance(value, str) for value in found.values()):
        return found | {MANIFEST: checksum(manifest_of(found))}
    message = f"{pack / MANIFEST} is damaged, so mgc cannot tell its own files from yours"
    raise InputError(Diagnostic(message, hint="Restore that file, or move the pack away."))
