"""Reads an `assets/` folder, leaving out what is no part of a resource pack and refusing what the game cannot load."""

import io
import json
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mgc.base.diagnostics import Diagnostic, InputError, Span, misspelt
from mgc.base.text_files import decoded
from mgc.minecraft.packs import parse_json

LARGEST_TEXT = 4 * 2**20
LARGEST_FILE = 32 * 2**20
LARGEST_FOLDER = 240 * 2**20
"""The client downloads at most 250 MiB, and the zip also holds the translations and its own index."""
MOST_FILES = 20_000
DEEPEST = 32
LONGEST_SIDE = 8192

_KINDS = (
    *("atlases", "blockstates", "equipment", "font", "items", "lang", "models", "particles", "post_effect"),
    *("shaders", "sounds", "texts", "textures", "waypoint_style"),
)
_BESIDE_THE_KINDS = ("sounds.json", "gpu_warnlist.json", "regional_compliancies.json")
_JSON = (".json", ".mcmeta")
_TEXT = (*_JSON, ".txt", ".fsh", ".vsh", ".glsl", ".properties")
_FONTS = (".ttf", ".otf", ".zip")
_CLUTTER = ("__MACOSX", "__pycache__")
_VALID_NAME = re.compile(r"[a-z0-9_./-]+")
_SIGNATURES = {
    rb"ID3|\xff[\xe2-\xfb]": "an MP3 file",
    rb"RIFF....WAVE": "a WAV file",
    rb"fLaC": "a FLAC file",
    rb"....ftyp": "an MP4 file",
    rb"OggS.{24}OpusHead": "Ogg Opus",
    rb"\xff\xd8\xff": "a JPEG picture",
    rb"GIF8": "a GIF picture",
    rb"RIFF....WEBP": "a WebP picture",
    rb"version https://git-lfs": "a Git LFS pointer",
    rb"\Z": "empty",
}
_VORBIS = re.compile(rb"OggS.{24}\x01vorbis", re.DOTALL)


@dataclass
class Folder:
    """Every name is a path below `assets/`, such as `demo/sounds.json`."""

    root: Path
    files: dict[str, bytes] = field(default_factory=dict)
    """Text is UTF-8 with plain line ends, however it was saved."""
    parsed: dict[str, Any] = field(default_factory=dict)
    """The JSON files that are valid."""
    translations: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)

    def report(self, name: str, message: str, hint: str = "", *, is_error: bool = True) -> None:
        text = f"{self.root / name}: {message}"
        self.problems.append(Diagnostic(text, None, hint, severity="error" if is_error else "warning"))


def read(root: Path) -> Folder:
    folder = Folder(root)
    try:
        # All sizes are known before the first file is read, so that too much is refused at once.
        for name in _chosen(folder):
            try:
                _read_file(folder, name)
            except InputError as error:
                folder.files[name] = b""  # What names it is not at fault too.
                folder.problems += error.diagnostics
    except OSError as error:
        raise InputError(Diagnostic(f"{error.filename} cannot be read: {error.strerror}")) from None
    return folder


def _walk(folder: Folder) -> Iterator[tuple[str, int]]:
    """Each file with its size. A link is followed if it stays in the game's folder, as the pack is for the public."""
    allowed = (folder.root.parent.resolve(), folder.root.resolve())
    pending: list[tuple[str, tuple[Path, ...]]] = [("", (allowed[1],))]
    count = 0
    for prefix, above in pending:
        with os.scandir(folder.root / prefix) as entries:
            for entry in entries:
                if entry.name.startswith(".") or entry.name in _CLUTTER:
                    continue
                name, count = prefix + entry.name, count + 1
                if count > MOST_FILES or len(above) > DEEPEST:
                    limits = f"{MOST_FILES} files and folders, or is nested more than {DEEPEST} deep"
                    raise InputError(Diagnostic(f"{folder.root} has more than {limits}, the most that mgc reads"))
                real = Path(entry.path).resolve() if entry.is_symlink() else above[-1] / entry.name
                if entry.is_symlink() and not real.exists():
                    folder.report(name, "this link leads nowhere", "Mend it, or remove it.")
                elif entry.is_symlink() and not any(map(real.is_relative_to, allowed)):
                    folder.report(name, "this link leads out of the game's folder", "Copy what it names here.")
                elif entry.is_symlink() and any(outer.is_relative_to(real) for outer in above):
                    folder.report(name, "this link leads to a folder that holds it", "Remove it.")
                elif entry.is_dir():
                    pending.append((f"{name}/", (*above, real)))
                elif entry.is_file():
                    yield name, entry.stat().st_size


def _chosen(folder: Folder) -> list[str]:
    chosen: list[str] = []
    total, misplaced = 0, {}
    found = sorted(_walk(folder))
    # A game may also keep maps or screenshots here, and those are not for publishing.
    namespaces = {name.partition("/")[0] for name, _ in found if _is_in_place(name.lower())}
    for name, size in found:
        parts, suffix = name.lower().split("/"), Path(name).suffix.lower()
        is_translation = suffix == ".toml" and parts[-2:-1] == ["lang"]
        is_font = suffix in _FONTS and "font" in parts
        if not (suffix in (*_TEXT, ".png", ".ogg") or is_font or is_translation):
            folder.left_out.append(name)
        elif fault := _misplacement(name):
            misplaced[fault[0]] = fault[1:]
        elif name.partition("/")[0] not in namespaces or (len(parts) < 3 and not _is_in_place(name.lower())):
            folder.left_out.append(name)
        elif not is_translation and not _VALID_NAME.fullmatch(name):
            message = "Minecraft skips a file unless its path has only a-z, 0-9, `_`, `-` and `.`"
            folder.report(name, message, f"Rename it to {_respelled(name)}.")
        elif size > (limit := LARGEST_TEXT if suffix in _TEXT or is_translation else LARGEST_FILE):
            raise _too_large(folder.root / name, limit)
        elif (total := total + size) > LARGEST_FOLDER:
            raise _too_large(folder.root, LARGEST_FOLDER)
        else:
            (folder.translations if is_translation else chosen).append(name)
    for name, (message, hint) in misplaced.items():
        folder.report(name, message, hint, is_error=False)
    return chosen


def _too_large(path: Path, limit: int) -> InputError:
    return InputError(Diagnostic(f"{path} is larger than {limit >> 20} MiB, which is the limit for a resource pack"))


def _is_in_place(name: str) -> bool:
    _, *rest = name.split("/")
    return bool(rest) and rest[0] in (_KINDS if len(rest) > 1 else _BESIDE_THE_KINDS)


def _misplacement(name: str) -> tuple[str, str, str] | None:
    """The file or folder that stands where the game does not look, a message and a hint."""
    first, *rest = name.split("/")
    is_in_place = _is_in_place(name)
    skipped = "Minecraft does not look here, so this is left out"
    if first.lower() in (*_KINDS, "sounds.json") and not is_in_place:
        return first, skipped, f"Move it to assets/<namespace>/{first}, with the game's name as the namespace."
    if first == "assets" and not is_in_place:
        return first, skipped, "Move what it holds one folder up."
    known = _KINDS if len(rest) > 1 else _BESIDE_THE_KINDS
    if rest and rest[0].lower() not in known and (hint := misspelt(rest[0], known)):
        return f"{first}/{rest[0]}", skipped, hint
    return None


def _respelled(name: str) -> str:
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", name.lower()) if not unicodedata.combining(c))
    return re.sub(r"[^a-z0-9_./-]+", "_", unaccented)


def _read_file(folder: Folder, name: str) -> None:
    path = folder.root / name
    if name.endswith(_TEXT):
        text = decoded(path.read_bytes(), path)
        folder.files[name] = text.encode()
        if name.endswith(_JSON):
            folder.parsed[name] = _parsed(path, text, folder.files[name])
        return
    folder.files[name] = data = path.read_bytes()
    if name.endswith(".ogg") and not _VORBIS.match(data):
        hint = "Export it as Ogg Vorbis, as `ffmpeg -i in.mp3 -c:a libvorbis out.ogg` does. A new name is not enough."
        folder.report(name, f"this is {_really(data)}not Ogg Vorbis, the only sound that Minecraft plays", hint)
    if name.endswith(".png") and (fault := _fault_in_picture(data)):
        folder.report(name, fault, f"Export it as a PNG picture of at most {LONGEST_SIDE} pixels a side.")


def _parsed(path: Path, text: str, data: bytes) -> Any:
    try:
        return parse_json(data)
    except json.JSONDecodeError as error:
        span = Span(str(path), error.lineno, error.colno - 1, error.colno, text.split("\n")[error.lineno - 1])
        hint = "JSON has straight double quotes, no comments, and commas only between entries."
        raise InputError(Diagnostic(f"this is not JSON: {error.msg}", span, hint)) from None
    except ValueError as error:
        raise InputError(Diagnostic(f"this cannot be read as JSON: {error}", Span(str(path), 1))) from None


def _really(data: bytes) -> str:
    return next((f"{kind}, and " for start, kind in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), "")


def _fault_in_picture(data: bytes) -> str | None:
    from PIL import PngImagePlugin

    if not data.startswith(b"\x89PNG"):
        return f"this is {_really(data)}not a PNG picture"
    try:
        picture = PngImagePlugin.PngImageFile(io.BytesIO(data))
        picture.verify()
    except OSError, SyntaxError, ValueError, IndexError:
        return "this picture is damaged or cut short"
    return f"this picture has {picture.width} by {picture.height} pixels" if max(picture.size) > LONGEST_SIDE else None
