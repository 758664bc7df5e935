"""Brings a world's saved fields to what this build declares, or else changes nothing and says what to write.

Every change is tried before any is made. The code keeps nothing in fields, since the build has yet to take over.
"""

from string.templatelib import Template

from mgc.lang.declarations import namespace, shared
from mgc.lang.heap import SAVED
from mgc.lang.names import KNOWN
from mgc.lang.players import players
from mgc.lang.primitives import attempt, change, query
from mgc.lang.saved_data import heap_upgrades
from mgc.lang.saved_data.conversions import (
    FOR_A_MIGRATION,
    RESULT,
    STEP,
    STEPS,
    STEPS_TAKEN,
    choose_second,
    convert,
    convert_data,
    convert_score,
    has_rule,
    second_score,
)
from mgc.lang.saved_data.heap_upgrades import ATTRIBUTE, HeapMap
from mgc.lang.saved_data.identities import UNRECORDED, choose_offline, choose_online, is_known
from mgc.lang.saved_data.named_scores import HOLDER, OBJECTIVE, get_score, has_score, reset_score, set_score
from mgc.lang.saved_data.upgrade_plans import FIELD, NEW, OLD, announce_losses, differs, plan, says
from mgc.lang.storage import SCRATCH, Stored
from mgc.lang.stored_fields import return_moved_lists

__library__ = "inline"

RECORD = Stored("fields")
"""For each saved field: what it is now, under `is`, and the layout that it first had, under `since`.

An attribute of a record in the heap also has the `checksum` of the last build that declared it.
"""
_CHECKSUM = Stored("fields_checksum")
"""Of the fields that were last declared. Most new builds declare the same."""
_REFUSAL, _USUAL_LIMIT = Stored("refusal"), Stored("usual_limit")
_WORK = SCRATCH.at("upgrade")
_DECLARED, _CHANGED, _LEFT, _PATH, _ITEMS, _DONE, _IDS, _HOLDERS, _SCORES = (
    _WORK.at(key) for key in ("declared", "changed", "left", "path", "items", "done", "ids", "holders", "scores")
)
_KEY, _PART, _NUMBER = FIELD.at("key"), FIELD.at("part"), _WORK.at("number")
_LIMIT = "gamerule max_command_sequence_length"
_ROOMY = 100_000_000
_A_THRONG = 128
"""Taking over admits everyone who is online, and each newcomer takes a few hundred units of the command budget."""


def upgrade(declared: str, record: str, checksum: int, layout: int, places: frozenset[str], heap: HeapMap) -> bool:
    """Tells whether the build can take over now.

    `declared` lists its saved fields, in SNBT, and `record` is what a world without any record gets for them.
    No code is written for a kind of place that is not among `places`.
    """
    has_room = query(t"{_LIMIT:raw}") >= _ROOMY
    if _USUAL_LIMIT.exists():
        change(t"{_LIMIT:raw} {_USUAL_LIMIT:paste}")  # This function keeps the limit that it started with.
        _USUAL_LIMIT.remove()
    if not has_room and query(t"execute if entity @a") > _A_THRONG:
        _load_again_with_room()
        return False
    if query(t"data get {_CHECKSUM}") == checksum:
        return True
    if "data" in places:
        return_moved_lists()
    change(t"data modify {_DECLARED} set value {declared:raw}")
    _find_changes(places)
    may_run = not _CHANGED.at("[0]").exists()
    if not may_run and not has_room:
        _load_again_with_room()  # A conversion that ran out of commands halfway would ruin the data.
    elif may_run or _try_changes(layout, places, heap):
        _make_changes(places, heap)
        _CHECKSUM.assign(checksum)
        if not RECORD.exists():
            change(t"data modify {RECORD} set value {record:raw}")
            _DECLARED.remove()
        _record(layout, places)
        may_run = True
    for place in (_WORK, FIELD, STEP):
        place.remove()
    if "heap" in places:
        heap_upgrades.WORK.remove()
    return may_run


def _load_again_with_room() -> None:
    """The schedule fires within this tick."""
    change(t"{_LIMIT:raw}", context=t"store result {_USUAL_LIMIT} int 1")
    change(t"{_LIMIT:raw} {_ROOMY}")
    change(t"schedule function {namespace()}:mgc/load 1t")


def _take_field(fields: Stored) -> bool:
    FIELD.assign(fields.at("[0]"))
    return attempt(t"data remove {fields}[0]") > 0


@shared
def _found_layout() -> int:
    return query(t"scoreboard players get #mgc.layout {namespace()}.state")


def _find_changes(places: frozenset[str]) -> None:
    _CHANGED.assign([])
    if _found_layout() == 0:  # The game is new to this world.
        return
    _LEFT.assign(_DECLARED)
    while _take_field(_LEFT):
        OLD.assign(NEW)
        OLD.at("kind").assign(FIELD.at("unrecorded"))
        change(t"data modify {OLD} set from {RECORD}.{_KEY:paste}.is")
        if (
            differs(OLD, NEW)
            or ("items" in places and FIELD.at("filler").exists() and _is_missing_somewhere())
            or ("attributes" in places and _is_a_gained_attribute())
        ):
            change(t"data modify {_CHANGED} append from {FIELD}")


def _is_a_gained_attribute() -> bool:
    """Older records are given its default now, so that a later change of the default leaves them alone."""
    if not FIELD.at("is_an_attribute").exists() or not query(t"data get {SAVED}.{FIELD.at('field'):paste}"):
        return False
    return query(t"data get {RECORD}.{_KEY:paste}.checksum") != query(t"data get {_CHECKSUM}")


def _is_a_piece(places: frozenset[str]) -> bool:
    return "heap" in places and FIELD.at("node").exists()


@shared
def _instance_count() -> int:
    return max(query(t"data get {FIELD}.copies"), 1)


@shared
def _choose_instance(number: int) -> None:
    """Points `_PATH` at one arena's data, or `HOLDER` and `OBJECTIVE` at its score."""
    _PATH.assign(FIELD.at("start"))
    if FIELD.at("copies").exists():
        change(t"data modify {_PATH} set value '{FIELD.at('start'):paste}{number}{FIELD.at('end'):paste}'")
    HOLDER.assign(_PATH)
    change(t'data modify {OBJECTIVE} set value "{namespace()}.state"')


def _data() -> Template:
    return t"storage {namespace()}:mgc {_PATH:paste}"


@shared
def _is_missing_somewhere() -> bool:
    """Whether any record in a list lacks the field that is being upgraded."""
    for number in range(1, _instance_count() + 1):
        _choose_instance(number)
        if query(t"execute if data {_data():raw}[]{_PART:paste}") < query(t"execute if data {_data():raw}[]"):
            return True
    return False


def _try_changes(layout: int, places: frozenset[str], heap: HeapMap) -> bool:
    _LEFT.assign(_CHANGED)
    _CHANGED.assign([])
    while _take_field(_LEFT):
        has_migration = query(t"data get {FIELD}.migration") > _found_layout()
        is_clear = plan(has_migration)
        needs_room = has_migration and has_rule(FOR_A_MIGRATION.rule)
        if _is_a_piece(places):
            suits = heap_upgrades.plan_piece(is_clear or needs_room, heap)
        elif "heap" in places and OLD.at("is_in_heap").exists() and NEW.at("is_in_heap").exists():
            STEP.assign({})  # Its pieces tell what has changed.
            suits = True
        else:
            suits = _suits_the_data(is_clear or needs_room, places)
        # Only a migration that resets a collection may empty it. One that names it may mean to go through its entries.
        empties = "data" in places and _loses_every_entry(suits, places)
        is_reset = query(t"data get {FIELD}.reset") > _found_layout()
        if not suits and needs_room:
            _refuse_a_large_float()
        elif (empties and not is_reset) or not (empties or suits or has_migration):
            _refuse(max(layout, _found_layout() + 1), empties, places)
        FIELD.at("step").assign(STEP)
        change(t"data modify {_CHANGED} append from {FIELD}")
    return not _REFUSAL.exists()


def _loses_every_entry(suits: bool, places: frozenset[str]) -> bool:
    if _is_a_piece(places):
        return has_rule("forget") and not ATTRIBUTE.exists()
    was_in_heap = query(t"data get {SAVED}.{_KEY:paste}") * query(t"execute if data {OLD}.is_in_heap")
    was_a_list = query(t'execute if data {OLD}{{kind:"list"}}') + query(t'execute if data {FIELD}{{part:""}}')
    is_forgotten = query(t"execute if data {FIELD}.reset") * query(t'execute if data {STEP}{{rule:"forget"}}')
    return is_forgotten * (was_in_heap + was_a_list * (1 - suits)) > 0


def _suits_the_data(is_clear: bool, places: frozenset[str]) -> bool:
    """Whether every value has one clear meaning. A field that holds nothing can become anything."""
    if not is_clear and differs(OLD.at("place"), NEW.at("place")):
        return False
    if is_clear and has_rule("forget"):
        return True
    if ("players" in places or "entities" in places) and FIELD.at("objective").exists():
        return is_clear and _suits_the_holders()
    for number in range(1, _instance_count() + 1):
        _choose_instance(number)
        if says(NEW, "place", "score"):
            if has_score() and not (is_clear and _fits(get_score(), second_score(HOLDER))):
                return False
        elif "data" in places and not _suits_the_string_or_list(is_clear, places):
            return False
    return True


def _suits_the_string_or_list(is_clear: bool, places: frozenset[str]) -> bool:
    return query(t"data get {_data():raw}") == 0 or (is_clear and ("items" not in places or _suits_the_items()))


@shared
def _fits(value: int, second: int) -> bool:
    return not STEP.at("rule").exists() or convert(value, second)


def _suits_the_items() -> bool:
    if not _PART.exists():
        return True
    # A list that is older than the record may lack a field, and has read it as 0 or as empty.
    is_new = RECORD.exists() and not query(t"execute if data {RECORD}.{_KEY:paste}")
    if is_new and FIELD.at("required").exists() and query(t"execute if data {RECORD}.{FIELD.at('list'):paste}"):
        return False
    return _convert_items()


@shared
def _convert_items() -> bool:
    """Leaves a converted copy of the list in `_DONE`, and tells whether every item had one clear meaning."""
    all_fit = True
    _DONE.assign([])
    _ITEMS.assign([])
    change(t"data modify {_ITEMS} set from {_data():raw}")
    while _ITEMS.at("[0]").exists():
        # In a compound of its own, an item can change its type without mixing types in a list.
        change(t"data modify {_WORK}.item set from {_ITEMS}[0]")
        _ITEMS.at("[0]").remove()
        part = t"{_WORK}.item{_PART:paste}"
        if has_rule("forget") or not query(t"execute if data {part:raw}"):
            change(t"data modify {part:raw} set from {FIELD}.filler")
        elif STEP.at("rule").exists():
            change(t"data modify {_NUMBER} set from {part:raw}")
            all_fit = convert_data(_NUMBER) and all_fit
            change(t"data modify {part:raw} set from {_NUMBER}")
        change(t"data modify {_DONE} append from {_WORK}.item")
    return all_fit


@shared
def _changes_criterion() -> bool:
    return (
        OLD.at("criterion").exists()
        and NEW.at("criterion").exists()
        and differs(OLD.at("criterion"), NEW.at("criterion"))
    )


def _suits_the_holders() -> bool:
    if not STEP.at("rule").exists() and not _changes_criterion():
        return True
    needs_everyone = STEP.at("narrows").exists() or _changes_criterion()
    if says(NEW, "place", "entities"):
        return not needs_everyone  # Those in chunks that are not loaded cannot be looked at.
    if not _list_holders() and needs_everyone:
        return False
    all_fit = True
    FIELD.at("step").assign(STEP)
    while _take_holder():
        if has_score():
            all_fit = _fits_once_caught_up() and all_fit
    return all_fit


def _fits_once_caught_up() -> bool:
    """Tries the field's step on what a holder's value will be after the steps that they have missed."""
    value = get_score()
    change(t'data modify {OBJECTIVE} set value "{namespace()}.{STEPS_TAKEN}"')
    taken, second, is_as_stored = get_score(), 0, True
    OBJECTIVE.assign(FIELD.at("objective"))
    for index in range(taken, len(STEPS)):
        change(t"data modify {STEP} set from {STEPS}[{index}]")
        if not differs(STEP.at("objective"), OBJECTIVE):
            convert(value, second_score(OBJECTIVE) if is_as_stored else second)
            value, second, is_as_stored = query(t"data get {RESULT}[0]"), query(t"data get {RESULT}[1]"), False
    STEP.assign(FIELD.at("step"))
    return _fits(value, second_score(OBJECTIVE) if is_as_stored else second)


@shared
def _list_holders() -> bool:
    """Lists where players' scores are, and tells whether that is everywhere. The game cannot list offline names."""
    _HOLDERS.assign([])
    _IDS.assign([])
    change(t"data modify {_IDS} append from {KNOWN}[].id")
    unclaimed = query(t"scoreboard players get #mgc.last_id {namespace()}.state")
    if UNRECORDED.exists():
        unclaimed = query(t"data get {UNRECORDED}.unclaimed")
    for player in players():
        identity = query(t"scoreboard players get {player} {namespace()}.id")
        if identity > 0 and not is_known(identity):
            unclaimed -= 1
            change(t"data modify {_IDS} append value {identity}")
    is_everywhere = unclaimed <= 0
    while _IDS.at("[0]").exists():
        identity = query(t"data get {_IDS}[-1]")
        _IDS.at("[-1]").remove()
        if not choose_online(identity) and not choose_offline(identity):
            is_everywhere = False
        change(t"data modify {_HOLDERS} append from {HOLDER}")
        for role in ("player", "set", "add"):
            change(t'data modify {_HOLDERS} append value "#{role}{identity}"')
    return is_everywhere


@shared
def _take_holder() -> bool:
    HOLDER.assign(_HOLDERS.at("[-1]"))
    OBJECTIVE.assign(FIELD.at("objective"))
    return attempt(t"data remove {_HOLDERS}[-1]") > 0


def _refuse(layout: int, empties: bool, places: frozenset[str]) -> None:
    title, old, new = FIELD.at("title"), OLD.at("label"), NEW.at("label")
    if differs(old, new):
        _say(t"{namespace()} is not running: {title:paste} was saved as {old:paste}, and is now {new:paste}.")
    else:
        _say(t"{namespace()} is not running: it is not clear what the saved values of {title:paste} now mean.")
    if empties:
        _advise_on_emptying(layout)
        return
    if "attributes" in places and has_rule("forget") and ATTRIBUTE.exists():
        title.assign(ATTRIBUTE.at("title"))
        _say(t"A migration finds the default in {title:paste}. The records and their other attributes stay.")
    needed = t"Nothing was changed. Write Game(..., layout={layout}) and a @game.migration({layout})"
    if says(NEW, "place", "players") or ("heap" in places and FIELD.at("is_a_players").exists()):
        _say(t"{needed:raw} that takes a player and sets {title:paste}.")
    else:
        _say(t"{needed:raw} that sets {title:paste}.")


def _advise_on_emptying(layout: int) -> None:
    name = FIELD.at("name")
    keep = t"Keep the old field and let a migration fill a new one."
    needed = t"Game(..., layout={layout}) and a @game.migration({layout}) that calls reset(..., '{name:paste}')"
    _say(t"Nothing was changed, as every entry would be lost. {keep:raw} To empty it, write {needed:raw}.")


def _refuse_a_large_float() -> None:
    title = FIELD.at("title")
    _say(t"{namespace()} is not running: {title:paste} holds a float that is too large to count in thousandths.")
    _say(t"Nothing was changed. Keep the old field, and let the migration fill one with another name.")


def _say(sentence: Template) -> None:
    """Only `say` reaches the console. The sentence is also kept for whoever runs a function later."""
    change(t"say {sentence:raw}")
    change(t'data modify {_REFUSAL} append value "{sentence:raw}"')


def _make_changes(places: frozenset[str], heap: HeapMap) -> None:
    if "heap" in places:
        _LEFT.assign(_CHANGED)
        while _take_field(_LEFT):
            STEP.assign(FIELD.at("step"))
            if _is_a_piece(places) and heap_upgrades.converts_numbers():
                heap_upgrades.convert_piece(heap)
    while _take_field(_CHANGED):
        STEP.assign(FIELD.at("step"))
        announce_losses()
        if _is_a_piece(places):
            heap_upgrades.change_piece(heap)
        elif ("players" in places or "entities" in places) and FIELD.at("objective").exists():
            _change_objective()
        else:
            for number in range(1, _instance_count() + 1):
                _choose_instance(number)
                if says(NEW, "place", "score"):
                    _change_score()
                elif "data" in places:
                    _change_data()


def _change_objective() -> None:
    objective = FIELD.at("objective")
    if has_rule("forget"):
        change(t"scoreboard objectives remove {objective:paste}")
        OBJECTIVE.assign(objective)
        choose_second(OBJECTIVE)
        change(t"scoreboard objectives remove {OBJECTIVE:paste}")
        return
    if STEP.at("rule").exists():
        STEP.at("objective").assign(objective)
        change(t"data modify {STEPS} append from {STEP}")
    if _changes_criterion():
        _make_objective_anew()


def _make_objective_anew() -> None:
    """An objective cannot change its criterion, and removing it takes its scores."""
    _SCORES.assign([])
    _list_holders()
    while _take_holder():
        if has_score():
            change(t"data modify {_SCORES} append value {{score:{get_score()}}}")
            _SCORES.at("[-1].holder").assign(HOLDER)
    change(t"scoreboard objectives remove {OBJECTIVE:paste}")
    change(t"scoreboard objectives add {OBJECTIVE:paste} {NEW.at('criterion'):paste}")
    while _SCORES.at("[0]").exists():
        HOLDER.assign(_SCORES.at("[-1].holder"))
        set_score(query(t"data get {_SCORES}[-1].score"))
        _SCORES.at("[-1]").remove()


def _change_score() -> None:
    if has_rule("forget"):
        reset_score()
        choose_second(HOLDER)
        reset_score()
    elif has_score():
        if STEP.at("rule").exists():
            convert_score(HOLDER)
        if NEW.at("is_setting").exists() and not OLD.at("is_setting").exists():
            change(t'data modify {HOLDER} set value "{_PATH:paste}+changed"')
            set_score(1)


def _change_data() -> None:
    if has_rule("forget") and not FIELD.at("filler").exists():
        change(t"data remove {_data():raw}")
        change(t"data remove {SAVED}.{_KEY:paste}")
    elif _PART.exists() and query(t"execute if data {_data():raw}[0]"):
        _convert_items()
        change(t"data modify {_data():raw} set from {_DONE}")


def _record(layout: int, places: frozenset[str]) -> None:
    """The record of a field that this build lacks stays, as its data does."""
    while _take_field(_DECLARED):
        place = t"{RECORD}.{_KEY:paste}"
        change(t"data modify {place:raw}.is set from {NEW}")
        if "attributes" in places and FIELD.at("is_an_attribute").exists():
            change(t"data modify {place:raw}.checksum set from {_CHECKSUM}")
        change(t"data modify {place:raw}.since set value {layout}", context=t"unless data {place:raw}.since")
