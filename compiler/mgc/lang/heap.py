"""The heap: the collections and mutable records that are reached by a number, and the collector of its garbage.

Collecting works on a copy of the heap, a little in each tick. What nothing reached at the moment of that copy can
never be reached again, so the game's code runs on meanwhile and takes no care. Each step can be cut short by the
command budget and repeated.
"""

from string.templatelib import Template

from mgc.lang.declarations import build_time, current, namespace, shared
from mgc.lang.primitives import change, load, store
from mgc.lang.runs import Runs
from mgc.lang.storage import SCRATCH, Stored

__library__ = "inline"

ID, FIELDS = "ref-id", "ref-fields"
"""The keys under which a value holds references. No field of a record can have these names."""
HEAP = Stored("heap")
OBJECTS = HEAP.at("objects")
"""Each is `{id, v}`, at the position `id`. Position 0 is not used."""
PLAIN, SAVED = HEAP.at("plain"), HEAP.at("saved")
"""The values of stored fields. Each also has `roots`, which repeat what holds references as `{field, owner, v}`."""
NEW = SCRATCH.at("new")
COLLECTOR = "mgc/collect_garbage"

_FREE, _FRESH, _LIMIT = HEAP.at("free"), HEAP.at("fresh"), HEAP.at("limit")
_UNREACHED, _PENDING = HEAP.at("unreached"), HEAP.at("pending")
_CURRENT, _DEAD = SCRATCH.at("collected"), SCRATCH.at("dead")
_WAYS = (f"v.{FIELDS}[]", *(f"v[]{part}{inner}" for part in ("", ".k", ".x") for inner in ("", f".{FIELDS}[]")))
_FEWEST_BETWEEN = 64
_MARKED_IN_A_TICK = 200


def contents(number: int) -> Template:
    return t"{OBJECTS}[{number}].v"


@shared
def allocate() -> int:
    """Makes an object of `NEW.v`."""
    number = load(int, _FREE.at("[-1]"))
    if number == 0:
        number = len(OBJECTS)
        change(t"data modify {OBJECTS} append value {{}}")
    _FREE.at("[-1]").remove()
    store(int, NEW.at("id"), number)
    change(t"data modify {_FRESH} append from {NEW}.id")
    change(t"data modify {OBJECTS}[{number}] set from {NEW}")
    if len(_FRESH) > load(int, _LIMIT) + _FEWEST_BETWEEN:
        _schedule()
    return number


def _schedule() -> None:
    """A scheduled function has a command budget of its own, and runs while no local but a waiting task's is in use."""
    change(t"schedule function {namespace()}:{COLLECTOR:raw} 1t")


def collect_garbage() -> None:
    _schedule()
    if not _UNREACHED.exists():
        _start()
    while _FRESH.at("[-1]").exists():  # These have taken places that were free when the copy was made.
        change(t"data modify {_UNREACHED}[{load(int, _FRESH.at('[-1]'))}] set value {{}}")
        _FRESH.at("[-1]").remove()
    for _ in range(_MARKED_IN_A_TICK):
        if not _PENDING.at("[-1]").exists():
            _finish()
            return
        number = load(int, _PENDING.at("[-1]"))
        _CURRENT.assign({})
        change(t"data modify {_CURRENT} set from {_UNREACHED}[{number}]")
        _note_references()
        change(t"data modify {_UNREACHED}[{number}] set value {{}}")
        _PENDING.at("[-1]").remove()


@build_time
def _waiting_runs() -> tuple[Stored, ...]:
    """The lists in which the runs of async handlers wait, in every arena."""
    places = [state._waiting for state in current().states if isinstance(state, Runs)]
    return tuple(
        Stored(f"saved.{place.instances.name}{number + 1}.{place.path}") if place.instances else place
        for place in places
        for number in range(place.instances.count if place.instances else 1)
    )


def _start() -> None:
    _PENDING.assign([])
    _FRESH.assign([])
    _CURRENT.assign({})
    for fields in (PLAIN, SAVED):
        change(t"data modify {_CURRENT}.v append from {fields}.roots[].v[]")
    for runs in _waiting_runs():
        change(t"data modify {_CURRENT}.v append from {runs}[].held[]")
    _note_references()
    _UNREACHED.assign(OBJECTS)


@shared
def _note_references() -> None:
    for way in _WAYS:
        change(t"data modify {_PENDING} prepend from {_CURRENT}.{way:raw}.{ID}")


def _finish() -> None:
    _DEAD.assign([])
    change(t"data modify {_DEAD} append from {_UNREACHED}[].id")
    _UNREACHED.remove()
    _FREE.assign(_DEAD)
    store(int, _LIMIT, len(OBJECTS) - len(_DEAD))
    _DEAD.remove()
    _CURRENT.remove()
    change(t"schedule clear {namespace()}:{COLLECTOR:raw}")
