"""One seed of the chaos test: disturbed play, then rest, then proof that the game can still be played."""

import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from mgc.bots.arenas import ArenaScript
from mgc.bots.disturbances import Disturbances
from mgc.bots.driver import SECOND, Driver
from mgc.bots.invariants import SETTLING, Broken, Invariants
from mgc.bots.outfits import SERVER_TEAM
from mgc.bots.script import RoundScript, Script
from mgc.bots.stage import Stage
from mgc.bots.uninstalling import uninstall
from mgc.minecraft.releases.versions import Version
from mgc.sim import SimulationError
from mgc.sim.options import Options

_EVENTS_SHOWN = 25
_TICKS_TO_LOG_IN = 2
_UNINSTALLING = 0.3
_OWNERS_SETTINGS = (
    *("gamerule keep_inventory true", "gamerule immediate_respawn true", "gamerule advance_time false"),
    *("gamerule show_death_messages false", "defaultgamemode creative"),
)
"""A game has to give back what the owner had set, which need not be the default."""
_MGC = Path(__file__).parents[1]


@dataclass(frozen=True)
class Outcome:
    """An `Outcome` describes one run of the chaos test."""

    seed: int
    """Holds the seed that replays this run."""
    ticks: int
    """Counts the ticks that were played."""
    rounds: int
    """Counts the rounds that began."""
    events: tuple[str, ...]
    """Lists what happened in the run, in order."""
    problem: str = ""
    """Empty if the seed passed."""

    def report(self, replay: str, *, all_events: bool = False) -> str:
        events = self.events if all_events else self.events[-_EVENTS_SHOWN:]
        heading = f"Seed {self.seed} failed at tick {self.ticks}: {self.problem}"
        return "\n".join([heading, "Last events:", *(f"  {event}" for event in events), f"Replay: {replay}"])


def run_seed(
    pack: Mapping[str, bytes], script: type[Script], seed: int, version: str | Version | None = None
) -> Outcome:
    """The same pack, script, seed and release always give the same outcome."""
    return Chaos([pack], [script], version).run(seed)


class Chaos:
    """Runs seeds for some games that share a world. A seed's outcome does not depend on those before it."""

    def __init__(
        self, packs: Sequence[Mapping[str, bytes]], scripts: Sequence[type[Script]], version: str | Version | None
    ) -> None:
        self._packs, self._scripts, self._version = packs, scripts, version
        self._stage: Stage | None = None

    def run(self, seed: int) -> Outcome:
        run: _Run | None = None
        problem = ""
        try:
            self._stage = self._stage or Stage(self._packs, self._version)
            run = _Run(Driver(self._stage, self._scripts, seed=seed, options=_options(seed)))
            run.play()
        except (Broken, SimulationError) as error:
            problem = str(error)
        except Exception as error:
            problem = _explained(error)
        if run is None:
            return Outcome(seed, 0, 0, (), problem)
        return Outcome(seed, run.server.ticks, run.rounds_begun, tuple(run.events), problem)

    def clear(self) -> None:
        """Lets go of the last seed's world."""
        if self._stage:
            self._stage.begin(0, Options())


def _options(seed: int) -> Options:
    chance = Random(f"server {seed}").random
    return Options(
        force_gamemode=chance() < 0.3,
        spam_kick=chance() < 0.5,
        echo_triggers=chance() < 0.5,
        pause_when_empty=True,
        paper=chance() < 0.25,
        loading_screen=True,
    )


def _explained(error: Exception) -> str:
    """Names the script's line, if it has a part in the error."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_MGC)]
    frame = (own or frames)[-1]
    summary = traceback.format_exception_only(error)[-1].strip()
    return f"{summary}\n  {frame.filename}:{frame.lineno}: {frame.line}"


class _Run:
    def __init__(self, driver: Driver) -> None:
        self.driver, self.server = driver, driver.server
        self.chance = driver.scripts[0].chance
        self.patience = max(script.patience for script in driver.scripts)
        self.invariants = Invariants(driver)
        self.events: list[str] = []
        self._states = dict.fromkeys(driver.bots, "outside the game")

    @property
    def rounds_begun(self) -> int:
        return self.invariants.venues_played.total()

    def note(self, event: str) -> None:
        self.events.append(f"tick {self.server.ticks}: {event}")

    def play(self) -> None:
        self._set_up()
        disturbances = Disturbances(self.driver, self.invariants, self.note)
        for _ in range(max(script.ticks for script in self.driver.scripts)):
            disturbances.strike()
            self.driver.play()
        disturbances.stop()
        self.note("the chaos ends")
        self.driver.play(_TICKS_TO_LOG_IN)
        for script in self.driver.scripts:
            script.recover()
        self._come_to_rest(finish_rounds=self.chance(0.5))
        self.invariants.require(disturbances.cheats.contraband.collect())
        self.invariants.check_at_rest()
        self._play_again()
        if self.chance(_UNINSTALLING) and all(game.has_function("uninstall") for game in self.server.games):
            uninstall(self.driver, self.invariants, self.note)
        elif self.driver.rounds:
            self._come_to_rest(finish_rounds=False)
            self.invariants.check_at_rest()

    def _set_up(self) -> None:
        server, invariants = self.server, self.invariants
        options = [name for name, is_on in vars(server.world.options).items() if is_on is True]
        self.note(f"the server has {', '.join(options)}")
        for command in _OWNERS_SETTINGS:
            if self.chance(0.3):
                self.note(f"the owner has run {command}")
                server.run(command)
        server.run(f"team add {SERVER_TEAM}")
        server.tick()
        for script in self.driver.scripts:
            if script._names.has_function("keep_team"):
                script.call("keep_team", name=SERVER_TEAM)
        for belongings in invariants.belongings.values():
            belongings.outfit()
        invariants.owners_world.furnish()
        invariants.owners_world.remember()
        self.driver.set_up()
        invariants.owners_world.remember()
        server.save()
        server.early_watchers += [invariants.look_at_bodies, invariants.owners_world.turn_tridents_aside]
        server.watchers += [self._note_changes, invariants.check]

    def _note_changes(self) -> None:
        for bot, before in self._states.items() if self.driver.rounds else ():
            now, seat = "outside the game", self.driver.holder(bot)
            if seat and isinstance(script := seat.script, RoundScript):
                where = f"at venue {script.venue_of(seat.bot)} of {script.namespace}"
                now = f"{'in a round' if script.in_round(seat.bot) else 'in the game'} {where}"
            if now != before:
                self._states[bot] = now
                self.note(f"{bot.name} is {now}")

    def _come_to_rest(self, *, finish_rounds: bool) -> None:
        driver = self.driver
        for script in driver.scripts:
            script.is_open = False
        calm = 0
        for _ in range((self.patience + SETTLING) // SECOND + 1):
            inside = [seat for bot in driver.bots if (seat := driver.holder(bot))]
            restless = [s for s in driver.scripts if any(seat.script is s for seat in inside) or not s.at_rest()]
            calm = 0 if restless else calm + SECOND
            if calm > SETTLING:
                break
            for script, bot in inside:
                if isinstance(script, RoundScript) and not (finish_rounds and script.in_round(bot)):
                    script.leave(bot)
            for script in restless:
                script.wind_down()
            driver.play(SECOND)
        else:
            stuck = ", ".join(bot.name for bot in driver.bots if driver.holder(bot))
            what = f"{stuck} cannot get out of the game" if stuck else "the game has not come to rest"
            raise Broken(f"{what} after {self.patience} ticks")
        self.invariants.let_everyone_be_served()
        driver.wait_for_rest()  # A respawn can give the game work again.

    def _play_again(self) -> None:
        if not self.driver.rounds:
            return
        self.note("the bots try every venue again")
        self.driver.spread_out()
        played, before = self.invariants.venues_played, self.invariants.venues_played.copy()
        # A game that takes the whole world would leave the others no players, so it waits for its turn.
        for scripts in (arenas := [s for s in self.driver.rounds if isinstance(s, ArenaScript)], self.driver.rounds):
            venues = [(script, number) for script in scripts for number in range(1, script.venues + 1)]
            for script in self.driver.rounds:
                script.is_open = script in scripts and (scripts is arenas or script not in arenas)
            for _ in range(self.patience):
                if not (idle := [venue for venue in venues if played[venue] == before[venue]]):
                    break
                self.driver.play()
            else:
                script, number = idle[0]
                raise Broken(
                    f"no round begins at venue {number} of {script.namespace} within {self.patience} ticks\n"
                    f"Each venue gets {script.players // script.venues} of the script's `players`."
                )
