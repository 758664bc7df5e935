"""Compiles one game, from its entry file to the files of its data pack."""

import gc
import inspect
import json
import os
from annotationlib import Format
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from mgc import backend, frontend, passes
from mgc.backend.command_blocks import board
from mgc.backend.files import Files
from mgc.base import recursion
from mgc.base.asset_ids import AssetIds
from mgc.base.diagnostics import Diagnostic, InputError, Span
from mgc.base.map_files import MapFiles
from mgc.base.messages import Catalogue, Languages, Wording
from mgc.base.targets import Target
from mgc.frontend.limits import limited
from mgc.frontend.source.locating import located
from mgc.ir.verifier import verify
from mgc.lang.contents import Contents
from mgc.lib import leftovers
from mgc.minecraft.packs import read_file
from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.versions import LATEST, Version, spelled_range
from mgc.project.overlays import Edition, lay_out
from mgc.project.readme_and_icon import icon, manual
from mgc.project.resources import assets_of

if TYPE_CHECKING:
    from beet import NamespaceFile

    from mgc.project.resources.assets import Assets
    from mgc.project.resources.pack import ResourcePack

FIELDS_FILE = "mgc-fields.json"
_ABOUT_RELEASES = b"\n## Minecraft releases\n\n"
_ABOUT_RESOURCES = """
## Its resource pack

This game comes with `{}-resources.zip`, a resource pack with its sounds, pictures or translations. Hand that to your
players as you would any other. The game also plays without it.
"""
_DEEPEST_RECURSION = 100_000


@dataclass(frozen=True)
class BuiltPack:
    namespace: str
    files: dict[str, bytes]
    """By path inside the pack, in order."""
    keys: frozenset[str]
    """The options and settings that `--set` can change."""
    messages: Catalogue
    warnings: tuple[Diagnostic, ...]
    title: str
    editions: tuple[Edition, ...]
    """What each release that it covers reads, oldest first."""
    assets: Assets | None

    @property
    def resources(self) -> ResourcePack | None:
        return self.assets.pack(self.namespace, self.files["pack.png"], self.messages) if self.assets else None

    @property
    def versions(self) -> list[Version]:
        return [edition.version for edition in self.editions]


def build(
    entry: Path,
    *,
    version: Version = LATEST,
    overrides: Mapping[str, str] | None = None,
    optimise: bool = True,
    wordings: Mapping[str, Wording] | None = None,
    with_tests: bool = False,
    target: Target = Target.TAGS,
    watch: passes.Watcher | None = None,
    maps: MapFiles | None = None,
    assets: Assets | None = None,
) -> BuiltPack:
    """`watch` sees the IR after each pass. With `MGC_VERIFY` in the environment, the verifier is the default."""
    keeps_the_ir = watch is not None
    watch = watch or (verify if os.environ.get("MGC_VERIFY") else lambda *_: None)
    assets = assets or assets_of(entry)
    catalogue = Catalogue(dict(wordings or {}), languages=assets.languages if assets else Languages())
    ids, maps = assets.ids if assets else AssetIds(), maps or MapFiles()
    # Each `elif` and each wait nests the stages one level deeper.
    with recursion.frames(_DEEPEST_RECURSION), limited(entry), _without_cycle_collection() as collects_later:
        translation = frontend.translate(entry, version, overrides or {}, catalogue, leftovers.install, maps, ids)
        functions = translation.program.functions()
        blocks = _plan_board(translation, entry) if target == Target.COMMAND_BLOCKS else None
        try:
            passes.run(translation.program, optimised=optimise, watch=watch)
            pack = backend.generate(translation.program, version, blocks, optimised=optimise)
        except InputError as error:
            raise InputError(*located(error.diagnostics, (), translation.game_line)) from None
        for function in functions if collects_later and not keeps_the_ir else ():
            function.discard()
        _add_registered_files(pack, translation.contents, version, entry)
    namespace = translation.game.namespace
    for_the_owner = {"README.md": manual(translation, maps.signs).encode(), "pack.png": icon(entry, namespace)}
    if assets and (assets.folder.files or catalogue.translated):
        for_the_owner["README.md"] += _ABOUT_RESOURCES.format(namespace).encode()
    for_tests = {FIELDS_FILE: json.dumps(translation.fields, separators=(",", ":")).encode() + b"\n"}
    editions = (Edition(version, pack | (_tests(entry, namespace) if with_tests else {}), pack.entries),)
    keys, title = frozenset(translation.configurables), translation.program.title
    files = _laid_out(namespace, title, editions, for_the_owner | for_tests)
    warnings = (*translation.warnings, *(assets.warnings(catalogue) if assets else ()))
    return BuiltPack(namespace, files, keys, catalogue, warnings, title, editions, assets)


def joined(packs: Sequence[BuiltPack]) -> BuiltPack:
    """One pack from a game's builds for releases that follow one another, oldest first."""
    newest, editions = packs[-1], tuple(edition for pack in packs for edition in pack.editions)
    if len(packs) == 1:
        return newest
    at_the_top = {path: contents for path, contents in newest.files.items() if "/" not in path}
    at_the_top["README.md"] = at_the_top["README.md"].rpartition(_ABOUT_RELEASES)[0]
    translated = {pattern: message for pack in packs for pattern, message in pack.messages.translated.items()}
    return replace(
        newest,
        messages=replace(newest.messages, translated=translated),
        files=_laid_out(newest.namespace, newest.title, editions, at_the_top),
        warnings=tuple(dict.fromkeys(warning for pack in packs for warning in pack.warnings)),
        editions=editions,
    )


def _laid_out(
    namespace: str, title: str, editions: Sequence[Edition], at_the_top: dict[str, bytes]
) -> dict[str, bytes]:
    files = at_the_top | lay_out(namespace, title, editions)
    releases = spelled_range([edition.version for edition in editions])
    about = (
        f"This pack runs on Minecraft {releases}. On any other release it says so, does nothing and keeps its data,\n"
        "until you replace it with a pack for that release.\n"
    )
    files["README.md"] += _ABOUT_RELEASES + about.encode()
    return dict(sorted(files.items()))


@contextmanager
def _without_cycle_collection() -> Iterator[bool]:
    """Nearly all that a build makes lives until its end, so looking for garbage meanwhile only takes time.

    It tells whether Python will look afterwards.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield was_enabled
    finally:
        if was_enabled:
            gc.enable()


def _plan_board(translation: frontend.Translation, entry: Path) -> board.Board:
    exports = {path: function for path, function in translation.contents.exports.items() if path[:4] != "mgc/"}
    for export in translation.program.exports:
        if (path := export.function.path) in (board.PLACE, board.REMOVE):
            message = f"`--target command-blocks` needs the function `{path}`, which the game has"
            raise InputError(Diagnostic(message, export.function.span or Span(entry.name, 1), "Rename the game's."))
    predicates = [
        path
        for path, function in exports.items()
        if inspect.signature(function, annotation_format=Format.STRING).return_annotation == "bool"
    ]
    translation.program.uses_storage = True  # The world records where the board is.
    return board.plan(translation.program, exports, predicates)


def _tests(entry: Path, namespace: str) -> dict[str, bytes]:
    """Files in the PackTest format, which only a server with that mod can load."""
    found = (entry.parent / "packtest").glob("*.mcfunction")
    return {f"data/{namespace}/test/{path.name}": read_file(path).replace(b"\r\n", b"\n") for path in found}


def _add_registered_files(pack: Files, contents: Contents, version: Version, entry: Path) -> None:
    added = Files()
    for (kind, name), value in contents.json_files.items():
        try:
            added.add_json(kind, name, for_release(kind, value, version))
        except (TypeError, ValueError) as error:
            raise InputError(Diagnostic(f"the {kind} `{name}` is not JSON: {error}", Span(entry.name, 1))) from None
    for name, lines in contents.function_files.items():
        added.add("function", name, "mcfunction", "".join(f"{line}\n" for line in lines).encode())
    for name, structure in contents.structures.items():
        added.add("structure", name, "nbt", structure)
    for path in sorted(added.keys() & pack.keys()):
        message = f"a library would replace `{path}`, which the pack already has"
        raise InputError(Diagnostic(message, Span(entry.name, 1), "Give one of the two another name."))
    pack.update(added)
    for name, resource in contents.resources:
        _add_resource(pack, name, resource, entry)
    written_out = (name for name, resource in contents.resources if resource.extension == ".mcfunction")
    pack.entries |= {*written_out, *(name for name in contents.function_files if ":mgc/" not in name)}


def _add_resource(pack: dict[str, bytes], name: str, resource: NamespaceFile, entry: Path) -> None:
    """A tag is merged with one that the pack has."""
    import beet

    alone = beet.DataPack()
    alone[name] = resource
    path = next(path for path, _ in alone.list_files() if path != "pack.mcmeta")
    if path in pack and not isinstance(resource, beet.TagFile):
        message = f"`game.add` would replace `{name}`, which the pack already has"
        raise InputError(Diagnostic(message, Span(entry.name, 1), "Give the resource another name."))
    if path in pack and isinstance(resource, beet.TagFile):
        merged = type(resource)(json.loads(pack[path]))
        merged.merge(resource)
        resource = merged
    contents = resource.ensure_serialized()
    pack[path] = contents.encode() if isinstance(contents, str) else contents
