"""Drives any game that is built on the kit's arenas."""

from mgc.minecraft.nbt import snbt_writer

POLL = 4
"""The ticks within which a game takes in a trigger or a click."""
RECOVERY = 150
"""The ticks within which a player who has left has their own hunger back."""


def said(player, words):
    return any(words in message for message in player.chat)


def belongings(player):
    """What they carry, by slot, in a form that compares."""
    return {slot: stack.save() for slot, stack in player.entity.slots.items()}


class Arenas:
    """An op's hands on one game. Players join and leave through the commands that anyone may type."""

    def __init__(self, server, namespace):
        self.server, self.namespace = server, namespace

    def call(self, function, by=None, /, **arguments):
        """Runs an exported function from the console, or as a player."""
        executor = f"execute as {by.name} at @s run " if by else ""
        spelled = f" {snbt_writer.write(arguments)}" if arguments else ""
        return self.server.run(f"{executor}function {self.namespace}:{function}{spelled}")

    def do(self, function, by=None, /, **arguments):
        """Like `call`, for what must not be refused."""
        result = self.call(function, by, **arguments)
        assert result.success, (result, by and by.chat[-1:])
        return result.value

    def trigger(self, player, command, value=None):
        result = player.run(f"trigger {self.namespace}.{command}" + ("" if value is None else f" set {value}"))
        assert result.success, result
        self.server.tick(POLL)

    def score(self, player, field):
        """A player's field, such as `Hunter.points`."""
        return self.server.score(player, f"{self.namespace}.{field}")

    def set_score(self, player, field, value):
        assert self.server.run(f"scoreboard players set {player.name} {self.namespace}.{field} {value}").success

    def field(self, name, arena=1):
        """An arena's field, such as `playing` or `start_point.x`."""
        return self.server.score(f"#arena{arena}.{name}", f"{self.namespace}.state")

    def arena_of(self, player):
        return self.score(player, "mgc.Member.arena")

    def spot(self, name, arena=1):
        """Where a player stands who was sent to a point, such as `lobby_point`."""
        x, y, z = (self.field(f"{name}.{axis}", arena) for axis in "xyz")
        return (x + 0.5, y, z + 0.5)

    def connect(self, *names):
        players = [self.server.join(name) for name in names]
        self.server.tick(POLL + 1 + len(names) // 16 * 2)  # A tick admits so many, or welcomes them.
        return players

    def crowd(self, count, prefix="P"):
        return self.connect(*(f"{prefix}{number}" for number in range(count)))

    def reconnect(self, *players):
        for player in players:
            player.rejoin()
        self.server.tick(POLL + 1)

    def plot(self, name="Yard", **settings):
        """Makes an arena on a plot, and gives its number."""
        arena = self.do("create_plot", name=name)
        self.configure(arena, **settings)
        self.wait_for_blocks(arena)
        assert self.field("start_point.placed", arena)
        return arena

    def own_map(self, name="Field", *, lobby=(0, 64, 20), start=(0, 64, 40), **settings):
        """Makes an arena on the flat ground, which takes no building, and gives its number."""
        arena = self.do("create", name=name)
        self.place(arena, lobby_point=lobby, start_point=start)
        self.configure(arena, **settings)
        return arena

    def place(self, arena, **points):
        builder = self.server.join("Builder")
        self.server.tick()
        for point, (x, y, z) in points.items():
            builder.move_to(x + 0.5, y, z + 0.5)
            self.do(f"set/{point}", builder, arena=arena)
        builder.leave()

    def configure(self, arena=1, **settings):
        for name, value in settings.items():
            self.do(f"set/{name}", arena=arena, value=value)

    def wait_for_blocks(self, arena=1):
        self.server.tick_until(lambda: not self.field("_map.job", arena), within=1200)

    def ask_to_join(self, *players, arena=1, command="join"):
        for player in players:
            assert player.run(f"trigger {self.namespace}.{command} set {arena}").success
        self.server.tick(POLL)

    def join(self, *players, arena=1):
        self.ask_to_join(*players, arena=arena)
        self.server.tick_until(lambda: not self.server.score("#mgc.Turns._has_a_queue", f"{self.namespace}.state"))
        assert [player.chat[-1:] for player in players if self.arena_of(player) != arena] == []

    def watch(self, *players, arena=1):
        self.ask_to_join(*players, arena=arena, command="spectate")
        assert [player.chat[-1:] for player in players if self.arena_of(player) != arena] == []

    def leave(self, *players):
        for player in players:
            assert player.run(f"trigger {self.namespace}.leave").success
        self.server.tick(POLL)

    def is_playing(self, arena=1):
        return bool(self.field("playing", arena))

    def start(self, *players, arena=1):
        """Joins the players, and stops on the round's first tick, or up to `POLL` ticks in if there is no countdown."""
        self.join(*players, arena=arena)
        self.server.tick_until(lambda: self.is_playing(arena))

    def finish(self, arena=1):
        """Waits for the round's end, and gives the ticks that it took."""
        return self.server.tick_until(lambda: not self.is_playing(arena))
