"""What each player is exposed to, the harm that it does, and the Geiger counter."""

import random

import geck
import universe
from bombs import FISSILE
from core import BEAT, BEATS_A_SECOND, MILLI, step_pace, world
from cover import has_cover
from craters import MILLION, meter
from radio import HOLDS_RADIO
from survey import Surveyed

from mgc import option
from mgc.survival import Condition, Harm, count_packed, is_covered, tag, wear

RADS_PER_DAMAGE = option("rads_per_damage", 50, min=1, max=10_000, doc="Rads a second for 1 damage a second")
MOST_DAMAGE = option("most_damage", 20, min=0, max=40, doc="The most damage a second")
FISSILE_RADS = option("fissile_rads", 50, min=0, max=400, doc="Rads a second from each fissile block carried")
RAIN_RADS = option("rain_rads", 10, min=0, max=10_000, doc="Rain hurts like this many rads a second")
WATER_RADS = option("water_rads", 25, min=0, max=10_000, doc="Water hurts like this many rads a second")

CALM_RADS, HOT_RADS = 10, 100
"""Between these a player is checked each second, below them every third, and above them on every beat."""
CALM_SECONDS = 3
CALM_BEATS = CALM_SECONDS * BEATS_A_SECOND
LOTS = 1000
CHECK_UP_COST = 60
"""If nothing has to be measured."""
MOST_HITS_AT_ONCE = 10
"""Only a check-up that is long overdue has more."""
IN_WATER, IN_RAIN = Condition.in_water(), Condition.raining()
MAY_BE_FISSILE = tag("item", "may_be_fissile", FISSILE.id, "#bundles", "#shulker_boxes")
MAY_GET_MORE = IN_WATER | IN_RAIN | Condition.carrying(MAY_BE_FISSILE, loose=True)

RADIATION = Harm("radiation", like="wither")


class Exposed(Surveyed, universe.Crosser):
    millirads: int = 0
    """A second, when they were last measured. It stops at a million rads, and `kilorads` takes over."""
    kilorads: int = 0
    fallout: int = 0
    """What rain or water adds to the harm, in thousandths of a rad."""
    beats_left: int = 0
    """Until the next check-up. It goes below 0 while the server is too busy."""
    wants_a_reading: bool = False

    def measure(self) -> None:
        """At the place where they were last located."""
        step_pace.charge(90 + 50 * self.survey.sources)
        meter.millirads, meter.kilorads, self.fallout = 0, 0, 0
        if world.rules(self.dimension) and self.at.is_inside:
            self.add_craters_to_meter()
            if geck.shields(self):
                meter.millirads, meter.kilorads = 0, 0
            else:
                self.measure_in_the_open()
            if rads := self.count_fissile() * FISSILE_RADS:
                meter.millirads += rads % MILLION * MILLI
                meter.kilorads += rads // MILLION * 1000
        else:
            self.dimension = 0
        self.millirads, self.kilorads = meter.millirads, 0
        if meter.kilorads > 0:
            self.millirads, self.kilorads = MILLION * MILLI, meter.kilorads + meter.millirads // MILLION

    def measure_in_the_open(self) -> None:
        if is_covered(self):
            step_pace.charge(30)
            if has_cover(self):
                meter.millirads, meter.kilorads = 0, 0
        elif IN_RAIN(self):
            self.fallout = RAIN_RADS * MILLI
        if IN_WATER(self):
            self.fallout = WATER_RADS * MILLI

    def count_fissile(self) -> int:
        packed = count_packed(self, FISSILE)
        if packed > 0:
            step_pace.charge(300)
        return self.count(FISSILE) + packed

    def check_up(self) -> None:
        """The dose is for the time until the next one, so a step from calm into a crater is not charged in arrears."""
        if self.is_travelling:
            self.beats_left = 1
            return
        self.locate()
        lot = random.randrange(LOTS)
        if self.is_spared(lot):
            self.beats_left = CALM_BEATS
        else:
            self.measure()
            self.suffer(lot)

    def is_spared(self, lot: int) -> bool:
        """In calm country the lot mostly gives no hit even at the survey's ceiling, so nothing has to be measured."""
        return (
            self.survey.ceiling < min(CALM_RADS, universe.PORTAL_RADS) * MILLI
            and self.beats_left == 0
            and not (self.wants_a_reading or self.has_just_crossed)
            and self.is_settled
            and self.survey.holds_for(self)
            and not MAY_GET_MORE(self)
            and self.survey.ceiling * CALM_SECONDS // RADS_PER_DAMAGE + lot < LOTS
        )

    def suffer(self, lot: int) -> None:
        harm = self.millirads + self.fallout
        beats = BEATS_A_SECOND
        if harm >= HOT_RADS * MILLI:
            beats = 1
        elif harm < CALM_RADS * MILLI and self.is_settled:
            beats = CALM_BEATS
        ticks, self.beats_left = (beats - self.beats_left) * BEAT, beats
        if self.alive and not self.in_mode("spectator"):
            if world.radiation_damage:
                self.absorb(harm, ticks, lot)
            if self.millirads > universe.PORTAL_RADS * MILLI:
                universe.enter_portal(self)
            elif self.has_just_crossed and self.is_settled:
                self.has_just_crossed = False
        if self.wants_a_reading:
            self.show_reading()

    def absorb(self, millirads: int, ticks: int, lot: int) -> None:
        """The hits are rounded up or down by lot, which keeps their average exact."""
        per_second = min(millirads // RADS_PER_DAMAGE, MOST_DAMAGE * LOTS)
        hits = (per_second * ticks // 20 + lot) // LOTS
        if hits > 0 and not self.in_mode("creative"):
            for _ in range(min(hits, MOST_HITS_AT_ONCE)):
                self.take_hit()

    def take_hit(self) -> None:
        """It strikes one of the four parts of the body, and any armour there takes it."""
        step_pace.charge(120)
        part, is_stopped = random.randrange(len(universe.PIECES)), False
        for number, slot in enumerate(universe.PIECES):
            if part == number:
                is_stopped = wear(self, slot, 1, "#enchantable/armor")
        if not is_stopped:
            RADIATION.deal(self)
        if HOLDS_RADIO(self):
            self.sound("block.note_block.hat", volume=0.5, pitch=2)
        if universe.recharge_mesh(self):
            step_pace.charge(100)

    def ask_for_a_reading(self) -> None:
        self.wants_a_reading = True
        if step_pace.take(CHECK_UP_COST):
            self.locate()
            self.measure()
            self.show_reading()

    def show_reading(self) -> None:
        """It waits for any survey that is under way."""
        if self.dimension == 0:
            self.tell(t"{'The counter is silent here.':gray}")
        elif not self.is_settled:
            return
        elif self.kilorads > 0:
            self.tell(t"{self.kilorads / 1000:.3f dark_red} million rads a second")
        else:
            self.tell(t"{self.millirads / MILLI:.1f gold} rads a second")
        self.wants_a_reading = False
