"""Reads a data pack, folder or zip, and works out which of its files a release would use."""

import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.minecraft.nbt import JsonInt, JsonNumber
from mgc.minecraft.releases.versions import LATEST, VERSIONS, Version

MOST_FILES = 200_000
LARGEST_FILE = 32 * 2**20
LARGEST_PACK = 512 * 2**20
MOST_LINES, MOST_LINES_IN_ALL = 200_000, 2_000_000
DEEPEST_JSON = 512
LONGEST_JSON_NUMBER = 300
EXTENSIONS = {"function": ".mcfunction", "test": ".mcfunction", "structure": ".nbt"}
"""By folder. Every other kind of file is `.json`."""
DORMANT = "dormant"
"""The overlay that stops a pack of mgc's on a release that it was not built for."""

type Format = tuple[int, int]
_ANY_MINOR = 2**31 - 1
_JSON_NOISE = re.compile(r'"(?:[^"\\]++|\\.)*+"|[^\[\]{}"]++', re.DOTALL)


@dataclass(frozen=True)
class Pack:
    name: str
    files: Mapping[str, bytes]

    @cached_property
    def metadata(self) -> dict[str, Any]:
        """The contents of pack.mcmeta, or nothing if it is missing or broken."""
        try:
            found = parse_json(self.files.get("pack.mcmeta", b""))
        except ValueError:
            return {}
        return found if isinstance(found, dict) else {}

    @cached_property
    def is_resource_pack(self) -> bool:
        folders = {path.partition("/")[0] for path in self.files}
        return "assets" in folders and "data" not in folders

    def assets(self) -> Iterator[tuple[str, str]]:
        """The sound events and fonts that it adds, each with its registry."""
        for path, data in self.files.items():
            if found := re.fullmatch(r"(?:[^/]+/)?assets/([^/]+)/sounds\.json", path):
                with suppress(ValueError, TypeError):
                    yield from (("sound_event", f"{found[1]}:{event}") for event in parse_json(data))
            elif found := re.fullmatch(r"(?:[^/]+/)?assets/([^/]+)/font/(.+)\.json", path):
                yield "font", f"{found[1]}:{found[2]}"

    def supports(self, version: Version) -> bool:
        return covers(self.metadata.get("pack"), version)

    def overlays(self) -> list[dict[str, Any]]:
        match self.metadata.get("overlays"):
            case {"entries": list() as entries}:
                return [
                    entry for entry in entries if isinstance(entry, dict) and isinstance(entry.get("directory"), str)
                ]
        return []

    def data(self, version: Version) -> dict[str, str]:
        """The file behind each path under `data/`, once the release's overlays are laid over the base."""
        found: dict[str, str] = {}
        for root in ("", *(f"{entry['directory']}/" for entry in self.overlays() if covers(entry, version))):
            prefix = f"{root}data/"
            found |= {path.removeprefix(prefix): path for path in self.files if path.startswith(prefix)}
        return found


def whole_number(value: Any) -> int | None:
    """The game reads 101.1 as 101."""
    return int(value) if isinstance(value, JsonInt | JsonNumber) and abs(value) < 2**31 else None


def parse_format(value: Any, minor: int) -> Format | None:
    numbers = [whole_number(part) for part in (value if isinstance(value, list) else [value])]
    valid = [number for number in numbers if number is not None and number >= 0]
    return (valid[0], [*valid, minor][1]) if valid and len(valid) == len(numbers) else None


def covers(section: Any, version: Version) -> bool:
    if not isinstance(section, dict):
        return False
    low, high = parse_format(section.get("min_format"), 0), parse_format(section.get("max_format"), _ANY_MINOR)
    return low is not None and high is not None and low <= version.pack_format <= high


def choose_release(packs: list[Pack]) -> tuple[Version, str]:
    """The release that packs were most likely made for, and why."""
    packs = [pack for pack in packs if not pack.is_resource_pack]
    covered = [version for version in VERSIONS.values() if all(pack.supports(version) for pack in packs)]
    if not covered:
        return LATEST, "the newest, as the packs cover none that mgc knows"
    for pack in packs:
        # A pack that claims every future release cannot have been tried on them.
        section = pack.metadata["pack"]
        if (parse_format(section["max_format"], 0) or (0, 0))[0] > LATEST.pack_format[0]:
            for version in covered:
                if version.pack_format[0] == whole_number(section.get("pack_format")):
                    return version, f"which the `pack_format` of {pack.name} names"
    return max(covered), "the newest that the packs cover"


def releases_built_for(packs: list[Pack]) -> list[Version]:
    """Those that all the packs cover, if mgc built one of them. Another pack's range may be only a hope."""
    packs = [pack for pack in packs if not pack.is_resource_pack]
    is_built = any(entry["directory"] == DORMANT for pack in packs for entry in pack.overlays())
    return [version for version in VERSIONS.values() if is_built and all(pack.supports(version) for pack in packs)]


def parse_json(data: bytes) -> Any:
    """Raises ValueError, with the line where it is known, for anything that is not plain UTF-8 JSON."""

    def refuse(constant: str) -> None:
        raise ValueError(f"{constant} is not a JSON value")

    def whole(digits: str) -> JsonInt:
        if len(digits) > LONGEST_JSON_NUMBER:
            message = f"a number has more than {LONGEST_JSON_NUMBER} digits, the most that mgc reads"
            raise json.JSONDecodeError(message, text, text.index(digits))
        return JsonInt(digits)

    text = data.decode("utf-8-sig")
    depth = 0
    for bracket in _JSON_NOISE.sub("", text) if text.count("[") + text.count("{") > DEEPEST_JSON else "":
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST_JSON:
            raise ValueError(f"it is nested more than {DEEPEST_JSON} deep, the most that mgc reads")
    return json.loads(text, parse_constant=refuse, parse_int=whole, parse_float=JsonNumber)


def read_file(path: Path) -> bytes:
    """One file of a pack, or for one."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(Diagnostic(f"{path} cannot be read: {error.strerror}")) from None
    if len(data) > LARGEST_FILE:
        raise InputError(Diagnostic(f"{path} is larger than {LARGEST_FILE >> 20} MiB, the most that mgc reads"))
    return data


def open_zip(path: Path) -> zipfile.ZipFile:
    """Java reads every name as UTF-8, even where the zip does not say that it is."""
    return zipfile.ZipFile(path, metadata_encoding="utf-8")


def read_pack(path: Path) -> Pack:
    def refusal(problem: str) -> InputError:
        return InputError(Diagnostic(f"{path}: {problem}", code="unreadable"))

    files: dict[str, bytes] = {}
    total = all_lines = 0
    try:
        for name, size, read in _entries(path):
            total += size
            if size > LARGEST_FILE:
                raise refusal(f"{name} is larger than {LARGEST_FILE >> 20} MiB, the most that mgc reads of one file")
            if total > LARGEST_PACK or len(files) >= MOST_FILES:
                raise refusal(
                    f"it has more than {LARGEST_PACK >> 20} MiB or {MOST_FILES} files, the most that mgc reads"
                )
            data = files[name] = read()
            lines = max(data.count(b"\n"), data.count(b"\r")) if name.endswith(".mcfunction") else 0
            if lines > MOST_LINES:
                raise refusal(f"{name} has more than {MOST_LINES:,} lines, the most that mgc reads of one function")
            if (all_lines := all_lines + lines) > MOST_LINES_IN_ALL:
                raise refusal(f"its functions have more than {MOST_LINES_IN_ALL:,} lines, the most that mgc reads")
    except UnicodeDecodeError as error:
        raise refusal(f"the name of its file {error.object.decode(errors='replace')!r} is not UTF-8") from None
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        RuntimeError,
        ValueError,
    ) as error:
        raise refusal(f"this is not a folder or a readable zip ({error})") from None
    except OSError as error:
        raise refusal(f"cannot read it ({error.strerror or error})") from None
    return Pack(path.resolve().name, dict(sorted(files.items())))


def _entries(path: Path) -> Iterator[tuple[str, int, Callable[[], bytes]]]:
    if path.is_dir():
        for folder, subfolders, names in path.walk():
            subfolders[:] = [name for name in subfolders if not name.startswith(".")]
            for file in (folder / name for name in names):
                if file.is_file():
                    yield file.relative_to(path).as_posix(), file.stat().st_size, file.read_bytes
    else:
        with open_zip(path) as archive:
            for entry in archive.infolist():
                if not entry.is_dir():
                    yield entry.filename, entry.file_size, partial(_unpacked, archive, entry)


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """`ZipFile.read` unpacks all that there is before it compares that with the size that the entry claims."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError(f"{entry.filename} is packed in a way that Java cannot unpack")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)
