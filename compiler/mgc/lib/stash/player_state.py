"""Notes and restores what a player is apart from items and vitals: mode, experience, effects, attributes and places."""

from mgc.lang.actors import ORIGIN
from mgc.lang.players import Player
from mgc.lib.inventory.stacks import BODY, read_body
from mgc.lib.stash.records import GUEST
from mgc.lib.stash.renewed_effects import INSTANT_EFFECTS
from mgc.lowlevel import SCRATCH, Actor, Stored, attempt, change, namespace, query, shared
from mgc.minecraft.releases.names import GAME_MODES

__library__ = "inline"

_LONGEST_EFFECT = 1_000_000
_ANCHOR_CHARGES = (3, 2, 1, 0)
_EFFECT, _ENTRY, _LEFT, _OTHER = (SCRATCH.at(key) for key in ("effect", "entry", "left", "other"))
_PLACE = (("x", "Pos[0]"), ("y", "Pos[1]"), ("z", "Pos[2]"), ("yaw", "Rotation[0]"), ("pitch", "Rotation[1]"))
_NOTED = (("mode", "playerGameType"), ("dimension", "Dimension"), ("effects", "active_effects"), *_PLACE)
_UNITS = ("levels", "points")
EFFECTS, _ATTRIBUTES, _RESPAWN = (GUEST.at(key) for key in ("effects", "attributes", "respawn"))


def note(player: Player) -> None:
    """Copies from `BODY` to the record."""
    EFFECTS.remove()
    for key, source in _NOTED:
        GUEST.at(key).assign(BODY.at(source))
    for unit in _UNITS:
        change(t"experience query {player} {unit}", context=t"store result {GUEST.at(unit)} int 1")
    _RESPAWN.assign({})
    _RESPAWN.assign(BODY.at("respawn"))


def note_attributes(player: Player) -> None:
    """It comes after `wipe`, as the modifiers of effects are listed among the others."""
    change(
        t"data modify {_ATTRIBUTES} set from entity {player} attributes", costly="only data lists a player's attributes"
    )


@shared
def wipe(player: Player) -> None:
    player.clear_effect()
    change(t"team leave @s[tag=!{namespace()}.own_team]", context=t"as {player}")
    for unit in _UNITS:
        change(t"experience set {player} 0 {unit}")


@shared
def set_mode(player: Player, mode: int) -> None:
    for number, name in enumerate(GAME_MODES):
        if mode == number:
            change(t"gamemode {name} {player}")


def restore(player: Player) -> None:
    """The mode, experience, team and attributes. It comes after `wipe`, with the player's data in `BODY`."""
    set_mode(player, query(t"data get {GUEST}.mode"))
    for unit in _UNITS:
        change(t"experience set {player} {GUEST.at(unit):paste} {unit}")
    if GUEST.at("team").exists():
        change(t"team join {GUEST.at('team'):paste} {player}")
    if _ATTRIBUTES.exists() and _differ(_ATTRIBUTES, BODY.at("attributes")):
        _restore_attributes(player)


def _differ(one: Stored, other: Stored) -> bool:
    _OTHER.assign(other)
    return attempt(t"data modify {_OTHER} set from {one}") > 0


def _restore_attributes(player: Player) -> None:
    """Resets each attribute that has something it did not have, and then adds what is missing."""
    name, modifier = _ENTRY.at("id"), _ENTRY.at("modifiers[0]")
    _LEFT.assign(BODY.at("attributes"))
    while _next_entry():
        if not query(t"execute if data {_ATTRIBUTES}[{_ENTRY:paste}]"):
            change(t"attribute {player} {name:paste} base reset")
            while modifier.exists():
                change(t"attribute {player} {name:paste} modifier remove {modifier.at('id'):paste}")
                modifier.remove()
    read_body(player)
    _LEFT.assign(_ATTRIBUTES)
    while _next_entry():
        if not query(t"execute if data {BODY}.attributes[{_ENTRY:paste}]"):
            change(t"attribute {player} {name:paste} base set {_ENTRY.at('base'):paste}")
            while modifier.exists():
                how = t"{modifier.at('id'):paste} {modifier.at('amount'):paste} {modifier.at('operation'):paste}"
                change(t"attribute {player} {name:paste} modifier add {how:raw}")
                modifier.remove()


def _next_entry() -> bool:
    _ENTRY.assign(_LEFT.at("[0]"))
    return attempt(t"data remove {_LEFT}[0]") > 0


def restore_effects(player: Player) -> None:
    while EFFECTS.at("[0]").exists():
        give_effect(player, EFFECTS.at("[0]"))
        EFFECTS.at("[0]").remove()


def give_effect(player: Player, effect: Stored) -> None:
    """Gives an effect as the game saves it, with the weaker ones that wait beneath it."""
    _EFFECT.assign(effect)
    _give_effect(player)


@shared
def _give_effect(player: Player) -> None:
    name = _EFFECT.at("id")
    shows_particles = query(t"execute if data {_EFFECT}{{show_particles:0b}}") == 0
    hidden = "false" if shows_particles else "true"
    step = 20
    for instant in INSTANT_EFFECTS:
        if query(t'execute if data {_EFFECT}{{id:"{instant:raw}"}}'):
            step = 1
    while True:
        ticks, amplifier = query(t"data get {_EFFECT}.duration"), query(t"data get {_EFFECT}.amplifier") % 256
        if ticks < 0:
            change(t"effect give {player} {name:paste} infinite {amplifier} {hidden}")
        elif ticks >= 20:
            change(t"effect give {player} {name:paste} {min(ticks // step, _LONGEST_EFFECT)} {amplifier} {hidden}")
        if not _EFFECT.at("hidden_effect").exists():
            return
        _EFFECT.at("hidden_effect.id").assign(name)
        _EFFECT.assign(_EFFECT.at("hidden_effect"))


def send_home(who: Actor) -> None:
    """A macro pastes 5.0 as `5`, which without `~` would mean the middle of a block."""
    x, y, z, yaw, pitch = (GUEST.at(key) for key, _ in _PLACE)
    place = t"~{x:paste} ~{y:paste} ~{z:paste} {yaw:paste} {pitch:paste}"
    who._arrive(place, t"in {GUEST.at('dimension'):paste} {ORIGIN:raw}")


def restore_spawn_point(player: Player) -> bool:
    """False if they had none and have one now. One that has not changed is left, as a command can only force one."""
    if not _RESPAWN.exists() or not _has_other_spawn_point():
        return True
    if not _RESPAWN.at("pos").exists():
        return False
    x, y, z = (_RESPAWN.at(f"pos[{axis}]") for axis in range(3))
    place = t"{x:paste} {y:paste} {z:paste} {_RESPAWN.at('yaw'):paste} {_RESPAWN.at('pitch'):paste}"
    change(t"spawnpoint {player} {place:raw}", context=t"in {_RESPAWN.at('dimension'):paste}")
    return True


def _has_other_spawn_point() -> bool:
    _ENTRY.assign({})
    _ENTRY.assign(BODY.at("respawn"))
    return _differ(_RESPAWN, _ENTRY)


def recharge_anchor() -> None:
    """Gives back the charge that a respawn has just taken from the player's own anchor."""
    if _RESPAWN.at("pos").exists() and not query(t"data get {_RESPAWN}.forced") and not _has_other_spawn_point():
        x, y, z = (_RESPAWN.at(f"pos[{axis}]") for axis in range(3))
        there = t"in {_RESPAWN.at('dimension'):paste} positioned {x:paste} {y:paste} {z:paste}"
        for charges in _ANCHOR_CHARGES:
            change(
                t"setblock ~ ~ ~ minecraft:respawn_anchor[charges={charges + 1}]",
                context=t"{there:raw} if block ~ ~ ~ minecraft:respawn_anchor[charges={charges}]",
            )
