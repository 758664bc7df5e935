"""Which files call which."""

from collections import Counter

from mgc.backend.lines import File


def callees_first(files: dict[str, File]) -> list[str]:
    order: list[str] = []
    seen: set[str] = set()
    # A loop's way back is told from the way in only if the search starts outside it.
    for name in sorted(files, key=lambda name: files[name].is_part):
        if name not in seen:
            _visit(name, files, seen, order)
    return order


def _visit(name: str, files: dict[str, File], seen: set[str], order: list[str]) -> None:
    seen.add(name)
    for line in files[name].lines:
        if line.callee and line.callee.name not in seen:
            _visit(line.callee.name, files, seen, order)
    order.append(name)


def references(files: dict[str, File]) -> Counter[str]:
    return Counter(line.callee.name for file in files.values() for line in file.lines if line.callee)
