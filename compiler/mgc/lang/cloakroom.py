"""Holds what players had and were outside the game, and gives it back.

A player's record is found by their UUID, which outlasts a change of name. Whether it applies is a tag on the player:
tags are saved with the inventory, so a crash that loses the latest storage cannot hand anything out twice.
"""

from typing import cast

from mgc.lang.carrier import Carrying
from mgc.lang.collision_team import find_collision_team
from mgc.lang.declarations import build_time, namespace, shared
from mgc.lang.items import marks_pattern
from mgc.lang.players import Group, Player, players, reply
from mgc.lang.primitives import change, query, selects
from mgc.lang.registry import SERVER_TEAMS
from mgc.lang.stacks import BODY, STACKS, free_slot, hand_over, list_carried
from mgc.lang.storage import SCRATCH, Stored, is_one_word, snbt
from mgc.minecraft.names import GAME_MODES

_VERSION = 1
_RECORDS = Stored("cloakroom")
_GUEST, _UUID, _TEAMS, _TEAM = (SCRATCH.at(key) for key in ("guest", "uuid", "teams", "team"))
_OUTSIDE, _KEPT, _EFFECTS = (_GUEST.at(key) for key in ("outside", "kept", "effects"))
_IN_ANY_GAME = "mgc.playing"
_LONGEST_EFFECT = 1_000_000
_LONGEST_TEAM_NAME = 64
_SAFE_FALL = 3
_PLACE = (("x", "Pos[0]"), ("y", "Pos[1]"), ("z", "Pos[2]"), ("yaw", "Rotation[0]"), ("pitch", "Rotation[1]"))


@build_time
def _kept_stacks() -> str:
    return snbt({"components": {"minecraft:custom_data": {namespace(): {"keep": True}}}})


class Cloakroom:
    @staticmethod
    def holds(player: Player) -> bool:
        """Whether this game has the player's things."""
        return selects(player, f"tag={namespace()}.away")

    @staticmethod
    def is_in_a_game(player: Player) -> bool:
        """Whether any mgc pack has."""
        return selects(player, f"tag={_IN_ANY_GAME}")

    @staticmethod
    def can_serve(player: Player) -> bool:
        """Items given to the dead are lost, and moving them takes an entity in a loaded chunk."""
        return player.alive and query(t"execute if loaded ~ ~ ~", context=t"at {player}") > 0

    @staticmethod
    @shared
    def knows_team_of(player: Player) -> bool:
        """No command reads a player's team, so only those that an op has listed can be given back."""
        _TEAMS.assign([])
        _TEAMS.assign(SERVER_TEAMS)
        _TEAM.remove()
        if selects(player, "team="):
            return True
        while _TEAMS.at("[0]").exists():
            _TEAM.assign(_TEAMS.at("[0].name"))
            _TEAMS.at("[0]").remove()
            if query(t"execute if entity @s[team={_TEAM:paste}]", context=t"as {player}"):
                return True
        return find_collision_team(player, _TEAM)

    @staticmethod
    def list_team(name: str) -> bool:
        """Lets the members of one of the server's own teams play."""
        team = cast(Stored, name)
        if not is_one_word(team, _LONGEST_TEAM_NAME):
            reply(t"{'A team name is made of letters, digits and _ . + -':red}")
            return False
        change(t'data remove {SERVER_TEAMS}[{{name:"{team:paste}"}}]')
        change(t'data modify {SERVER_TEAMS} append value {{name:"{team:paste}"}}')
        reply(t"Members of {name:yellow} can now play, and are put back in it afterwards.")
        return True

    @staticmethod
    @shared
    def take(player: Player) -> None:
        """Leaves the player only the items that this game lets them keep. `knows_team_of` must come just before."""
        with Carrying(player), _Record(player):
            list_carried(player)
            change(t"data remove {STACKS}[{_kept_stacks():raw}]")
            # In front of anything still owed, which would otherwise take their slots.
            change(t"data modify {_OUTSIDE} prepend from {STACKS}[]")
            change(t"clear {player} *[!custom_data~{marks_pattern(keep=True):raw}]")
            _note_the_rest(player)
            _wipe(player)
            _break_fall(player)
            for tag in (f"{namespace()}.away", _IN_ANY_GAME):
                change(t"tag {player} add {tag}")
            hand_over(player, _KEPT)
            _GUEST.at("away").assign(True)

    @staticmethod
    @shared
    def give_back(player: Player, keep_finds: bool, send_back: bool) -> int:
        """Returns how many stacks it moved. With `keep_finds`, only items with `keep=False` are taken away."""
        with Carrying(player), _Record(player):
            if keep_finds:
                change(t"clear {player} *[custom_data~{marks_pattern(keep=False):raw}]")
            else:
                change(t"clear {player} *[!custom_data~{marks_pattern(keep=True):raw}]")
            list_carried(player)
            if STACKS.at("[0]").exists():
                change(t"data modify {STACKS}[] merge value {_kept_stacks():raw}")
                change(t"data modify {_KEPT} append from {STACKS}[]")
            change(t"clear {player}")
            moved = len(_OUTSIDE) + len(_KEPT)
            for tag in (f"{namespace()}.away", _IN_ANY_GAME):
                change(t"tag {player} remove {tag}")
            _wipe(player)
            if _GUEST.at("away").exists():
                _restore_the_rest(player, send_back)
            _break_fall(player)
            _deliver(player)
            if _is_owed(player):
                player.tell(t"{'Some of your items did not fit. You get them as you make room.':yellow}")
        return moved

    @staticmethod
    def strip(player: Player) -> None:
        """Takes away the items, effects, experience and team that a player has got since `take`."""
        change(t"clear {player}")
        _wipe(player)

    @staticmethod
    def owed() -> Group[Player]:
        """Those outside any game whose items did not all fit."""
        return players().where(lambda player: _is_owed(player) and not Cloakroom.is_in_a_game(player))

    @staticmethod
    @shared
    def top_up(player: Player) -> None:
        if free_slot(player) >= 0 and Cloakroom.can_serve(player):
            with Carrying(player), _Record(player):
                _deliver(player)

    @staticmethod
    def guests() -> int:
        """How many players it holds something for, online or not."""
        return len(_RECORDS)


def _is_owed(player: Player) -> bool:
    return selects(player, f"tag={namespace()}.owed")


@shared
def _deliver(player: Player) -> None:
    hand_over(player, _OUTSIDE)
    hand_over(player, _KEPT)
    if len(_OUTSIDE) + len(_KEPT) > 0:
        change(t"tag {player} add {namespace()}.owed")
    else:
        change(t"tag {player} remove {namespace()}.owed")


class _Record:
    """Inside the block, the player's record is at `_GUEST`."""

    def __init__(self, player: Player) -> None:
        self.player = player

    def __enter__(self) -> None:
        _open(self.player)

    def __exit__(self, *_: object) -> None:
        _file()


@shared
def _open(player: Player) -> None:
    change(t"data modify {_UUID} set from entity {player} UUID")
    _GUEST.assign({"version": _VERSION, "outside": [], "kept": []})
    _GUEST.at("uuid").assign(_UUID)
    if Cloakroom.holds(player) or _is_owed(player):
        change(t"data modify {_GUEST} set from {_RECORDS}[{{uuid:{_UUID:paste}}}]")


@shared
def _file() -> None:
    change(t"data remove {_RECORDS}[{{uuid:{_UUID:paste}}}]")
    if _GUEST.at("away").exists() or len(_OUTSIDE) + len(_KEPT) > 0:
        change(t"data modify {_RECORDS} append from {_GUEST}")


def _note_the_rest(player: Player) -> None:
    for key, source in (("mode", "playerGameType"), ("dimension", "Dimension"), ("effects", "active_effects"), *_PLACE):
        _GUEST.at(key).assign(BODY.at(source))
    _GUEST.at("team").assign(_TEAM)
    for unit in ("levels", "points"):
        change(t"experience query {player} {unit}", context=t"store result {_GUEST.at(unit)} int 1")


@shared
def _wipe(player: Player) -> None:
    change(t"effect clear {player}")
    change(t"team leave {player}")
    for unit in ("levels", "points"):
        change(t"experience set {player} 0 {unit}")


def _break_fall(player: Player) -> None:
    """No teleport ends a fall, so they would take all its damage where they arrive. A tick of this effect does."""
    if query(t"data get {BODY}.fall_distance") >= _SAFE_FALL:
        player.effect("slow_falling", 1)


def _restore_the_rest(player: Player, send_back: bool) -> None:
    mode = query(t"data get {_GUEST}.mode")
    for number, name in enumerate(GAME_MODES):
        if mode == number:
            change(t"gamemode {name} {player}")
    for unit in ("levels", "points"):
        change(t"experience set {player} {_GUEST.at(unit):paste} {unit}")
    if _GUEST.at("team").exists():
        change(t"team join {_GUEST.at('team'):paste} {player}")
    while _EFFECTS.at("[0]").exists():
        _restore_effect(player, _EFFECTS.at("[0]"))
        _EFFECTS.at("[0]").remove()
    if send_back:
        x, y, z, yaw, pitch = (_GUEST.at(key) for key, _ in _PLACE)
        place = t"{x:paste} {y:paste} {z:paste} {yaw:paste} {pitch:paste}"
        change(t"tp {player} {place:raw}", context=t"in {_GUEST.at('dimension'):paste}")
    for key in ("away", "team"):
        _GUEST.at(key).remove()


def _restore_effect(player: Player, effect: Stored) -> None:
    ticks, amplifier = query(t"data get {effect}.duration"), query(t"data get {effect}.amplifier") % 256
    if ticks < 0:
        change(t"effect give {player} {effect.at('id'):paste} infinite {amplifier}")
    elif ticks >= 20:
        change(t"effect give {player} {effect.at('id'):paste} {min(ticks // 20, _LONGEST_EFFECT)} {amplifier}")
