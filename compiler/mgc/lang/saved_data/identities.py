"""Tells players apart by their UUID, since the game keeps scores and teams by name.

A player's scores are under their name for as long as that name holds their id. Otherwise they are under `#player<id>`.
A name is recorded only if it is one plain word, so no command is ever given other text from a player.
"""

from mgc.lang.carrier import copy_name
from mgc.lang.declarations import build_time, current, namespace, shared
from mgc.lang.names import KNOWN
from mgc.lang.players import Player, players
from mgc.lang.primitives import attempt, change, query, selects
from mgc.lang.saved_data.named_scores import (
    HOLDER,
    OBJECTIVE,
    TARGET,
    clear_scores,
    copy_saved_scores,
    copy_scores,
    get_score,
)
from mgc.lang.storage import SCRATCH, Stored, is_one_word
from mgc.lang.undo import UndoableTeams

__library__ = "inline"

PLAYERS = Stored("players")
UNRECORDED = PLAYERS.at("unrecorded")
"""Of the ids that were given out before any UUID was recorded: the `last`, and how many are `unclaimed`."""
_ONLINE, _UNDO_RECORD = PLAYERS.at("online"), Stored("undo.pending")
_UUID, _ENTRY, _NAME, _TEAM, _TEAMS, _LEFT, _VERB = (
    SCRATCH.at(f"identity.{key}") for key in ("uuid", "entry", "name", "team", "teams", "left", "verb")
)
_LONGEST_NAME = 16
_MOST_COPIED_AT_ONCE = 16
_TEAM_REMOVAL = "team remove "
_TEAM_NAME_FROM = len(_TEAM_REMOVAL)


class Known(Player):
    lacks_name: bool = False


def start_record() -> None:
    if not UNRECORDED.exists():
        for key in ("last", "unclaimed"):
            target = t"store result {UNRECORDED.at(key)} int 1"
            change(t"scoreboard players get #mgc.last_id {namespace()}.state", context=target)


@shared
def is_known(identity: int) -> bool:
    return query(t"execute if data {KNOWN}[{{id:{identity}}}]") > 0


@shared
def choose_online(identity: int) -> bool:
    """Points `HOLDER` at the player with that id, and tells whether they are online."""
    change(t'data modify {HOLDER} set value "@a[scores={{{namespace()}.id={identity}}},limit=1]"')
    return query(t"execute if entity @a[scores={{{namespace()}.id={identity}}},limit=1]") > 0


@shared
def choose_name(identity: int) -> bool:
    """Points `HOLDER` at a player's last name, and tells whether their scores are still there."""
    HOLDER.remove()
    change(t"data modify {HOLDER} set from {KNOWN}[{{id:{identity}}}].name")
    change(t'data modify {OBJECTIVE} set value "{namespace()}.id"')
    return HOLDER.exists() and get_score() == identity


@shared
def choose_copy(identity: int) -> None:
    change(t'data modify {HOLDER} set value "#player{identity}"')


@shared
def choose_offline(identity: int) -> bool:
    """Points `HOLDER` at the latest scores of an offline player, and tells whether they are sure to be the latest."""
    if choose_name(identity):
        return True
    had_a_name = HOLDER.exists()
    choose_copy(identity)
    return had_a_name


@shared
def keep_copy(identity: int) -> None:
    """Copies `HOLDER`'s saved scores to where no change of name can reach them."""
    change(t'data modify {TARGET} set value "#player{identity}"')
    copy_saved_scores()


def recognise(player: Player) -> int:
    """Makes sure that the scores under a player's name are their own, and gives their id. They must be `@s`."""
    change(t"data modify {_UUID} set from entity {player} UUID", costly="once a login, and only data has the UUID")
    own = query(t"data get {KNOWN}[{{uuid:{_UUID:paste}}}].id")
    found = query(t"scoreboard players get {player} {namespace()}.id")
    if own > 0 and own == found:
        return own
    if own == 0 and found <= 0 and selects(player, "team="):  # Most newcomers, whose name holds nothing.
        return _record_a_new_id()
    if own == 0 and found > 0 and not is_known(found):
        # It dates from before the record, so the name is all that there is to go by.
        _store(UNRECORDED.at("unclaimed"), query(t"data get {UNRECORDED}.unclaimed") - 1)
        return _record(found)
    if _has_teams() and (own == 0 or found > 0) and _find_team(player):
        change(t"team leave {player}")
        if is_known(found):
            change(t"data modify {KNOWN}[{{id:{found}}}].team set from {_TEAM}")
    if found > 0:
        HOLDER.assign("@s")
        change(t'data modify {TARGET} set value "#player{found}"')
        copy_scores()
        clear_scores()
    if own > 0:
        _bring_along(player, own)
        return own
    return _record_a_new_id()


def _record_a_new_id() -> int:
    return _record(attempt(t"scoreboard players add #mgc.last_id {namespace()}.state 1"))


def _store(place: Stored, number: int) -> None:
    change(t"scoreboard players get {number:score}", context=t"store result {place} int 1")


@shared
def _record(identity: int) -> int:
    change(t"scoreboard players operation @s {namespace()}.id = {identity:score}")
    _ENTRY.assign({})
    _ENTRY.at("uuid").assign(_UUID)
    _store(_ENTRY.at("id"), identity)
    change(t"data modify {KNOWN} append from {_ENTRY}")
    return identity


def _bring_along(player: Player, identity: int) -> None:
    """Moves a returning player's scores and team to the name that they have now."""
    change(t"data modify {_ENTRY} set from {KNOWN}[{{id:{identity}}}]")
    if not choose_name(identity):
        choose_copy(identity)
    elif _has_teams():
        _take_team_from_holder()
    TARGET.assign("@s")
    copy_scores()
    clear_scores()
    change(t"scoreboard players operation {player} {namespace()}.id = {identity:score}")
    change(t"scoreboard players reset {player} {namespace()}.online")
    if _has_teams() and _ENTRY.at("team").exists():
        change(t"team join {_ENTRY.at('team'):paste} {player}")
    for key in ("name", "team"):
        change(t"data remove {KNOWN}[{{id:{identity}}}].{key}")


@build_time
def _has_teams() -> bool:
    return any(isinstance(state, UndoableTeams) for state in current().states)


def _list_teams() -> None:
    _TEAMS.assign([])
    _TEAMS.assign(_UNDO_RECORD)


@shared
def _next_team() -> bool:
    """Puts the name of another of the game's open teams in `_TEAM`. The undo record has them all."""
    while _TEAMS.at("[0]").exists():
        _VERB.remove()
        change(t"data modify {_VERB} set string {_TEAMS}[-1].command 0 {_TEAM_NAME_FROM}")
        change(t"data modify {_TEAM} set string {_TEAMS}[-1].command {_TEAM_NAME_FROM}")
        _TEAMS.at("[-1]").remove()
        if query(t'execute if data {SCRATCH}.identity{{verb:"{_TEAM_REMOVAL:raw}"}}'):
            return True
    return False


def _find_team(player: Player) -> bool:
    if selects(player, "team="):
        return False
    _list_teams()
    while _next_team():
        if query(t"execute if entity @s[team={_TEAM:paste}]"):
            return True
    return False


def _take_team_from_holder() -> None:
    """No command tells the team of a name that is offline, but that team is the one that shrinks."""
    _LEFT.assign([])
    _list_teams()
    while _next_team():
        if _team_size() > query(t"execute if entity @a[team={_TEAM:paste},scores={{{namespace()}.online=..-1}}]"):
            change(t"data modify {_LEFT} append value {{size:{_team_size()}}}")
            _LEFT.at("[-1].name").assign(_TEAM)
    if _LEFT.at("[0]").exists():
        change(t"team leave {HOLDER:paste}")
    while _LEFT.at("[0]").exists():
        _TEAM.assign(_LEFT.at("[-1].name"))
        if _team_size() < query(t"data get {_LEFT}[-1].size"):
            _ENTRY.at("team").assign(_TEAM)
        _LEFT.at("[-1]").remove()


@shared
def _team_size() -> int:
    return query(t"team list {_TEAM:paste}")


@shared
def learn_name(player: Known, identity: int) -> None:
    """A name can be read only in a loaded chunk. Until it is known, the player's scores are copied at each try."""
    player.lacks_name = False
    if query(t"execute if data {KNOWN}[{{id:{identity}}}].name"):
        return
    copy_name(player, _NAME)
    if is_one_word(_NAME, _LONGEST_NAME):
        change(t"data modify {KNOWN}[{{id:{identity}}}].name set from {_NAME}")
    else:
        player.lacks_name = True
        change(t'data modify {HOLDER} set value "@a[scores={{{namespace()}.id={identity}}},limit=1]"')
        keep_copy(identity)


def learn_missing_names() -> None:
    for player in players(Known).where(lambda p: p.lacks_name):
        learn_name(player, query(t"scoreboard players get {player} {namespace()}.id"))


def note_online(identity: int) -> int:
    """Gives the number of players who are noted as online."""
    if not query(t"execute if data {_ONLINE}[{{id:{identity}}}]"):
        change(t"data modify {_ONLINE} append value {{id:{identity}}}")
    return len(_ONLINE)


def copy_leavers() -> int:
    """Keeps a copy of the saved scores of those who have left. Gives the number who are still noted as online."""
    copied = 0
    _LEFT.assign([])
    _LEFT.assign(_ONLINE)
    while _LEFT.at("[0]").exists() and copied < _MOST_COPIED_AT_ONCE:
        identity = query(t"data get {_LEFT}[-1].id")
        _LEFT.at("[-1]").remove()
        if not choose_online(identity):
            change(t"data remove {_ONLINE}[{{id:{identity}}}]")
            if choose_name(identity):
                keep_copy(identity)
                copied += 1
    return len(_ONLINE)
