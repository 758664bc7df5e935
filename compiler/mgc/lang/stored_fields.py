"""Reads and writes the fields that live in storage: collections, mutable records, strings and the like.

A field has a value for each owner, who is a player's id, an arena's number, or 0. Without one, it has its default.
"""

from dataclasses import dataclass
from string.templatelib import Template
from typing import Any

from mgc.lang.collection_primitives import referred_to
from mgc.lang.declarations import build_time, shared
from mgc.lang.heap import ID, NEW, OBJECTS, PLAIN, SAVED, allocate
from mgc.lang.primitives import attempt, change, load, query, store
from mgc.lang.storage import SCRATCH, Stored, snbt

__library__ = "inline"

_VALUE, _ROOT = SCRATCH.at("value"), SCRATCH.at("root")


@dataclass(frozen=True, eq=False)
class StoredField:
    key: str
    """Its stored name, without an arena's number."""
    kind: Any
    default: object
    is_saved: bool
    has_references: bool
    home: tuple[str, ...] = ()
    """For a list that other builds may keep at a fixed place: that path, in the pieces around an arena's number."""

    @property
    def _area(self) -> Stored:
        return SAVED if self.is_saved else PLAIN

    def _place(self, owner: int) -> Template:
        return t"{self._area}.{snbt(self.key):raw}.o{owner}"

    def _root(self, owner: int) -> Template:
        return t"{self._area}.roots[{{field:{snbt(self.key):raw},owner:{owner}}}]"

    def _home(self, owner: int) -> Template:
        if len(self.home) == 1:
            return t"{_stored_at(self.home[0])}"
        return t"{_stored_at(self.home[0])}{owner}{self.home[1]:raw}"

    def read(self, owner: int) -> object:
        _VALUE.remove()
        if not attempt(t"data modify {_VALUE} set from {self._place(owner):raw}"):
            if self.has_references:
                self._create(owner)
            else:
                store(self.kind, _VALUE, self.default)
        return load(self.kind, _VALUE)

    @shared
    def _create(self, owner: int) -> None:
        if self.home:
            NEW.assign({"v": []})
            change(t"data modify {NEW}.v set from {self._home(owner):raw}")
            self.write(owner, referred_to(self.kind, allocate()))
        else:
            self.write(owner, self.default)

    def write(self, owner: int, value: object) -> None:
        store(self.kind, _VALUE, value)
        if self.has_references:
            self._write_with_root(owner)
        else:
            change(t"data modify {self._place(owner):raw} set from {_VALUE}")

    @shared
    def _write_with_root(self, owner: int) -> None:
        """Wherever the budget ends, the root still holds what the field does."""
        change(t"data modify {self._root(owner):raw}.v append from {_VALUE}")
        if self.home:
            start, end = _quoted(self.home)
            path = t"{start:raw}{owner}{end:raw}" if end else t"{start:raw}"
            change(t"data modify {self._root(owner):raw} merge value {{is_moved:1b,home:{path:raw}}}")
        change(t"data modify {self._place(owner):raw} set from {_VALUE}")
        _ROOT.assign([])
        change(t"data modify {_ROOT} append from {_VALUE}")
        change(t"data modify {self._root(owner):raw}.v set from {_ROOT}")
        if self.home:
            change(t"data remove {self._home(owner):raw}")

    def reset(self, owner: int) -> None:
        if self.home:
            change(t"data remove {self._home(owner):raw}")
        change(t"data remove {self._place(owner):raw}")
        if self.has_references:
            change(t"data remove {self._root(owner):raw}")

    def reset_everyone(self) -> None:
        change(t"data remove {self._area}.{snbt(self.key):raw}")
        if self.has_references:
            change(t"data remove {self._area}.roots[{{field:{snbt(self.key):raw}}}]")


@build_time
def _stored_at(path: str) -> Stored:
    return Stored(path)


@build_time
def _quoted(pieces: tuple[str, ...]) -> tuple[str, str]:
    """The string of a path, in two pieces if it is."""
    return (snbt(pieces[0]), "") if len(pieces) == 1 else (snbt(pieces[0])[:-1], snbt(pieces[1])[1:])


def return_moved_lists() -> None:
    """Puts back each saved list that a build has moved to the heap, where an upgrade and any build look for it."""
    moved = t"{SAVED}.roots[{{is_moved:1b}}]"
    while query(t"execute if data {moved:raw}"):
        change(t"data modify {_ROOT} set from {moved:raw}")
        key, owner = _ROOT.at("field"), load(int, _ROOT.at("owner"))
        place = t'{SAVED}."{key:paste}".o{owner}'
        home = t"{_stored_at('')}{_ROOT.at('home'):paste}"
        change(t"data modify {home:raw} set from {OBJECTS}[{query(t'data get {place:raw}.{ID}')}].v")
        change(t"data remove {place:raw}")
        change(t'data remove {SAVED}.roots[{{field:"{key:paste}",owner:{owner}}}]')
