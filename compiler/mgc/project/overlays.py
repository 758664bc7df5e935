"""Lays out a pack so that each release reads its own files, and any other release reads none that could harm it.

One faulty JSON file can stop a world from loading, and a later release may find fault with any. So `data/` holds only
what a release can do without. All else is in overlays, each of which names the releases that it is for.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from mgc.backend.files import Files, as_json
from mgc.minecraft.packs import DORMANT
from mgc.minecraft.releases.versions import PREVIEWED_FORMAT, Version, spelled_range
from mgc.project import carried_over, dormancy

_NEVER_FATAL = ("function/", "tags/function/", "structure/", "test/")
_FIRST_WITH_RANGES = 82
"""A release before this format cannot read the pack's pack.mcmeta, and so leaves the whole pack out."""
_LAST_FORMAT = 2**31 - 1

type Formats = tuple[list[int], int | list[int]]
"""As pack.mcmeta spells them. An upper end without a minor version takes in all of them."""


@dataclass(frozen=True)
class Edition:
    """A game as it is compiled for one release."""

    version: Version
    files: Mapping[str, bytes]
    """Those under `data/`."""
    entries: frozenset[str]
    """The functions that something outside the pack may call."""


def lay_out(namespace: str, title: str, editions: Sequence[Edition]) -> Files:
    """The editions are of releases that follow one another, oldest first."""
    versions, newest = [edition.version for edition in editions], editions[-1]
    in_all = set(newest.files).intersection(*(edition.files for edition in editions))
    base = {path: newest.files[path] for path in in_all if path.split("/", 2)[2].startswith(_NEVER_FATAL)}
    readers: dict[tuple[str, bytes], list[Version]] = {}
    for edition in editions:
        for path, contents in edition.files.items():
            if base.get(path) != contents:
                readers.setdefault((path, contents), []).append(edition.version)
    overlays: dict[str, tuple[list[Formats], dict[str, bytes]]] = {}
    for (path, contents), those in readers.items():
        directory = "-".join(("mc", *map(str, those)))
        overlays.setdefault(directory, ([_formats_of(version) for version in those], {}))[1][path] = contents

    entries = frozenset().union(*(edition.entries for edition in editions))
    asleep = dormancy.replacements(namespace, spelled_range(versions), base, newest.files, entries)
    lowest, earlier = versions[0].pack_format, [_FIRST_WITH_RANGES, 0]
    overlays[DORMANT] = [(earlier, _before(lowest)), *_gaps(versions, _LAST_FORMAT)], asleep
    previewed = [*_gaps(versions[-1:], PREVIEWED_FORMAT)]
    overlays["dormant-ids"] = previewed, carried_over.stand_ins(newest.files, newest.version)
    overlays["dormant-terrain"] = [*_gaps(versions, _LAST_FORMAT)], carried_over.terrain(newest.files)

    pack, listed = Files(base), []
    for directory, (ranges, files) in sorted(overlays.items()):
        if files and ranges:
            pack.update({f"{directory}/{path}": contents for path, contents in files.items()})
            listed += [{"directory": directory, "min_format": low, "max_format": high} for low, high in ranges]
    section = {"description": title, "min_format": list(lowest), "max_format": newest.version.pack_format[0]}
    pack["pack.mcmeta"] = as_json({"pack": section, "overlays": {"entries": listed}})
    return pack


def _formats_of(version: Version) -> Formats:
    """A higher minor version only adds to a format."""
    return list(version.pack_format), version.pack_format[0]


def _before(pack_format: tuple[int, int]) -> int | list[int]:
    major, minor = pack_format
    return [major, minor - 1] if minor else major - 1


def _gaps(versions: Sequence[Version], last: int) -> Iterator[Formats]:
    """The formats after each release: those of the snapshots up to the next one, and then all up to `last`."""
    ends = [*(_before(version.pack_format) for version in versions[1:]), last]
    for version, end in zip(versions, ends, strict=True):
        if version.pack_format[0] < (end if isinstance(end, int) else end[0]):
            yield [version.pack_format[0] + 1, 0], end
