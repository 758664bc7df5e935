"""Notes and restores a player's health, absorption and food, none of which a command can set.

Health and absorption are cut down at once by lowering their maximum for a moment. Health and food go up through effects
that act in the player's next tick. Food goes down only by exhaustion, a point in about three ticks, so a player can be
recovering for some seconds after they have left. The health and food that they are to end up with are marked on the
player, as two attribute modifiers too small to matter. Those are saved with the player, so they outlast a crash, any
pack can read them, and a death removes them. The rest of the aim is in a storage that all packs share.
"""

from mgc.lang.players import Group, Player, players
from mgc.lang.primitives import seen_as, store
from mgc.lang.state import saved
from mgc.lib.inventory.stacks import BODY, read_body
from mgc.lib.stash.player_state import EFFECTS, give_effect
from mgc.lib.stash.records import GUEST
from mgc.lowlevel import SCRATCH, Stored, attempt, change, namespace, query, selects, shared

__library__ = "inline"

FULL_FOOD = 20
_FOOD = ("foodLevel", "foodSaturationLevel", "foodExhaustionLevel")
_VITALS = GUEST.at("vitals")
_UNDER_WAY = Stored("recovering", "mgc:guests")
_AIM, _SHARE, _UUID = (SCRATCH.at(key) for key in ("aim", "share", "uuid"))
_TAG = "mgc.recovering"
_HUNGER = '[{id:"minecraft:hunger"}]'
_LASTING_FOOD = '{id:"minecraft:saturation",duration:-1}'
_MILLION = 1_000_000
_ROUNDING = 8
"""Health is a 32-bit float, so this many millionths make no difference."""
_POINT = 4000
"""The exhaustion that takes a point of saturation or food, in thousandths."""
_HUNGER_STEP, _STRONGEST_HUNGER = 5, 1280
"""What each level of hunger adds in a tick, and what the highest does."""
_LONGEST_NAP = 16
_MOST_TICKS = 240
_HEALTH_MARK, _FOOD_MARK = "mgc:health_due", "mgc:food_due"
_SATURATIONS, _TURNS = 2**15, 64
"""The food mark holds the food, the saturation and the turn, as digits of these sizes."""


class Recovering(Player):
    ticks_left: int = saved(0)
    nap: int = saved(0)
    """Ticks for which hunger can go on without a look."""
    health: int = saved(0)
    """In millionths, as saturation and exhaustion are in thousandths."""
    food: int = saved(0)
    saturation: int = saved(0)
    exhaustion: int = saved(0)
    most_food: int = saved(0)
    """Any more than this they have eaten themselves."""
    heals_left: int = saved(0)
    """A heal can overshoot, or fall short of a maximum that their gear raises only a tick later."""
    mark: int = saved(0)
    """The food mark as this pack set it. A pack that takes over counts the turn up, so that the one before lets go."""


def note(player: Player) -> None:
    """Copies from `BODY` to the record, which has the player's effects by now."""
    _VITALS.assign({})
    for key in ("Health", "AbsorptionAmount", *_FOOD):
        _VITALS.at(key).assign(BODY.at(key))
    if selects(player, f"tag={_TAG}") and _take_aim(player):
        for key in _FOOD:
            _VITALS.at(key).assign(_AIM.at(key))
        if _is_healing() or _millionths(_AIM.at("Health")) < _millionths(BODY.at("Health")):
            _VITALS.at("Health").assign(_AIM.at("Health"))
        change(t"data remove {EFFECTS}{_HUNGER:raw}")
        change(t"data modify {EFFECTS} append from {_AIM}.hunger")


@shared
def _take_aim(player: Player) -> bool:
    """Ends the player's recovery, in whichever pack, and leaves what it aimed at in `_AIM`. False after a death."""
    change(t"tag {player} remove {_TAG}")
    change(t"data modify {_UUID} set from entity {player} UUID", costly="only data has the UUID")
    _AIM.assign({})
    change(t"data modify {_AIM} set from {_UNDER_WAY}[{{uuid:{_UUID:paste}}}]")
    change(t"data remove {_UNDER_WAY}[{{uuid:{_UUID:paste}}}]")
    _tidy()
    _AIM.at("uuid").assign(_UUID)
    meal = _marked(player, _FOOD_MARK) // _TURNS
    store(int, _AIM.at("foodLevel"), meal // _SATURATIONS)
    _put_fraction(_AIM.at("foodSaturationLevel"), meal % _SATURATIONS, "float 0.001")
    _put_fraction(_AIM.at("Health"), _marked(player, _HEALTH_MARK), "float 0.000001")
    _unmark(player, _HEALTH_MARK)
    return _unmark(player, _FOOD_MARK)


def _put_fraction(place: Stored, number: int, unit: str) -> None:
    store(int, place, number)
    change(t"data get {place}", context=t"store result {place} {unit:raw}")


def _mark(player: Player, name: str, number: int) -> None:
    _put_fraction(_SHARE, number, "double 0.000000000001")
    change(t"attribute {player} minecraft:luck modifier add {name:raw} {_SHARE:paste} add_multiplied_base")


def _marked(player: Player, name: str) -> int:
    """0 without the mark. The scale is a hair too large, as the game rounds the result down."""
    return query(t"attribute {player} minecraft:luck modifier value get {name:raw} 1000000000001")


def _unmark(player: Player, name: str) -> bool:
    return attempt(t"attribute {player} minecraft:luck modifier remove {name:raw}") > 0


@shared
def _mark_food(player: Recovering) -> None:
    _unmark(player, _FOOD_MARK)
    player.mark = (player.food * _SATURATIONS + player.saturation) * _TURNS + player.mark % _TURNS
    _mark(player, _FOOD_MARK, player.mark)


def _tidy() -> None:
    if len(_UNDER_WAY) == 0:
        _UNDER_WAY.remove()


def _millionths(place: Stored) -> int:
    return query(t"data get {place} {_MILLION}")


def _has_effect(name: str) -> bool:
    return query(t'execute if data {BODY}.active_effects[{{id:"minecraft:{name:raw}"}}]') > 0


def _is_healing() -> bool:
    return _has_effect("instant_health")


def before_effects(player: Player) -> None:
    """It comes before the player's own effects are given back."""
    if _millionths(_VITALS.at("AbsorptionAmount")) > 0:  # Their maximum may not come from an effect.
        change(t"effect give {player} minecraft:absorption 1 255 true")
        change(t"effect clear {player} minecraft:absorption")
    if _VITALS.exists():  # Their own hunger waits until the game needs the effect no more.
        change(t"data modify {_VITALS}.hunger set from {EFFECTS}{_HUNGER:raw}")
        change(t"data remove {EFFECTS}{_HUNGER:raw}")


def restore(guest: Player) -> None:
    """It comes after the player's effects and game mode are back. A record of version 1 has no vitals."""
    if not _VITALS.exists():
        return
    player = seen_as(Recovering, guest)
    read_body(player)
    if _millionths(BODY.at("AbsorptionAmount")) > (absorption := _millionths(_VITALS.at("AbsorptionAmount"))):
        player._cut_down("max_absorption", absorption)
    _read_aim(player)
    is_healing = _set_health(player, player.health)
    if _adjust_food(player) or is_healing:
        player.heals_left, player.mark = 2 * is_healing, 1
        _VITALS.at("uuid").assign(GUEST.at("uuid"))
        _begin(player)
    elif _VITALS.at("hunger").exists():
        give_effect(player, _VITALS.at("hunger"))


@shared
def _read_aim(player: Recovering) -> None:
    player.health = _millionths(_VITALS.at("Health"))
    player.food, player.most_food = query(t"data get {_VITALS}.foodLevel"), FULL_FOOD
    player.saturation = query(t"data get {_VITALS}.foodSaturationLevel 1000")
    player.exhaustion = query(t"data get {_VITALS}.foodExhaustionLevel 1000")
    if _POINT - _HUNGER_STEP <= player.exhaustion <= _POINT:  # Rounding could take the last step past the point.
        player.exhaustion = _POINT - _HUNGER_STEP


@shared
def _begin(player: Recovering) -> None:
    player.ticks_left = _MOST_TICKS
    _VITALS.at("game").assign(namespace())
    change(t"data modify {_UNDER_WAY} append from {_VITALS}")
    change(t"tag {player} add {_TAG}")
    _mark(player, _HEALTH_MARK, player.health)
    _mark_food(player)


def resume(newcomer: Player) -> None:
    """Goes by the marks that a player has logged in with. After a crash, the world's scores and storage are older."""
    player = seen_as(Recovering, newcomer)
    if selects(player, f"tag={_TAG}") or _UNDER_WAY.exists():
        mark = _marked(player, _FOOD_MARK)
        if _take_aim(player):
            if mark != player.mark or player.ticks_left == 0:
                player.heals_left = 0
            player.nap, player.mark = 0, mark % _TURNS % (_TURNS - 1) + 1
            _VITALS.assign(_AIM)
            _read_aim(player)
            _begin(player)


@shared
def _set_health(player: Player, health: int) -> bool:
    """Tells whether it takes a tick. Instant health gives 4, 8, 16 and so on, so it first cuts to that much less."""
    now = _millionths(BODY.at("Health"))
    if now >= health - _ROUNDING:
        if now > health:
            player._cut_down("max_health", health)
        return False
    amplifier, healed = 0, 4 * _MILLION
    while now + healed < health:
        amplifier, healed = amplifier + 1, healed * 2
    player._cut_down("max_health", max(health - healed, _MILLION))
    change(t"effect give {player} minecraft:instant_health 1 {amplifier} true")
    return True


@shared
def _adjust_food(player: Recovering) -> bool:
    """Takes the next step, and tells whether there was one.

    Exhaustion takes saturation first and then food. Each level of the saturation effect gives 1 food and 2 saturation.
    """
    player.nap = 0
    if _cannot_hunger(player):
        return False
    food, exact = query(t"data get {BODY}.foodLevel"), query(t"data get {BODY}.foodSaturationLevel 1000")
    if food > player.most_food:
        player.food = min(player.food + food - player.most_food, FULL_FOOD)
        _mark_food(player)
    player.most_food = food
    saturation = (exact + 999) // 1000
    wanted = saturation if exact == player.saturation and food == player.food else player.saturation // 1000
    gap, exhaustion = player.food - food, query(t"data get {BODY}.foodExhaustionLevel 1000")
    if exhaustion > _POINT:
        return True
    if player.food < FULL_FOOD and (gap < 0 or saturation + 2 * gap < wanted):
        _exhaust(player, (saturation - gap + (wanted + 1) // 2) * _POINT + 2 * _HUNGER_STEP - exhaustion)
    elif gap > 0 or saturation < wanted:
        levels = max(gap, (wanted - saturation + 1) // 2)
        player.most_food = food + levels
        change(t"effect give {player} minecraft:saturation 1 {levels - 1} true")
    elif saturation > wanted:
        _exhaust(player, (saturation - wanted) * _POINT + max(player.exhaustion, 2 * _HUNGER_STEP) - exhaustion)
    elif player.exhaustion - exhaustion > 2 * _HUNGER_STEP and player.exhaustion <= _POINT:
        _exhaust(player, player.exhaustion - exhaustion)
    else:
        return False
    return True


def _cannot_hunger(player: Player) -> bool:
    is_fed = query(t"difficulty") == 0 or query(t"execute if data {BODY}.active_effects[{_LASTING_FOOD:raw}]") > 0
    return is_fed or player.in_mode("creative") or player.in_mode("spectator")


@shared
def _exhaust(player: Recovering, thousandths: int) -> None:
    amplifier = min(thousandths, _STRONGEST_HUNGER) // _HUNGER_STEP - 1
    change(t"effect give {player} minecraft:hunger 1 {amplifier} true")
    # Food that they are not to keep would heal someone who is hurt, so they are looked at on every tick.
    if player.health >= query(t"attribute {player} minecraft:max_health get {_MILLION}"):
        player.nap = max(min(thousandths // _STRONGEST_HUNGER - 1, _LONGEST_NAP), 0)


def recovering() -> Group[Recovering]:
    return players(Recovering).where(lambda p: p.ticks_left > 0)


def recover() -> None:
    """It has to run on every tick while anyone is `recovering`."""
    for player in recovering().where(lambda p: not selects(p, f"tag={_TAG}")):
        player.ticks_left = 0
    for player in recovering():
        player.nap -= 1
    for player in recovering().where(lambda p: p.nap < 0):
        _look_at(player)


def _look_at(player: Recovering) -> None:
    player.ticks_left -= 1
    mark = _marked(player, _FOOD_MARK)
    if mark == player.mark:
        read_body(player)
        if _is_healing() and player.ticks_left > 0:
            return
        is_healing = _hold_health(player)
        change(t"effect clear {player} minecraft:hunger")
        # A game may have made them a spectator for a moment, on their way into it.
        if player.ticks_left > 0 and (_adjust_food(player) or is_healing or player.in_mode("spectator")):
            return
    player.ticks_left = 0
    is_taken_over = mark != 0 and mark != player.mark
    if not is_taken_over and _take_aim(player) and _AIM.at("hunger").exists():
        give_effect(player, _AIM.at("hunger"))


def _hold_health(player: Recovering) -> bool:
    """Takes back the half heart at most that food gives in a tick. Tells whether it has had to heal them again."""
    if player.heals_left > 0:
        player.heals_left = player.heals_left - 1 if _set_health(player, player.health) else 0
        return player.heals_left > 0
    health = _millionths(BODY.at("Health"))
    if player.health < health <= max(player.health, _MILLION) + _MILLION + _ROUNDING:  # No cut leaves less than 1.
        player._cut_down("max_health", player.health)
    else:
        player.health = health
    return False


def is_under_way() -> bool:
    """For anyone whom this pack looks after, online or not."""
    return query(t'execute if data {_UNDER_WAY}[{{game:"{namespace()}"}}]') > 0


def give_up() -> None:
    """For uninstalling."""
    for player in recovering():
        _take_aim(player)
    change(t'data remove {_UNDER_WAY}[{{game:"{namespace()}"}}]')
    _tidy()
