"""Gives each instance the saved fields that a world holds from a build in which all instances shared a state."""

import zlib
from collections import Counter
from dataclasses import dataclass

from mgc.lang.declarations import current
from mgc.lang.instances import Instances
from mgc.lang.state import Declared, State, saved
from mgc.lowlevel import SharedState, build_time

__library__ = "inline"


class _Handover(SharedState):
    is_done: bool = saved(False)


@dataclass(frozen=True, eq=False)
class _Heir:
    part: State
    former: State
    """Stands for the part as it is stored without instances. Its fields are only read."""
    fields: tuple[tuple[str, bool], ...]
    """The name of each saved field, and whether it is a setting."""
    handover: _Handover

    def inherit(self) -> None:
        for name, is_setting in self.fields:
            # Assigning to a setting would stop it from following the default of later builds.
            if not is_setting or getattr(self.part, name) != getattr(self.former, name):
                value = getattr(self.former, name)
                setattr(self.part, name, list(value) if isinstance(value, list) else value)


def hand_over(instances: Instances) -> None:
    """Call it on loading, before anything reads the parts. It acts once for each part."""
    for heir in _heirs(instances):
        if not heir.handover.is_done:
            for number in range(1, instances.count + 1):
                instances.visit(number, heir.inherit)
            heir.handover.is_done = True


@build_time
def _heirs(instances: Instances) -> tuple[_Heir, ...]:
    if "_heirs" not in vars(instances):  # One line can be compiled several times, and must find the same objects.
        vars(instances)["_heirs"] = tuple(_find_heirs(instances))
    heirs: tuple[_Heir, ...] = vars(instances)["_heirs"]
    return heirs


def _find_heirs(instances: Instances) -> list[_Heir]:
    single = [(state, state._state_key) for state in current().states if not state._state_instances]
    uses = Counter(_identity(state, key) for state, key in (*single, *instances.given_keys))
    heirs = []
    for part, key in instances.given_keys:
        # No build has stored two states under one name, so these have nothing to inherit.
        if (fields := _saved_fields(type(part))) and uses[identity := _identity(part, key)] == 1:
            former = object.__new__(type(part))
            vars(former).update(vars(part), _state_key=key, _state_instances=None)
            heirs.append(_Heir(part, former, fields, _Handover(f"{zlib.crc32(identity.encode()):08x}")))
    return heirs


def _identity(state: State, key: str) -> str:
    return f"{type(state).__qualname__}-{key}"


def _saved_fields(kind: type) -> tuple[tuple[str, bool], ...]:
    members = (item for base in reversed(kind.__mro__) for item in vars(base).items())
    return tuple({name: value.is_setting for name, value in members if isinstance(value, Declared)}.items())
