"""Works out the step that leads from what the world recorded of a field to what this build declares."""

from mgc.lang.declarations import namespace, shared
from mgc.lang.primitives import attempt, change, query
from mgc.lang.saved_data.conversions import CONVERSIONS, FOR_A_MIGRATION, STEP, TO_FLOAT
from mgc.lang.storage import SCRATCH, Stored, snbt

__library__ = "inline"

FIELD = SCRATCH.at("field")
"""The current field, as `frontend/saved_data/saved_fields.py` describes it. The upgrade adds `old` and `step`."""
OLD, NEW = FIELD.at("old"), FIELD.at("new")

_MEMBERS, _LOST, _MEMBER, _COMPARED = (SCRATCH.at(f"plan.{key}") for key in ("members", "lost", "member", "compared"))
_PAIRS = STEP.at("pairs")


def says(place: Stored, key: str, value: str) -> bool:
    return query(t"execute if data {place}{{{key}:{snbt(value):raw}}}") > 0


@shared
def differs(first: Stored, second: Stored) -> bool:
    """The game refuses a change that changes nothing. `second` must exist."""
    _COMPARED.remove()
    _COMPARED.assign(first)
    return attempt(t"data modify {_COMPARED} set from {second}") > 0


@shared
def plan(has_migration: bool) -> bool:
    """Fills `STEP`, which has no `rule` if the values stay as they are. Tells whether the change is clear."""
    STEP.assign({})
    if says(OLD, "kind", "plain"):
        STEP.at("rule").assign("forget")
        return True
    if not differs(OLD.at("place"), NEW.at("place")):
        if not differs(OLD.at("kind"), NEW.at("kind")):
            return not NEW.at("members").exists() or _match_members(has_migration)
        for conversion in CONVERSIONS:
            if says(OLD, "kind", conversion.old) and says(NEW, "kind", conversion.new):
                if conversion.narrows and has_migration:
                    break  # The migration gets the number with nothing cut off.
                STEP.assign(conversion.step)
                return True
    if not (OLD.at("is_number").exists() and NEW.at("is_number").exists()) or differs(OLD.at("place"), NEW.at("place")):
        STEP.at("rule").assign("forget")
    elif says(OLD, "kind", "float"):
        STEP.assign(FOR_A_MIGRATION.step)
    elif says(NEW, "kind", "float"):
        STEP.assign(TO_FLOAT.step)
    return False


def _match_members(has_migration: bool) -> bool:
    """Pairs members by name. One that has gone while another has come may have been renamed, which is not clear."""
    if not differs(OLD.at("members"), NEW.at("members")):
        return True
    STEP.assign({"pairs": []})
    STEP.at("rule").assign(NEW.at("kind"))
    STEP.at("default").assign(FIELD.at("default"))
    STEP.at("required").assign(FIELD.at("required"))
    _LOST.assign([])
    _MEMBERS.assign(OLD.at("members"))
    while _take_member(_MEMBERS):
        _MEMBER.at("new").remove()
        change(t'data modify {_MEMBER}.new set from {NEW}.members[{{name:"{_MEMBER.at("name"):paste}"}}].code')
        if not _MEMBER.at("new").exists():
            change(t"data modify {_LOST} append from {_MEMBER}")
        elif not _is_paired("old", query(t"data get {_MEMBER}.code")):
            _pair(query(t"data get {_MEMBER}.code"), query(t"data get {_MEMBER}.new"))
    has_gained = False
    _MEMBERS.assign(NEW.at("members"))
    while _take_member(_MEMBERS):
        has_gained = has_gained or not _is_paired("new", query(t"data get {_MEMBER}.code"))
    is_clear = True
    while _take_member(_LOST):
        code = query(t"data get {_MEMBER}.code")
        if not _is_paired("old", code):
            is_clear = not has_gained
            if (
                has_migration
                and query(t"execute if data {NEW}.members[{{code:{code}}}]")
                and not _is_paired("new", code)
            ):
                _pair(code, code)
            else:
                STEP.at("lost").assign(_MEMBER.at("name"))
    return is_clear


def _take_member(members: Stored) -> bool:
    _MEMBER.assign(members.at("[0]"))
    return attempt(t"data remove {members}[0]") > 0


@shared
def _is_paired(side: str, code: int) -> bool:
    return query(t"execute if data {_PAIRS}[{{{side}:{code}}}]") > 0


@shared
def _pair(old: int, new: int) -> None:
    change(t"data modify {_PAIRS} append value {{old:{old},new:{new}}}")
    if old != new:
        STEP.at("has_moved").assign(True)


def announce_losses() -> None:
    if STEP.at("lost").exists() and not STEP.at("required").exists():
        title, member = FIELD.at("title"), STEP.at("lost")
        change(
            t"say {namespace()}: {title:paste} takes its default where it held a removed member, like {member:paste}."
        )
