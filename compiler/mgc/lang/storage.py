"""Data in command storage. It is how strings exist in the game."""

from string import ascii_letters, digits
from typing import NoReturn

from mgc.lang.copies import Copies
from mgc.lang.declarations import Mistake, build_time, shared
from mgc.lang.primitives import change, new_storage, query
from mgc.minecraft import snbt_writer

_WORD_LETTERS = [{"letter": letter} for letter in ascii_letters + digits + "_.+-"]


class Stored:
    """The place of some data. In a command, `{place}` names it and `{place:paste}` pastes it through a macro."""

    def __init__(self, path: str, storage: str = "", copies: Copies | None = None) -> None:
        self.path = path
        self.storage = storage
        """Empty for the game's own."""
        self.copies = copies
        """If set, the path is within the running copy's saved data."""

    def at(self, step: str) -> Stored:
        return _child(self, step)

    def exists(self) -> bool:
        return query(t"execute if data {self}") > 0

    def remove(self) -> None:
        change(t"data remove {self}")

    def assign(self, value: object) -> None:
        if isinstance(value, Stored):
            change(t"data modify {self} set from {value}")
        else:
            change(t"data modify {self} set value {snbt(value):raw}")

    def _merge(self, other: Stored) -> None:
        change(t"data modify {self} merge from {other}")

    def __len__(self) -> int:
        return query(t"data get {self}")

    def __getitem__(self, part: slice) -> Stored:
        """Cutting beyond the end fails in the game, which leaves what the line before gave."""
        start, stop = _bounds(part)
        result = new_storage()
        result.assign("")
        change(t"data modify {result} set string {self} {start}")
        if stop is not None:
            change(t"data modify {result} set string {self} {start} {stop}")
        return result

    def startswith(self, prefix: str) -> bool:
        _COMPARED.assign("")
        change(t"data modify {_COMPARED} set string {self} 0 {_units(prefix)}")
        return query(t"execute if data {SCRATCH}{{compared:{snbt(prefix):raw}}}") > 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Stored | str):
            return False
        _COMPARED.assign("")
        _COMPARED.assign(self)
        return query(t"data modify {_COMPARED} set {_as_source(other):raw}") == 0 and (
            not isinstance(other, Stored) or len(self) == len(other)  # Copying from nothing fails as well.
        )

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = object.__hash__

    def __format__(self, spec: str = "") -> NoReturn:
        raise Mistake("this string exists only in the game", 'Show it with a t-string: t"Map: {name}".')

    __str__ = __repr__ = __format__


def _as_source(value: Stored | str) -> object:
    return t"from {value}" if isinstance(value, Stored) else t"value {snbt(value):raw}"


@build_time
def _bounds(part: slice) -> tuple[int, int | None]:
    if not isinstance(part, slice) or part.step is not None or min(part.start or 0, part.stop or 0) < 0:
        raise Mistake("a string from the game takes a slice with constant ends from 0", "Write it like `text[2:8]`.")
    return part.start or 0, None if part.stop is None else max(part.stop, part.start or 0)


@build_time
def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


@build_time
def _child(parent: Stored, step: str) -> Stored:
    """One step gives one object, as the compiler tells build-time values apart by identity."""
    children: dict[str, Stored] = vars(parent).setdefault("_children", {})
    path = parent.path + ("" if step.startswith(("[", "{")) else ".") + step
    return children.setdefault(step, Stored(path, parent.storage, parent.copies))


@build_time
def snbt(value: object) -> str:
    return snbt_writer.write(value)


SCRATCH = Stored("scratch")
"""Nothing under it outlasts the library function that put it there."""
_COMPARED = SCRATCH.at("compared")


@shared
def is_one_word(text: Stored, longest: int) -> bool:
    """Whether it has only letters, digits and `_.+-`, so that pasting it cannot change what a command does."""
    length, rest, allowed = len(text), SCRATCH.at("rest"), SCRATCH.at("allowed")
    if not 0 < length <= longest:
        return False
    rest.assign(text)
    allowed.assign(_WORD_LETTERS)
    for _ in range(length):
        change(t"data modify {SCRATCH.at('first.letter')} set string {rest} 0 1")
        change(t"data modify {rest} set string {rest} 1")
        # The letter travels in a compound, which a macro pastes escaped.
        if not query(t"execute if data {allowed}[{SCRATCH.at('first'):paste}]"):
            return False
    return True
