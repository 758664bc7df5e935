"""Checks pack.mcmeta, and where a pack's files are and what they are called."""

import json
import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from mgc.base.diagnostics import did_you_mean
from mgc.minecraft.packs import EXTENSIONS, Pack, covers, parse_format, parse_json, whole_number
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.schemas import schemas_for
from mgc.minecraft.releases.versions import V26_3, VERSIONS, Version
from mgc.minecraft.rules.findings import Problem, TextRange
from mgc.minecraft.rules.json_ranges import range_of

_FIRST_WITH_MIN_FORMAT = 82
_VALID_PATH = re.compile(r"[a-z0-9_.-]+(/[a-z0-9_.-]+)+")
_NOT_FOLDERS = ("text", "style", "particle", "components", "component_tests", "entity", "block_entity")


@cache
def _folders(version: Version) -> tuple[str, ...]:
    """The longest first. `test` is for the PackTest mod."""
    registries = [name for name in tables.data(version.name)["registries"] if not name.startswith("tag/")]
    own = [name for name in registries if name not in tables.BUILT_IN_REGISTRIES]
    kinds = {*own, *schemas_for(version).roots, *EXTENSIONS} - {*_NOT_FOLDERS}
    return tuple(
        sorted({*kinds, *(f"tags/{name}" for name in (*kinds, *registries))}, key=lambda name: (-len(name), name))
    )


def identify(path: str, version: Version, in_use: Collection[str]) -> tuple[str, str] | Problem | None:
    """A path under `data/` as a kind and an id, or why the game would skip it. None if it is no resource.

    `in_use` has the pack's folders, as `namespace/kind`.
    """
    namespace, _, rest = path.partition("/")
    name = path.rpartition("/")[2]
    looks_like_a_resource = re.search(
        r"\.(mcfunctions?|json|nbt)(\.txt)?$", name, re.IGNORECASE
    ) and not name.startswith(".")
    kind = next((folder for folder in _folders(version) if rest.startswith(f"{folder}/")), None)
    if not looks_like_a_resource:
        return None
    if kind is None:
        return _wrong_folder(namespace, rest, version, in_use)
    extension = EXTENSIONS.get(kind, ".json")
    if not name.endswith(extension):
        return Problem(
            TextRange(),
            "layout",
            f"the game reads only {extension} files in `{kind}`",
            f"End its name in `{extension}`.",
            is_harmless=extension[:-1] not in name.lower(),  # It is some other kind of file.
        )
    if not _VALID_PATH.fullmatch(path):
        return Problem(
            TextRange(), "layout", "the game skips a file with such a path", "Use only a-z, 0-9, `_`, `-` and `.`."
        )
    return kind, f"{namespace}:{rest[len(kind) + 1 : -len(extension)]}"


def _wrong_folder(namespace: str, rest: str, version: Version, in_use: Collection[str]) -> Problem | None:
    parts = rest.split("/")[:-1]
    folder = "/".join(parts[: 2 if parts[:1] in (["tags"], ["worldgen"]) else 1])
    if folder == "datapacks":
        return None
    hint = did_you_mean(folder.lower().removesuffix("s"), _folders(version))
    if folder.endswith(("worldgen/configured_feature", "worldgen/feature")):
        hint = f"On {version} it is `worldgen/{'feature' if version >= V26_3 else 'configured_feature'}`."
    elif not parts or namespace in _folders(version):
        hint = "A file goes in `data/<namespace>/<kind>/`."
    elif not hint and not rest.endswith(".mcfunction"):
        return None  # A mod's.
    # Before 1.21 the names were plural, and a pack for many releases has both.
    has_both = folder.endswith("s") and f"{namespace}/{folder[:-1]}" in in_use
    message = f"{version} reads nothing from `data/{namespace}/{folder}`"
    return Problem(TextRange(), "layout", message, hint, is_harmless=has_both)


def check_metadata(pack: Pack, version: Version) -> Iterator[Problem]:
    data = pack.files.get("pack.mcmeta")
    if data is None:
        nested = next((name for name in pack.files if name.endswith("/pack.mcmeta")), "")
        hint = (
            f"Move what is in `{nested.rpartition('/')[0]}` to the top." if nested else f"Add one: {_example(version)}"
        )
        yield Problem(TextRange(), "pack-format", "the pack has no pack.mcmeta at its top", hint)
        return
    try:
        metadata = parse_json(data)
    except ValueError as error:
        yield Problem(
            TextRange(getattr(error, "lineno", 1)),
            "encoding" if isinstance(error, UnicodeError) else "json",
            f"the file cannot be read: {error}",
        )
        return
    text, section = data.decode("utf-8-sig"), pack.metadata.get("pack")
    if not isinstance(section, dict) or "description" not in section:
        yield Problem(
            TextRange(), "pack-format", "`pack` with a `description` is required", f"Write {_example(version)}"
        )
        return
    for fault in schemas_for(version).check("text", section["description"], is_nbt=False).faults:
        place = range_of(text, ("pack", "description", *fault.path))
        yield Problem(place, fault.code, str(fault), fault.hint, is_harmless=fault.is_ignored)
    place = range_of(
        text, ("pack", next((key for key in ("min_format", "pack_format") if key in section), "description"))
    )
    if problem := _range_problem(section, "supported_formats") or _fit_problem(section, version):
        message = f"the game calls the pack incompatible, but loads it: {problem}"
        yield Problem(place, "pack-format", message, f"For {version}, write {_example(version)}", is_harmless=True)
    overlays = metadata.get("overlays", {"entries": []})
    if not isinstance(overlays, dict) or overlays.get("entries") != pack.overlays():
        yield Problem(
            range_of(text, ("overlays",)), "pack-format", "`overlays` needs `entries`, each with a `directory`"
        )
        return
    has_old_overlay = any(_is_old(entry) for entry in pack.overlays())
    for index, entry in enumerate(pack.overlays()):
        place = range_of(text, ("overlays", "entries", index))
        if not any(key in entry for key in ("min_format", "max_format", "formats")):
            yield Problem(place, "pack-format", "the game skips an overlay without formats", is_harmless=True)
        elif problem := _range_problem(entry, "formats", is_old=has_old_overlay):
            yield Problem(place, "pack-format", f"in this overlay, {problem}")
        elif not re.fullmatch(r"[-_a-zA-Z0-9.]+", entry["directory"]):
            yield Problem(place, "pack-format", f"`{entry['directory']}` cannot name an overlay")
        elif not any(name.startswith(f"{entry['directory']}/") for name in pack.files):
            yield Problem(
                place, "suspect", f"the overlay `{entry['directory']}` has no files", "Correct its `directory`."
            )


def _old_range(value: Any) -> tuple[int, int] | None:
    match value:
        case [first, last] | {"min_inclusive": first, "max_inclusive": last}:
            low, high = whole_number(first), whole_number(last)
        case _:
            low = high = whole_number(value)
    return None if low is None or high is None or low > high else (low, high)


def _is_old(section: dict[str, Any]) -> bool:
    starts = (parse_format(section.get("min_format"), 0), _old_range(section.get("formats")))
    return any(start[0] < _FIRST_WITH_MIN_FORMAT for start in starts if start)


def _range_problem(section: dict[str, Any], old_key: str, *, is_old: bool = False) -> str:
    low, high = parse_format(section.get("min_format"), 0), parse_format(section.get("max_format"), 2**31)
    old_ends = _old_range(section.get(old_key))
    if old_key in section and old_ends is None:
        return f"`{old_key}` must be a number or a range"
    if low is None or high is None:
        is_only_old = old_ends and old_ends[1] < _FIRST_WITH_MIN_FORMAT and low is high
        return "" if old_key == "formats" and is_only_old else "`min_format` and `max_format` are required"
    if low > high:
        return "`min_format` is above `max_format`"
    if (is_old or _is_old(section)) != (old_key in section):
        return f"`{old_key}` is required if formats below {_FIRST_WITH_MIN_FORMAT} are covered, and refused if not"
    if old_ends and old_ends not in ((low[0], high[0]), (low[0], _FIRST_WITH_MIN_FORMAT - 1)):
        return f"`{old_key}` does not agree with `min_format` and `max_format`"
    single = whole_number(section["pack_format"]) if "pack_format" in section else None if old_ends else low[0]
    if old_key == "supported_formats" and not (single is not None and low[0] <= single <= high[0]):
        return "`pack_format` must be from `min_format` to `max_format`" + ", and is required" * (single is None)
    return ""


def _fit_problem(section: dict[str, Any], version: Version) -> str:
    if covers(section, version):
        return ""
    covered = ", ".join(other.name for other in VERSIONS.values() if covers(section, other))
    return f"the formats do not cover {version}" + (f", only {covered}" if covered else "")


def _example(version: Version) -> str:
    section = {"description": "…", "min_format": list(version.pack_format), "max_format": version.pack_format[0]}
    return json.dumps({"pack": section}, ensure_ascii=False)
