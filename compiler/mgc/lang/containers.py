"""What lists, dicts and sets have in common in the game. Each is a list of data in command storage.

Every change is prepared elsewhere and then made by one command, so the command budget cannot end it half-way.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self

from mgc.lang.collection_primitives import changes_to, note_change, temporary
from mgc.lang.primitives import change, new_storage, primitive, query
from mgc.lang.storage import SCRATCH, Stored

__library__ = "inline"

ITEM = SCRATCH.at("item")

type Watch = Callable[[Stored], Callable[[int], None]]
"""Takes the data at the start of a loop. Its result takes the index of a turn, and raises if the loop cannot go on."""


def is_among(wanted: object, items: Iterable[object]) -> bool:
    return any(item == wanted for item in items)


class Container[T]:
    """The compiler gives each collection these attributes."""

    place: Any
    """A `Stored`, or for one in the heap a t-string. `{place:raw}` names either in a command."""
    kind: Any
    """The type of its items or keys."""
    setting: Any

    def __len__(self) -> int:
        return query(t"data get {self.place:raw}")

    @primitive
    def __iter__(self) -> Iterator[T]:
        raise NotImplementedError

    def __ne__(self, other: object) -> bool:
        return not self == other

    def clear(self) -> None:
        change(t"data modify {self.place:raw} set value []")
        note_change(self)

    def _copy_to(self, place: Stored) -> None:
        if isinstance(self.place, Stored):
            place.assign(self.place)
        else:
            change(t"data modify {place} set from {self.place:raw}")

    def _draft(self) -> Self:
        """A copy to work on."""
        draft = temporary(self)
        self._copy_to(draft.place)
        return draft

    def _become(self, draft: Self) -> None:
        change(t"data modify {self.place:raw} set from {draft.place:raw}")
        note_change(self)

    def _walk[R](self, read: Callable[[Stored], R], visit: Callable[[R], object], watch: Watch | None = None) -> None:
        """Takes a copy apart from the front, which needs no macro, for as long as no such collection is changed.

        After a change it goes by index, as Python does. The optimiser drops that part if the body makes none.
        """
        rest = new_storage()
        self._copy_to(rest)
        index, changes, check = 0, changes_to(self), None if watch is None else watch(rest)
        while rest.at("[0]").exists():
            item = read(rest.at("[0]"))
            rest.at("[0]").remove()
            visit(item)
            index += 1
            if changes_to(self) != changes:
                if check is not None:
                    check(index - 1)
                rest.assign([])
                change(t"data modify {rest} append from {self.place:raw}[{index}]")
