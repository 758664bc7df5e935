"""Sorts a pack's commands under the Python lines that they come from."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from mgc.minecraft.commands.function_files import command_lines
from mgc.profiler.reports import Lookup

_FUNCTION_FILE = re.compile(r"data/([^/]+)/function/(.+)\.mcfunction")
_LATER_COPY = re.compile(r"[a-z]+_(?!1/)\d+/")


def explain(pack: Mapping[str, bytes], source: Lookup, only: str, *, with_kit: bool) -> Iterator[str]:
    """`only` is a file's name, a `file:line`, or empty. Of each arena's copies it shows only the first arena's."""
    found: dict[tuple[str, int], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    shared: set[tuple[str, int]] = set()
    for path, data in pack.items():
        if (name := _FUNCTION_FILE.fullmatch(path)) and not _LATER_COPY.match(name[2]):
            for line in command_lines(data.decode()):
                file, _, number = line.source.rpartition(":")
                is_wanted = only in (file, line.source) if only else with_kit or not file.startswith("mgc/")
                if file and is_wanted:
                    found[file, int(number)][f"{name[1]}:{name[2]}"].append(line.text)
                    if line.is_shared:
                        shared.add((file, int(number)))
    for (file, row), functions in sorted(found.items()):
        yield f"{file}:{row}  {source(f'{file}:{row}')}"
        if (file, row) in shared:
            yield "    # These count for whichever line calls them."
        for function, commands in functions.items():
            yield f"    # {function}"
            yield from (f"    {command}" for command in commands)
        yield ""
