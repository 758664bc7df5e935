"""Compares a bot's body and position as a game lets them go with those that it took them in with."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from mgc.bots.belongings import RECOVERING, Faults
from mgc.bots.bot import Bot
from mgc.bots.driver import SECOND, Seat
from mgc.bots.script import RoundScript
from mgc.sim.state.geometry import Vec

_LONGEST_RECOVERY = 13 * SECOND
_ROUNDING = 0.001
_LEAST_HEALTH = 1
"""No command can set less, since the game keeps the maximum health at 1 or more."""
_ONE_TICKS_FALL = 0.2
_BESIDE_A_VEHICLE = 2
_FOOD_THAT_HEALS, _TICKS_TO_HEAL, _FOOD_FOR_A_HEAL = 18, 10, 1.5


class _Body(NamedTuple):
    dimension: str
    position: Vec
    health: float
    absorption: float
    food: int
    saturation: float
    fire: int
    is_riding: bool


@dataclass
class _Ledger:
    latest: _Body | None = None
    """As they last were outside."""
    due: _Body | None = None
    """What they have yet to be compared with. Going in again before that does not change it."""
    is_inside: bool = False
    has_played: bool = False
    may_be_put_out: bool = False
    """Whether a game that they have been in on this visit names fire among its `changes`."""
    first_stage: int | None = None
    stays_fed: bool = False
    """No command takes food from someone in creative mode. A login may have changed their mode since they came out."""
    ticks_outside: int = 0
    ticks_back: int = 0


class Visits:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._host: Seat | None = None
        self.last_exits: dict[RoundScript, list[tuple[float, float, float]]] = {}
        """The return points as uninstalling began. A game forgets them in the tick that it sends its players there."""
        bot.entity.notes["visits"] = _Ledger()

    @property
    def _ledger(self) -> _Ledger:
        """It is saved with the player, so a crash takes it back as far as it takes them."""
        ledger: _Ledger = self._bot.entity.notes["visits"]
        return ledger

    @property
    def is_rested(self) -> bool:
        """Whether nothing is left to compare, so that their body can be changed."""
        return self._ledger.due is None and not self._ledger.is_inside

    def _body(self) -> _Body:
        bot, player = self._bot, self._bot.entity
        vitals = bot.health, player.absorption, bot.food, bot.saturation, bot.fire
        return _Body(bot.dimension, player.position, *vitals, is_riding=player.vehicle is not None)

    def look(self, holder: Seat | None, *, after_a_tick: bool) -> Faults:
        """Call it before and after each tick, while the bot is online."""
        ledger, bot = self._ledger, self._bot
        if holder and isinstance(script := holder.script, RoundScript) and script.restores_players:
            if not ledger.is_inside:
                ledger.is_inside, ledger.has_played, bot.entity.teleports = True, False, ()
                ledger.first_stage, ledger.may_be_put_out = script._stage_of(holder.bot), False
                if ledger.due is None:
                    ledger.due, ledger.ticks_outside, ledger.stays_fed = ledger.latest, 0, False
            ledger.may_be_put_out |= "fire" in script.changes
            ledger.has_played, self._host = ledger.has_played or script.in_round(holder.bot), holder
            return
        if ledger.is_inside:
            ledger.is_inside, ledger.ticks_back = False, 0
            bot.entity.inputs.discard("sprint")  # It would cost food.
            yield from self._faults_on_arrival()
        ledger.stays_fed |= bot.entity.is_shielded
        ledger.latest = self._body() if bot.alive else None
        if ledger.latest is None:
            ledger.due = None
        elif ledger.due and after_a_tick:
            ledger.ticks_back, ledger.ticks_outside = ledger.ticks_back + 1, ledger.ticks_outside + 1
            if ledger.ticks_back >= (_LONGEST_RECOVERY if RECOVERING in bot.entity.tags else SECOND // 2):
                due, ledger.due = ledger.due, None
                yield from self._faults_in_the_body(due, ledger.latest)

    def _faults_on_arrival(self) -> Faults:
        bot, before = self._bot, self._ledger.latest
        if before is None or not bot.alive:
            return
        (x, y, z), here = before.position, bot.position
        is_back = math.dist((x, z), (here.x, here.z)) < _ROUNDING and abs(y - here.y) < _ONE_TICKS_FALL
        if not is_back and math.dist((x, y, z), here) < 1:  # Something outside may have nudged them in the same tick.
            is_back = any(math.dist((x, y, z), place) < _ROUNDING for place in bot.entity.teleports)
        is_back |= before.is_riding and math.dist((x, y, z), here) < _BESIDE_A_VEHICLE  # They got off to come in.
        if not (is_back and bot.dimension == before.dimension) and not self._is_at_an_exit():
            yield "position", f"{bot.entity} came from {', '.join(f'{part:.2f}' for part in before.position)}"
        if (bot.fire > 1) != (before.fire > 1) and not self._ledger.may_be_put_out:
            yield "fire", f"{bot.name} leaves with {bot.fire} ticks of fire, and came with {before.fire}"

    def _is_at_an_exit(self) -> bool:
        if self._host is None or not isinstance(script := self._host.script, RoundScript):
            return False
        stage, first = script._stage_of(self._host.bot), self._ledger.first_stage
        if not self._ledger.has_played and (stage is None or first is None or stage != first + 1):
            return False
        exits = self.last_exits.get(script) or script.return_points()
        return any(math.dist(point, self._bot.position) < 2 for point in exits)

    def _faults_in_the_body(self, due: _Body, now: _Body) -> Faults:
        """Since they left, they may have healed as anyone does who has eaten, and paid for that in food."""
        name, healed = self._bot.name, now.health - due.health
        stays_fed = self._ledger.stays_fed
        may_heal = (self._ledger.ticks_outside // _TICKS_TO_HEAL + 1) * (stays_fed or due.food >= _FOOD_THAT_HEALS)
        if not -_ROUNDING < healed < may_heal + max(_LEAST_HEALTH - due.health, 0) + _ROUNDING:
            yield "health", f"{name} is left with {now.health:g} health, and had {due.health:g}"
        if abs(now.absorption - due.absorption) > _ROUNDING:
            yield "absorption", f"{name} is left with {now.absorption:g} absorption, and had {due.absorption:g}"
        # Commands set saturation only to the whole point, and exhaustion may be about to take another.
        spent = due.food + due.saturation - now.food - now.saturation
        is_fair = now.food <= due.food and -1 - _ROUNDING < spent <= 2 + _FOOD_FOR_A_HEAL * max(healed, 0)
        if not is_fair and not stays_fed:
            then = f"{due.food} and {due.saturation:g}"
            yield "hunger", f"{name} is left with {now.food} food and {now.saturation:g} saturation, and had {then}"
