"""A game's assets and translations: read before it is compiled, and made into a resource pack afterwards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from mgc.base import messages
from mgc.base.asset_ids import AssetIds
from mgc.base.diagnostics import Diagnostic, InputError
from mgc.base.messages import Catalogue, Languages, Wording
from mgc.base.translations import Translated
from mgc.lang.declarations import CompileError, diagnostic_of
from mgc.lang.text import check_styles
from mgc.minecraft.releases import languages
from mgc.project.resources import folder, references
from mgc.project.resources.merging import readable_json
from mgc.project.resources.pack import ResourcePack


@dataclass(frozen=True)
class Assets:
    folder: folder.Folder
    ids: AssetIds
    languages: Languages
    own: Mapping[str, Mapping[str, Wording]]
    """The game's translations, without the owner's."""

    def warnings(self, catalogue: Catalogue) -> Iterator[Diagnostic]:
        """Once the game is compiled, and so has shown its messages."""
        yield from self.folder.problems
        for wordings in self.own.values():
            yield from Catalogue(dict(wordings), catalogue.seen).unused()
        for name, lines in self.folder.parsed.items():
            if PurePosixPath(name).match("*/lang/*.json") and (
                key := next((k for k in lines if k in catalogue.seen), None)
            ):
                hint = f"Translate it in {Path(name).stem}.toml, which `mgc messages --language` writes."
                span = references.span_in(self.folder, name, (key,))
                yield Diagnostic("a .json file does not translate the game's messages", span, hint, severity="warning")

    def pack(self, namespace: str, icon: bytes, catalogue: Catalogue) -> ResourcePack | None:
        files = {f"assets/{name}": data for name, data in self.folder.files.items()}
        for code, lines in _language_files(catalogue.translated.values()).items():
            name = f"{namespace}/lang/{code}.json"
            files[f"assets/{name}"] = readable_json(self.folder.parsed.get(name, {}) | dict(sorted(lines.items())))
        return ResourcePack({namespace: files}, icon) if files else None


def read(root: Path, added: Mapping[str, Mapping[str, Wording]]) -> Assets:
    """`added` has the owner's translations, which go before the game's own."""
    found = folder.read(root) if root.is_dir() else folder.Folder(root)
    ids = references.ids_in(found)
    references.check(found, ids)
    own = _translations((root / name for name in found.translations), found.problems)
    if errors := [problem for problem in found.problems if problem.severity == "error"]:
        warnings = [problem for problem in found.problems if problem.severity != "error"]
        raise InputError(*[*errors, *warnings][: references.MOST_PROBLEMS])
    merged = {code: {**own.get(code, {}), **added.get(code, {})} for code in sorted({*own, *added})}
    # An item may be named before its game is, so keys start with the name of the folder.
    prefix = found.translations[0].partition("/")[0] if found.translations else "mgc"
    return Assets(found, ids, Languages(prefix, merged), own)


def translations_in(directory: Path) -> dict[str, dict[str, Wording]]:
    """Those of a folder that an owner has given, by language."""
    problems: list[Diagnostic] = []
    found = _translations(sorted(directory.glob("[!.]*.toml", case_sensitive=False)), problems)
    if problems or not found:
        hint = "Name each after its language, like de_de.toml."
        raise InputError(*problems or [Diagnostic(f"{directory} holds no translations", hint=hint)])
    return found


def _translations(paths: Iterable[Path], problems: list[Diagnostic]) -> dict[str, dict[str, Wording]]:
    found: dict[str, dict[str, Wording]] = {}
    for path in paths:
        if (code := languages.code_of(path.stem)) is None:
            message = f"{path}: Minecraft has no language `{path.stem}`"
            problems.append(Diagnostic(message, hint=languages.hint_for(path.stem)))
        elif code in found:
            problems.append(Diagnostic(f"{path}: this is a second translation into `{code}`", hint="Keep one."))
        else:
            try:
                # A shell makes the file before `mgc messages > FILE` has built the game.
                found[code] = {} if path.is_file() and not path.stat().st_size else messages.read(path)
            except InputError as error:
                problems += error.diagnostics
    for wording in (wording for wordings in found.values() for wording in wordings.values()):
        try:
            check_styles(wording)
        except CompileError as mistake:
            problems.append(diagnostic_of(mistake, None))
    return found


def _language_files(translated: Iterable[Translated]) -> dict[str, dict[str, str]]:
    files: dict[str, dict[str, str]] = defaultdict(dict)
    for message in translated:
        # The client lays English under every language. That would hide a game's own words from those who speak them.
        covered = message.fallback if languages.DEFAULT in message.by_language else None
        for code in languages.CODES:
            words = message.by_language.get(code, message.by_language.get(languages.main_form(code), covered))
            if words is not None:
                files[code][message.key] = words
    return files
