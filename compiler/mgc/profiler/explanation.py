"""Sorts a pack's commands under the Python lines that they come from."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from mgc.minecraft.commands.function_files import command_lines
from mgc.minecraft.releases.versions import Version
from mgc.profiler.costly_work import costly_work
from mgc.profiler.reports import Lookup

_FUNCTION_FILE = re.compile(r"data/([^/]+)/function/(.+)\.mcfunction")
_LATER_COPY = re.compile(r"[a-z]+_(?!1/)\d+/")


def explain(
    pack: Mapping[str, bytes], version: Version, source: Lookup, is_wanted: Callable[[str, int], bool]
) -> Iterator[str]:
    """`is_wanted` takes a file and a line. Of each arena's copies it shows only the first arena's."""
    found: dict[tuple[str, int], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    shared: set[tuple[str, int]] = set()
    for path, data in pack.items():
        if (name := _FUNCTION_FILE.fullmatch(path)) and not _LATER_COPY.match(name[2]):
            for line in command_lines(data.decode()):
                file, _, number = line.source.rpartition(":")
                if file and is_wanted(file, int(number)):
                    found[file, int(number)][f"{name[1]}:{name[2]}"].append(line.text)
                    if line.is_shared:
                        shared.add((file, int(number)))
    for (file, row), functions in sorted(found.items()):
        yield f"{file}:{row}  {source(f'{file}:{row}')}"
        if (file, row) in shared:
            yield "    # These count for whichever line calls them."
        copies: dict[str, list[str]] = defaultdict(list)
        for function, commands in functions.items():
            copies[_without_numbering("\n".join(commands), function.partition(":")[0])].append(function)
        if work := costly_work((command for first, *_ in copies.values() for command in functions[first]), version):
            yield f"    # Costs: {'; '.join(work)}."
        for function, *others in copies.values():
            yield f"    # {function}" + (f", and alike in {len(others)} more" if others else "")
            yield from (f"    {command}" for command in functions[function])
        yield ""


def _without_numbering(commands: str, namespace: str) -> str:
    """A handler is copied for each wait, and each copy has its own locals and functions: `tmp`, `tmp_2` and so on."""
    return re.sub(rf"(?:#|\b{re.escape(namespace)}[.:])[\w./]+", lambda name: re.sub(r"_\d+\b", "", name[0]), commands)


def merged_with(code: str, row: int) -> set[int]:
    """The lines whose commands can hold the `if` or `for` at that line. It is empty for any other statement."""
    loops: dict[ast.AST, int] = {}
    try:
        tree = ast.parse(code)
    except SyntaxError:  # The game does not import this file, or it would not have been built.
        return set()
    for node in ast.walk(tree):
        if isinstance(node, ast.For):
            loops[node.body[0]] = node.lineno
        if isinstance(node, ast.If | ast.For) and node.lineno <= row < max(node.body[0].lineno, node.lineno + 1):
            return {loops.get(node, row), *range(node.lineno, (node.end_lineno or row) + 1)}
        if isinstance(node, ast.If) and node in loops:
            loops[node.body[0]] = loops[node]
    return set()
