"""The ways to play a random program. Each trial tells what CPython gives, and what a built pack gives."""

import random
import re
from typing import ClassVar

from support.arenas import Arenas
from support.games import PRELUDE, Demo
from support.oracle import Oracle
from support.random_crowds import as_entities

_FAULT = re.compile(r"(\w+Error at \S+:\d+)(?:.*\((\d+) times\))?")
_MOST_OPERATIONS = 1500
_EXPORTS = """\
@game.function
def prepare() -> None: set_up()
@game.function
def state() -> None: show()
"""


def _read(player):
    """The program's own lines since the last look, and the name and place of each fault."""
    lines = [fault[1] if (fault := _FAULT.search(line)) else line for line in map(str, player.chat)]
    player.chat.clear()
    return [line for line in lines if line.startswith("=") or _FAULT.match(line)]


def _server(files, players):
    server = Demo(files, players)
    server.run("gamerule max_command_sequence_length 10000000")
    return server


class Trial:
    """`source` is for CPython too. What only starts it in the game comes after it, so that the lines agree."""

    overrides: ClassVar = {}
    runs = 3

    def __init__(self, writer):
        self.waits = writer.waits
        self.source = writer.with_library(self.code(writer))
        self.inputs = [writer.inputs() for _ in range(self.runs)]
        self.oracles = []

    def code(self, writer):
        return writer.functions()

    def game(self):
        return PRELUDE + self.source + self.launcher()

    def __repr__(self):
        lines = (f"{number:3}  {line}" for number, line in enumerate(self.game().splitlines(), 1))
        return "\n".join([f"{type(self).__name__} with the inputs {self.inputs}:", *lines])

    def oracle(self, players=0):
        self.oracles.append(python := Oracle(self.source, players))
        python.attempt("set_up")
        return python

    def is_fair(self):
        """Whether what CPython has run is short, and stays within the language's floats."""
        return all(python.operations < _MOST_OPERATIONS and not python.has_odd_floats for python in self.oracles)


class Alone(Trial):
    """One player runs the function several times. Each run starts from the state that the last one left."""

    players = 1

    def code(self, writer):
        task = '@game.function\nasync def main(a: int, b: int) -> None: s.tell(t"= {await work(a, b)}")\n'
        code = writer.functions()
        return code + task if self.waits else code.replace("def work(", "@game.function\ndef main(")

    def launcher(self):
        return _EXPORTS + "def audience(): return players()\n"

    def in_python(self, python, a, b):
        python.lines, python.ticks = [], 0
        result = python.attempt("main", a, b)
        python.attempt("show")
        self.ticks.append(python.ticks)
        return result, python.lines

    def in_game(self, server, a, b, ticks):
        result = server.attempt("main", server.everyone[0], a=a, b=b)
        server.tick(ticks)
        server.call("state")
        return result.value if result.success and not self.waits else None, _read(server.everyone[0])

    def start_python(self):
        return self.oracle()

    def start_game(self, files):
        server = _server(files, self.players)
        server.call("prepare")
        return server

    def expected(self):
        python, self.ticks = self.start_python(), []
        return [self.in_python(python, a, b) for a, b in self.inputs]

    def found(self, files):
        server = self.start_game(files)
        return [self.in_game(server, a, b, ticks) for (a, b), ticks in zip(self.inputs, self.ticks, strict=True)]


class InACrowd(Alone):
    players = 4

    def start_python(self):
        python = self.oracle(self.players)
        python.attempt("sit_down")
        return python

    def start_game(self, files):
        server = super().start_game(files)
        server.call("sit_down", server.everyone[0])
        return server

    def in_python(self, python, a, b):
        return *super().in_python(python, a, b), python.attempt("fields")

    def in_game(self, server, a, b, ticks):
        return *super().in_game(server, a, b, ticks), server.call("fields")


class AmongEntities(InACrowd):
    def game(self):
        return as_entities(super().game())


class SideBySide(Trial):
    """Three players run one task at once. Each must read what they would read if they were alone."""

    def code(self, writer):
        return (
            "class Pawn(Player):\n    x: int = 1\n    y: int = -5\n"
            + writer.functions()
            + '@game.function\nasync def main(p: Pawn, a: int, b: int) -> None: p.tell(t"= {await work(p, a, b)}")\n'
            + '@game.function\ndef own(p: Pawn) -> None: p.tell(t"= {p.x} {p.y}")\n'
        )

    launcher = Alone.launcher

    def expected(self):
        for a, b in self.inputs:
            python = self.oracle()
            python.attempt("main", pawn := python.names["Pawn"](), a, b)
            python.attempt("own", pawn)
        return [python.lines for python in self.oracles]

    def play(self, server):
        for player, (a, b) in zip(server.everyone, self.inputs, strict=True):
            server.attempt("main", player, a=a, b=b)

    def found(self, files):
        server = _server(files, self.runs)
        server.call("prepare")
        self.play(server)
        server.tick(max(python.ticks for python in self.oracles))
        for player in server.everyone:
            server.call("own", player)
        return list(map(_read, server.everyone))


class InInstances(Trial):
    """Two copies of the state run one task at once. This is how arenas work, without the kit's long build."""

    runs = 2

    def code(self, writer):
        return writer.functions() + (
            "class Showing:\n    def __enter__(self): set_up()\n    def __exit__(self, *_): show()\n"
            'async def job(a: int, b: int) -> None:\n    with Showing(): s.tell(t"= {await work(a, b)}")\n'
        )

    def launcher(self):
        return """\
from mgc.lang.instances import Instances
class Guest(Player):
    room: int = 0
class Room(State):
    store = s
    number: int = 0
    def begin(self, number: int, a: int, b: int) -> None:
        self.number = number
        start(self.run(a, b))
    async def run(self, a: int, b: int) -> None:
        await job(a, b)
rooms = Instances("room", 2, room := Room())
def audience(): return players(Guest).where(lambda p: p.room == room.number)
@game.function
def main(guest: Guest, number: int, a: int, b: int) -> None:
    guest.room = number
    rooms.visit(number, room.begin, number, a, b)
"""

    def expected(self):
        for a, b in self.inputs:
            self.oracle().attempt("job", a, b)
        return self.apart([python.lines for python in self.oracles])

    def apart(self, chats):
        """Faults go to the admins, so they are not told apart by arena."""
        faults = sorted(line for chat in chats for line in chat if not line.startswith("="))
        return [[line for line in chat if line.startswith("=")] for chat in chats], faults

    def play(self, server):
        for number, (player, (a, b)) in enumerate(zip(server.everyone, self.inputs, strict=True), 1):
            server.attempt("main", player, number=number, a=a, b=b)

    def found(self, files):
        server = _server(files, self.runs)
        self.play(server)
        server.tick(max(python.ticks for python in self.oracles))
        chats, _ = self.apart(list(map(_read, server.everyone)))
        if any(path.endswith("/function/faults.mcfunction") for path in files):
            server.attempt("faults", server.everyone[0])
        listed = filter(None, map(_FAULT.search, map(str, server.everyone[0].chat)))
        return chats, sorted(fault[1] for fault in listed for _ in range(int(fault[2] or 1)))


class InArenas(InInstances):
    """Two of the kit's arenas play their rounds at once."""

    overrides: ClassVar = {"arenas": "2"}

    def launcher(self):
        return f"""\
class Room(State):
    number: int = 0
room = Room()
def audience(): return players(Member).where(lambda p: p.arena == room.number)
@game.arena
class Pit(Arena[Member]):
    minimum_players, countdown, store, own_room = 1, 0, s, room
    async def play(self) -> None:
        room.number = self.number
        a, b = {tuple(self.inputs)}[self.number - 1]
        await job(a, b)
"""

    def play(self, server):
        game = Arenas(server, "demo")
        for player, arena in [(player, game.own_map()) for player in server.everyone]:
            player.run(f"trigger demo.join set {arena}")
        server.tick(60)  # Their chunks are loaded two in a tick.


class Story(Trial):
    """Players come, go and fight while a task runs. There is no oracle, so the optimised build is held to `-O0`."""

    runs = 1

    launcher = Alone.launcher

    def expected(self):
        return None

    def found(self, files):
        server, events = _server(files, 4), random.Random(str(self.inputs))
        server.run("tag P0 add demo.admin")
        for number, player in enumerate(server.everyone):
            player.move_to(number * 0.6, 64, 0)
            for field in ("u", "v"):
                server.run(f"scoreboard players set {player.name} demo.Pawn.{field} {events.randint(-3, 9)}")
        server.attempt("main")
        return [self._turn(server, events) for _ in range(30)]

    def code(self, writer):
        return writer.functions() + (
            "@game.function\ndef fields() -> None:\n"
            "    for p in everyone: p.tell(t'{p.u} {p.v} {p.marked} {p is board.leader}')\n"
        )

    def _turn(self, server, events):
        """Everything that the players see after one more tick, with the declared state."""
        server.tick()
        player, other, roll = events.choice(server.everyone), events.choice(server.everyone), events.random()
        if roll < 0.15:
            player.leave() if player.online else player.rejoin()
        elif roll < 0.2:
            server.reload()
        elif roll < 0.3:
            server.attempt("stop" if roll < 0.23 else "main")
        elif roll < 0.45 and player.online and not player.alive:
            player.respawn()
        elif roll < 0.45 and player.online:
            by_hand = other is not player and other.online
            server.run(f"damage {player.name} 1 player_attack by {other.name}" if by_hand else f"kill {player.name}")
        server.call("state")
        server.call("fields")
        seen = [(list(p.chat), p.position, p.online and repr((p.sidebar, p.boss_bars))) for p in server.everyone]
        for player in server.everyone:
            player.chat.clear()
        return seen


class AsHandlers(SideBySide):
    """Each player's click starts a run of an async handler."""

    def game(self):
        return super().game().replace("@game.function\nasync def main(", "\nasync def main(")

    def launcher(self):
        return f"""{super().launcher()}\
class Seated(Pawn):
    a: int = 0
    b: int = 0
WAND = Item("stick", key="wand", usable=True)
@game.function
async def listen() -> None:
    with on.use(WAND, players(Seated), lambda p: main(p, p.a, p.b)):
        await forever()
@game.function
def sit(p: Seated, a: int, b: int) -> None:
    p.a, p.b = a, b
    p.give(WAND)
"""

    def play(self, server):
        server.call("listen")
        for player, (a, b) in zip(server.everyone, self.inputs, strict=True):
            server.call("sit", player, a=a, b=b)
            player.use_item()
        server.tick(2)


class OnEntities(SideBySide):
    """Three markers run one task at once, and each has a player who reads for it."""

    def game(self):
        game = super().game().replace("@game.function\nasync def main(", "\nasync def job(")
        game = game.replace("class Pawn(Player):\n    x", "class Pawn(Entity):\n    kind = 'marker'; reader: Player; x")
        return game.replace("@game.function\ndef own(", "\ndef show_own(", 1)

    def launcher(self):
        return f"""{super().launcher()}\
def tell(self, text): self.reader.tell(text)
Pawn.tell = tell
pawns = Entities(Pawn)
@game.function
def main(reader: Player, a: int, b: int) -> None:
    pawn = pawns.spawn(reader)
    pawn.reader = reader
    start(job(pawn, a, b))
@game.function
def own(reader: Player) -> None:
    for pawn in pawns.where(lambda pawn: pawn.reader == reader): show_own(pawn)
"""


class ThroughAReference(Alone):
    """The state is a part of the second of two copies, and the program reaches it from outside, through a field."""

    def game(self):
        return re.sub(r"(?<![\w.])(?<!\"= )s(?=\.(?!tell\b)|, )", "way.store", super().game()).replace(
            "s.tell(", "Store.tell(None, "
        )

    def launcher(self):
        return """\
from mgc.lang.instances import Instances
class Way(State):
    store: Store | None = None
class Room(State):
    store = s
    def lead_here(self) -> None: way.store = self.store
way, rooms = Way(), Instances("room", 2, room := Room())
@game.function
def prepare() -> None:
    rooms.visit(2, room.lead_here)
    set_up()
@game.function
def state() -> None: show()
def audience(): return players()
"""
