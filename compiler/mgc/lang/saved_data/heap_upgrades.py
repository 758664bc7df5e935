"""Changes one piece of a saved collection or record wherever the heap holds it, and leaves all else as it is.

`frontend/saved_data/heap_pieces.py` says what nodes, ways and attributes are.
"""

from dataclasses import dataclass
from string.templatelib import Template
from typing import Any

from mgc.lang.declarations import namespace, shared
from mgc.lang.heap import FIELDS, ID, NEW, OBJECTS, SAVED, allocate
from mgc.lang.primitives import attempt, change, query, store
from mgc.lang.saved_data.conversions import STEP, convert_data, has_rule
from mgc.lang.saved_data.upgrade_plans import FIELD, OLD, differs, says
from mgc.lang.storage import SCRATCH, Stored

__library__ = "inline"

WORK = SCRATCH.at("heap_upgrade")
ATTRIBUTE = FIELD.at("attribute")
_WAYS, _PENDING, _SEEN, _FOUND, _ONWARD, _WAY, _VALUE, _CONVERTED, _COPY = (
    WORK.at(key) for key in ("ways", "pending", "seen", "found", "onward", "way", "value", "converted", "copy")
)
_AT = _VALUE.at("at")
"""The path of the current value."""
_KEY, _PART = FIELD.at("field"), FIELD.at("inner")


@dataclass(frozen=True, eq=False)
class HeapMap:
    ways: str
    """In SNBT."""
    fillers: tuple[tuple[Any, object], ...]
    most_arenas: int
    can_thaw: bool


def _value() -> Template:
    return t"storage {namespace()}:mgc {_AT:paste}"


@shared
def _take_value(values: Stored) -> bool:
    _VALUE.assign(values.at("[-1]"))
    return attempt(t"data remove {values}[-1]") > 0


@shared
def _find(node: int, heap: HeapMap) -> None:
    """Lists in `_FOUND` the values of a node that the field leads to, each once."""
    change(t"data modify {_WAYS} set value {heap.ways:raw}")
    _PENDING.assign([])
    _FOUND.assign([])
    _SEEN.assign({})
    root, last_player = (
        query(t"data get {FIELD}.root"),
        query(t"scoreboard players get #mgc.last_id {namespace()}.state"),
    )
    for owner in range(max(last_player, heap.most_arenas) + 1):
        path = t"{SAVED.path:raw}.{_KEY:paste}.o{owner}"
        if query(t"execute if data storage {namespace()}:mgc {path:raw}"):
            change(t"data modify {_PENDING} append value {{node:{root},owner:{owner},at:'{path:raw}'}}")
    while _take_value(_PENDING):
        reached = query(t"data get {_VALUE}.node")
        if reached == node:
            change(t"data modify {_FOUND} append from {_VALUE}")
        _ONWARD.assign([])
        change(t"data modify {_ONWARD} append from {_WAYS}[{{from:{reached}}}]")
        while _ONWARD.at("[-1]").exists():
            _WAY.assign(_ONWARD.at("[-1]"))
            _ONWARD.at("[-1]").remove()
            _follow()


def _follow() -> None:
    number, node = query(t"data get {_value():raw}{_WAY.at('reference'):paste}"), query(t"data get {_WAY}.to")
    path = t"{OBJECTS.path:raw}[{number}].v"
    if number == 0:
        if _WAY.at("may_be_frozen").exists():
            change(t"data modify {_PENDING} append value {{node:{node},at:'{_AT:paste}'}}")
    elif attempt(t"data modify {_SEEN}.n{node}o{number} set value 1"):
        if _WAY.at("each").exists():
            for index in range(query(t"data get {OBJECTS}[{number}].v")):
                item = t"{path:raw}[{index}]{_WAY.at('each'):paste}"
                change(t"data modify {_PENDING} append value {{node:{node},at:'{item:raw}'}}")
        else:
            change(t"data modify {_PENDING} append value {{node:{node},at:'{path:raw}'}}")


def plan_piece(is_clear: bool, heap: HeapMap) -> bool:
    """Corrects `STEP` for what the heap holds, and tells whether every value has one clear meaning."""
    if FIELD.at("is_in_a_key").exists() and not has_rule("forget"):  # Keys that became equal could not both stay.
        is_clear = is_clear and not STEP.at("lost").exists() and not STEP.at("has_moved").exists()
        STEP.assign({})
        if not is_clear:
            STEP.at("rule").assign("forget")
    if FIELD.at("record").exists() and (
        says(OLD, "kind", "stored record") or says(OLD, "kind", "stored mutable record")
    ):
        STEP.assign({})
        STEP.at("rule").assign(FIELD.at("record"))
        return True
    if FIELD.at("was_certain").exists() and not differs(OLD.at("kind"), FIELD.at("was_certain")):
        STEP.assign({"rule": "allow None"})
        return True
    if is_clear and not STEP.at("rule").exists():
        return True
    _find(query(t"data get {FIELD}.node"), heap)
    if not _FOUND.at("[0]").exists():
        STEP.assign({})
        return True
    while is_clear and not has_rule("forget") and _take_value(_FOUND):
        is_clear = not _copy_piece() or convert_data(_COPY)
    return is_clear


@shared
def _copy_piece() -> bool:
    _COPY.remove()
    return attempt(t"data modify {_COPY} set from {_value():raw}{_PART:paste}") > 0


def converts_numbers() -> bool:
    return STEP.at("rule").exists() and not any(has_rule(rule) for rule in ("forget", "freeze", "thaw", "allow None"))


def convert_piece(heap: HeapMap) -> None:
    """Two fields may lead to one record, which must not be converted twice."""
    _find(query(t"data get {FIELD}.node"), heap)
    while _take_value(_FOUND):
        if _copy_piece() and attempt(t"data modify {_CONVERTED}.'{_AT:paste}{_PART:paste}' set value 1"):
            convert_data(_COPY)
            change(t"data modify {_value():raw}{_PART:paste} set from {_COPY}")


def change_piece(heap: HeapMap) -> None:
    """It gives defaults in the new form, so every number has to be converted first."""
    if heap.can_thaw and (has_rule("freeze") or has_rule("thaw")):
        _freeze_or_thaw(heap)
    elif not ATTRIBUTE.exists():
        if has_rule("forget"):
            change(t"data remove {SAVED}.{_KEY:paste}")
            change(t"data remove {SAVED}.roots[{{field:{_KEY:paste}}}]")
    elif heap.fillers:
        if has_rule("allow None"):
            _allow_none(heap)
        if has_rule("forget"):
            change(t"say {namespace()}: {ATTRIBUTE.at('title'):paste} has another type, and takes its default.")
        _find(query(t"data get {ATTRIBUTE}.node"), heap)
        while _take_value(_FOUND):
            if has_rule("forget") or not query(t"execute if data {_value():raw}{ATTRIBUTE.at('probe'):paste}"):
                _fill(heap)


def _allow_none(heap: HeapMap) -> None:
    _find(query(t"data get {FIELD}.node"), heap)
    while _take_value(_FOUND):
        if _copy_piece() and not _COPY.at("has").exists():
            change(t"data modify {_value():raw}{_PART:paste} set value {{has:1}}")
            change(t"data modify {_value():raw}{_PART:paste}.it set from {_COPY}")


def _freeze_or_thaw(heap: HeapMap) -> None:
    _find(query(t"data get {FIELD}.node"), heap)
    while _take_value(_FOUND):
        number = query(t"data get {_value():raw}.{ID}")
        if number > 0 and has_rule("freeze"):
            change(t"data modify {_value():raw} set from {OBJECTS}[{number}].v")
        elif number == 0 and has_rule("thaw"):
            change(t"data modify {NEW}.v set from {_value():raw}")
            number = allocate()
            change(t"data modify {_value():raw} set value {{{ID}:{number}}}")


def _fill(heap: HeapMap) -> None:
    wanted = query(t"data get {ATTRIBUTE}.filler")
    _COPY.remove()
    for number, (kind, default) in enumerate(heap.fillers):
        if wanted == number:
            store(kind, _COPY, default)
    place, name = t"{_value():raw}{ATTRIBUTE.at('part'):paste}", ATTRIBUTE.at("name")
    change(t"data remove {place:raw}")
    if _COPY.at(ID).exists():
        change(t"data modify {_value():raw}.{FIELDS}[{{n:'{name:paste}'}}].{ID} set from {_COPY}.{ID}")
    else:
        last = _COPY.at(f"{FIELDS}[-1]")
        while last.exists():
            reference = t"{FIELDS}[{{n:'{name:paste}.{last.at('n'):paste}'}}].{ID}"
            change(t"data modify {_value():raw}.{reference:raw} set from {last}.{ID}")
            last.remove()
        _COPY.at(FIELDS).remove()
        change(t"data modify {place:raw} set from {_COPY}")
    if _VALUE.at("owner").exists() and query(t"execute if data {_value():raw}.{FIELDS}"):
        root = t"{SAVED}.roots[{{field:{_KEY:paste},owner:{query(t'data get {_VALUE}.owner')}}}]"
        change(t"data modify {root:raw}.v append from {_value():raw}")
