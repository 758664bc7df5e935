"""Gives each copy the saved fields that a world holds from a build in which all copies shared a state."""

import zlib
from collections import Counter
from dataclasses import dataclass

from mgc.lang.declarations import current
from mgc.lang.instances import Copies, SharedByCopies
from mgc.lang.state import Declared, State, saved
from mgc.lowlevel import build_time

__library__ = "inline"


class _Handover(SharedByCopies):
    is_done: bool = saved(False)


@dataclass(frozen=True, eq=False)
class _Heir:
    part: State
    former: State
    """Stands for the part as it is stored without copies. Its fields are only read."""
    fields: tuple[tuple[str, bool], ...]
    """The name of each saved field, and whether it is a setting."""
    handover: _Handover

    def inherit(self) -> None:
        for name, is_setting in self.fields:
            # Assigning to a setting would stop it from following the default of later builds.
            if not is_setting or getattr(self.part, name) != getattr(self.former, name):
                value = getattr(self.former, name)
                setattr(self.part, name, list(value) if isinstance(value, list) else value)


def hand_over(copies: Copies) -> None:
    """Call it on loading, before anything reads the parts. It acts once for each part."""
    for heir in _heirs(copies):
        if not heir.handover.is_done:
            for number in range(1, copies.count + 1):
                copies.visit(number, heir.inherit)
            heir.handover.is_done = True


@build_time
def _heirs(copies: Copies) -> tuple[_Heir, ...]:
    if "_heirs" not in vars(copies):  # One line can be compiled several times, and must find the same objects.
        vars(copies)["_heirs"] = tuple(_find_heirs(copies))
    heirs: tuple[_Heir, ...] = vars(copies)["_heirs"]
    return heirs


def _find_heirs(copies: Copies) -> list[_Heir]:
    single = [(state, state._state_key) for state in current().states if not state._state_copies]
    uses = Counter(_identity(state, key) for state, key in (*single, *copies.given_keys))
    heirs = []
    for part, key in copies.given_keys:
        # No build has stored two states under one name, so these have nothing to inherit.
        if (fields := _saved_fields(type(part))) and uses[identity := _identity(part, key)] == 1:
            former = object.__new__(type(part))
            vars(former).update(vars(part), _state_key=key, _state_copies=None)
            heirs.append(_Heir(part, former, fields, _Handover(f"{zlib.crc32(identity.encode()):08x}")))
    return heirs


def _identity(state: State, key: str) -> str:
    return f"{type(state).__qualname__}-{key}"


def _saved_fields(kind: type) -> tuple[tuple[str, bool], ...]:
    members = (item for base in reversed(kind.__mro__) for item in vars(base).items())
    return tuple({name: value.is_setting for name, value in members if isinstance(value, Declared)}.items())
