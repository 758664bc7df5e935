"""Finds the files that are made of themselves."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping


def on_cycles[T: Hashable](needs: Mapping[T, list[T]]) -> set[T]:
    """Kosaraju's two searches, without recursion, since a chain can be as long as a pack is large."""
    needed_by: dict[T, list[T]] = defaultdict(list)
    for node, others in needs.items():
        for other in others:
            needed_by[other].append(node)
    found, seen = set[T](), set[T]()
    for node in reversed(list(_finishing(needs, needs, set()))):
        component = list(_finishing([node], needed_by, seen))
        if len(component) > 1 or node in needs.get(node, ()):
            found.update(component)
    return found


def _finishing[T: Hashable](starts: Iterable[T], edges: Mapping[T, list[T]], seen: set[T]) -> Iterator[T]:
    """Each node that is reached, after all that it leads to."""
    path: list[T] = []
    pending = [iter(starts)]
    while pending:
        for node in pending[-1]:
            if node not in seen:
                seen.add(node)
                path.append(node)
                pending.append(iter(edges.get(node, ())))
                break
        else:
            pending.pop()
            if path:
                yield path.pop()
