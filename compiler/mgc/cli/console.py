"""The console behind `mgc run`: game commands, a few of its own, and what players saw meanwhile."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from mgc.minecraft.commands.syntax import CommandError
from mgc.sim.client import CannotDo, Client, Sidebar
from mgc.sim.data.text import Shown
from mgc.sim.errors import SimulationError, TooLarge, unforeseen_as_errors
from mgc.sim.faults import FaultLog
from mgc.sim.limits import MOST_TICKS
from mgc.sim.listening import Printed
from mgc.sim.server import Result, Server

HELP = (
    "tick step [N]             advance time by N ticks, or 5s, or 1d",
    "reload | restart          read the packs again; a restart also disconnects everyone",
    "player NAME join|leave|respawn|jump|status",
    "player NAME hit OTHER | move X Y Z | click WORDS | run COMMAND",
    "stop                      leave",
    "Anything else is run as a command from the server's console.",
)


@dataclass
class Seen:
    """Something that some players were shown."""

    kind: str
    text: Shown
    players: list[str] = field(default_factory=list)


@dataclass
class Report:
    result: Result
    seen: list[Seen]
    sidebars: list[tuple[Sidebar | None, list[str]]]
    """The sidebars that changed, each with the players who now see it."""
    log: list[str]
    printed: list[Printed]


class Console:
    def __init__(self, server: Server) -> None:
        self.server = server
        server.world.listener.echoes = False
        server.world.on_gap = self._note_gap
        self._gaps: dict[tuple[object, ...], str] = {}
        """What the simulator had to skip since the last line of input, once for each cause."""
        self._faults = FaultLog()
        self.met_faults = False
        """Whether the simulator had to stop a command, or a game met a fault."""
        self._states: dict[tuple[str, str], object] = {}

    def _note_gap(self, error: SimulationError) -> None:
        self.met_faults = True
        self._gaps.setdefault((error.message, *((entry.function, entry.line) for entry in error.stack)), str(error))

    def start(self, players: int) -> Report:
        for number in range(1, players + 1):
            self.server.join(f"Player{number}")
        for player in self.server.players:
            player.chat.clear()
        with unforeseen_as_errors():
            cost = self.server.tick()
            self.server.log.extend(self._gaps.values())
            return self._report(Result(True, None, cost))

    def handle(self, line: str) -> Report:
        before, line = self.server.cost, line.strip().removeprefix("/")
        self._gaps.clear()
        try:
            with unforeseen_as_errors():
                result = self._own_command(line.split()) if line and not line.startswith("#") else []
                if isinstance(result, list):
                    result = Result(True, None, self.server.cost - before, tuple(result))
                result = result or self.server.run(line)
                self._faults.check(self.server.world)
                if self._gaps:
                    result = replace(result, success=False, messages=(*result.messages, *self._gaps.values()))
                return self._report(result)
        except (SimulationError, CannotDo, CommandError) as error:
            self.met_faults |= isinstance(error, SimulationError)
            return self._report(Result(False, None, self.server.cost - before, (*self._gaps.values(), str(error))))

    def _own_command(self, words: list[str]) -> Result | list[str] | None:
        """None if the line is for the game. A list holds the messages of a success."""
        server = self.server
        match words:
            case ["help"]:
                return list(HELP)
            case ["tick", "step" | "sprint", *_]:
                ticks = server.world.parser.parse(" ".join(words)).stages[0].get("time", 1)
                if ticks > MOST_TICKS:
                    raise TooLarge(f"this takes more than {MOST_TICKS:,} ticks")
                server.tick(ticks)
            case ["reload"]:
                server.reload()
            case ["restart"]:
                server.restart()
            case ["player", name, "join"]:
                server.join(name)
            case ["player", name, *action]:
                return self._act(self._player(name), action) or []
            case _:
                return None
        return []

    def _player(self, name: str) -> Client:
        found = next((player for player in self.server.players if player.name.lower() == name.lower()), None)
        if found is None:
            raise CannotDo(f"{name} is not online")
        return found

    def _act(self, player: Client, action: list[str]) -> Result | list[str] | None:
        match action:
            case ["leave" | "respawn" | "jump" as method]:
                getattr(player, method)()
            case ["hit", other]:
                player.hit(self._player(other))
            case ["move", x, y, z]:
                if not all(re.fullmatch(r"-?[0-9]{1,8}(\.[0-9]+)?", number) for number in (x, y, z)):
                    raise CannotDo("`move` takes three numbers")
                player.move_to(float(x), float(y), float(z))
            case ["click", *words]:
                return player.click(" ".join(words))
            case ["run", *words]:
                return player.run(" ".join(words))
            case ["status"]:
                effects = ", ".join(f"{name} {effect.level}" for name, effect in player.effects.items())
                return [
                    f"{player.entity} in {player.dimension}, {player.mode}, health {player.health:g}",
                    f"effects: {effects or 'none'}",
                    f"items: {', '.join(map(repr, player.inventory)) or 'none'}",
                ]
            case _:
                raise CannotDo("a player cannot do that; `help` lists what they can")
        return None

    def _has_changed(self, player: Client, kind: str, state: object) -> bool:
        previous, self._states[player.name, kind] = self._states.get((player.name, kind)), state
        return previous != state

    def _report(self, result: Result) -> Report:
        seen: dict[tuple[str, str, int], Seen] = {}
        sidebars: dict[str, tuple[Sidebar | None, list[str]]] = {}
        for player in self.server.players:
            shown = [*(("chat", text) for text in player.chat), *(("title", text) for text in player.titles)]
            shown += [("subtitle", player.subtitle)] if player.titles and player.subtitle else []
            if self._has_changed(player, "actionbar", player.actionbar) and player.actionbar:
                shown.append(("actionbar", player.actionbar))
            if self._has_changed(player, "dialog", dialog := player.dialog) and dialog:
                parts = [*dialog.body, *(f"[{button.label}]" for button in dialog.buttons)]
                shown.append(
                    ("dialog", Shown({"text": "", "extra": [dialog.title.component, {"text": f": {' '.join(parts)}"}]}))
                )
            repeats: Counter[tuple[str, str]] = Counter()
            for kind, text in shown:
                repeats[kind, text] += 1
                seen.setdefault((kind, text, repeats[kind, text]), Seen(kind, text)).players.append(player.name)
            if self._has_changed(player, "sidebar", sidebar := player.sidebar):
                sidebars.setdefault(repr(sidebar), (sidebar, []))[1].append(player.name)
            for history in (player.chat, player.titles, player.sounds, player.particles):
                history.clear()
        chat = {entry.text for entry in seen.values()}
        log, self.server.log[:] = [entry for entry in self.server.log if entry not in chat], []
        printed, self.server.printed[:] = list(self.server.printed), []
        return Report(result, list(seen.values()), list(sidebars.values()), log, printed)
