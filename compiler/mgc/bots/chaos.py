"""One seed of the chaos test: disturbed play, then rest, then proof that the game can still be played."""

import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mgc.bots.belongings import SERVER_TEAM
from mgc.bots.disturbances import Disturbances
from mgc.bots.driver import SECOND, Driver
from mgc.bots.invariants import SETTLING, Broken, Invariants
from mgc.bots.script import RoundScript, Script
from mgc.minecraft.versions import Version
from mgc.sim import SimulationError

_EVENTS_SHOWN = 25
_TICKS_TO_LOG_IN = 2
_OWNERS_RULES = ("keep_inventory true", "immediate_respawn true", "advance_time false", "show_death_messages false")
"""A game has to give back what the owner had set, which need not be the default."""
_MGC = Path(__file__).parents[1]


@dataclass(frozen=True)
class Outcome:
    seed: int
    ticks: int
    rounds: int
    """How many began."""
    events: tuple[str, ...]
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
    run: _Run | None = None
    problem = ""
    try:
        run = _Run(Driver(pack, script, version=version, seed=seed))
        run.play()
    except (Broken, SimulationError) as error:
        problem = str(error)
    except Exception as error:
        problem = _explained(error)
    if run is None:
        return Outcome(seed, 0, 0, (), problem)
    return Outcome(seed, run.server.ticks, run.rounds_begun, tuple(run.events), problem)


def _explained(error: Exception) -> str:
    """Names the script's line, if it has a part in the error."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_MGC)]
    frame = (own or frames)[-1]
    summary = traceback.format_exception_only(error)[-1].strip()
    return f"{summary}\n  {frame.filename}:{frame.lineno}: {frame.line}"


class _Run:
    def __init__(self, driver: Driver) -> None:
        self.driver, self.server, self.script = driver, driver.server, driver.script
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
        for _ in range(self.script.ticks):
            disturbances.strike()
            self.driver.play()
        disturbances.stop()
        self.note("the chaos ends")
        self.driver.play(_TICKS_TO_LOG_IN)
        self.script.recover()
        self._come_to_rest(finish_rounds=self.script.chance(0.5))
        if rounds := self.driver.rounds:
            self._play_again(rounds)
            self._come_to_rest(finish_rounds=False)

    def _set_up(self) -> None:
        server = self.server
        for rule in _OWNERS_RULES:
            if self.script.chance(0.25):
                self.note(f"the owner has set {rule}")
                server.run(f"gamerule {rule}")
        server.run(f"team add {SERVER_TEAM}")
        server.tick()
        if server.has_function("keep_team"):
            self.script.call("keep_team", name=SERVER_TEAM)
        for belongings in self.invariants.belongings.values():
            belongings.outfit()
        self.invariants.remember_the_world()
        self.driver.set_up()
        self.invariants.remember_the_world()
        server.watchers += [self._note_changes, self.invariants.check]

    def _note_changes(self) -> None:
        if not (rounds := self.driver.rounds):
            return
        for bot, before in self._states.items():
            now = "outside the game"
            if rounds.in_game(bot):
                now = f"{'in a round' if rounds.in_round(bot) else 'in the game'} at venue {rounds.venue_of(bot)}"
            if now != before:
                self._states[bot] = now
                self.note(f"{bot.name} is {now}")

    def _come_to_rest(self, *, finish_rounds: bool) -> None:
        script, bots, rounds = self.script, self.driver.bots, self.driver.rounds
        if rounds:
            rounds.is_open = False
        calm = 0
        for _ in range((script.patience + SETTLING) // SECOND + 1):
            inside = [bot for bot in bots if script.in_game(bot)]
            is_calm = not inside and script.at_rest()
            calm = calm + SECOND if is_calm else 0
            if calm > SETTLING:
                break
            for bot in inside:
                if rounds and not (finish_rounds and rounds.in_round(bot)):
                    rounds.leave(bot)
            if not is_calm:
                script.wind_down()
            self._pass_a_second()
        else:
            stuck = ", ".join(bot.name for bot in bots if script.in_game(bot))
            what = f"{stuck} cannot get out of the game" if stuck else "the game has not come to rest"
            raise Broken(f"{what} after {script.patience} ticks")
        self._let_everyone_be_served()
        # A respawn can give the game work again.
        for _ in range(script.patience):
            if script.at_rest():
                break
            self.server.tick()
        self.invariants.check_at_rest()

    def _pass_a_second(self) -> None:
        """With no rounds to finish, playing on would keep the game from resting."""
        if self.driver.rounds:
            self.driver.play(SECOND)
        else:
            self.server.tick(SECOND)

    def _let_everyone_be_served(self) -> None:
        dead = [bot for bot in self.driver.bots if not bot.alive]
        for bot in dead:
            bot.respawn()
        self.server.tick(SETTLING if dead else 0)
        self.server.tick(SETTLING if self.invariants.make_room() else 0)

    def _play_again(self, script: RoundScript) -> None:
        self.note("the bots try every venue again")
        self.driver.spread_out()
        script.is_open = True
        before = self.invariants.venues_played.copy()
        for _ in range(script.patience):
            idle = [n for n in range(1, script.venues + 1) if self.invariants.venues_played[n] == before[n]]
            if not idle:
                return
            self.driver.play()
        raise Broken(
            f"no round begins at venue {idle[0]} within {script.patience} ticks\n"
            f"Each venue gets {script.players // script.venues} of the script's `players`."
        )
