"""Sorts a game's messages by who wrote them and who reads them, for the file that a translator edits."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from mgc.base.messages import Sections, pattern_of

_OWN, _PLAYERS, _ADMINS = "The game's own words", "What mgc tells players", "What mgc mostly tells admins"
_COMPOSED = "Names and labels that the build puts together"
_PACKAGE = Path(__file__).parents[1]
_SOURCES = ("kit", "lib", "lang", "frontend/runtime")
_FOR_ADMINS = re.compile(
    r"kit/(admin|zones)/|kit/arena/(admin_|map_(jobs|sites)|maps|sky_|stored_|upkeep|safeguards)"
    r"|lib/(leftovers|support)/|lib/ui/npcs|lib/entities/entity_sets"
    r"|lang/(saved_data|faults|winding)|frontend/"
)
_IDENTIFIER = re.compile(r"\w+([_.:]\w+)+")
_LAST_NAME = re.compile(r"(?:\w+\.)*_*(\w+)(?:\(\))?")


def sections_of(seen: Mapping[str, tuple[str, ...]], entry: Path, settings: Collection[str]) -> Sections:
    """Names that are only ever typed, such as those of settings, are left out."""
    own, kits = _words_in(_modules_beside(entry)), _library_words()
    keys = {key.rpartition(".")[2] for key in settings}
    sections: dict[str, dict[str, tuple[str, ...]]] = {_OWN: {}, _COMPOSED: {}, _PLAYERS: {}, _ADMINS: {}}
    for pattern, values in seen.items():
        if pattern in own:
            sections[_OWN][pattern] = tuple(_in_a_word(value) if "…" in value else value for value in values)
        elif pattern not in keys and not _IDENTIFIER.fullmatch(pattern):
            first_sentence = "".join(pattern.partition(".")[:2])
            title = kits.get(pattern) or kits.get(first_sentence, _COMPOSED)
            sections[title][pattern] = tuple(map(_in_a_word, values))
    return sections


def _modules_beside(entry: Path) -> list[Path]:
    """The depth is limited, as a game may lie in a folder that holds much else."""
    found = (*entry.parent.glob("*.py"), *entry.parent.glob("*/*.py"))
    return [path for path in found if not path.name.startswith("test_")]


def _in_a_word(expression: str) -> str:
    found = _LAST_NAME.fullmatch(expression)
    return found[1].lower().replace("_", " ") if found else ""


@cache
def _library_words() -> dict[str, str]:
    """The section of each. Words that both admins and players read count as the players'."""
    modules = [path for folder in _SOURCES for path in (_PACKAGE / folder).rglob("*.py")]
    admins = {path for path in modules if _FOR_ADMINS.match(path.relative_to(_PACKAGE).as_posix())}
    words = dict.fromkeys(_words_in(admins), _ADMINS)
    for node in _nodes_in(path for path in modules if path not in admins):
        words |= dict.fromkeys(_patterns_in(node), _PLAYERS)
        words |= dict.fromkeys(_about_a_setting(node), _ADMINS)
    return words


def _words_in(modules: Iterable[Path]) -> set[str]:
    return {pattern for node in _nodes_in(modules) for pattern in (*_patterns_in(node), *_about_a_setting(node))}


def _nodes_in(modules: Iterable[Path]) -> Iterator[ast.AST]:
    """Each node comes after its children."""
    for path in modules:
        with suppress(OSError, SyntaxError, ValueError, RecursionError):  # Then the game has not imported it.
            yield from reversed(list(ast.walk(ast.parse(path.read_bytes()))))


def _patterns_in(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Constant(value=str(words)):
            yield pattern_of((words,))
        case ast.TemplateStr(values=parts) | ast.JoinedStr(values=parts):
            literals = [""]
            for part in parts:
                if isinstance(part, ast.Constant):
                    literals[-1] += str(part.value)
                else:
                    literals.append("")
            yield pattern_of(tuple(literals))


def _about_a_setting(node: ast.AST) -> Iterator[str]:
    """Its label in the panel, and its description."""
    match node:
        case ast.AnnAssign(target=ast.Name(id=name), value=ast.Call(func=ast.Name(id="setting"), keywords=keywords)):
            yield name.replace("_", " ").capitalize()
            for keyword in keywords:
                yield from _patterns_in(keyword.value)
