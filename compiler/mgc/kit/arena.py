"""A place where rounds are played: a lobby that counts down, a round, and the way back out."""

from inspect import iscoroutinefunction
from typing import Any, Final, get_args

from mgc import Game, Group, Player, Spot, State, cancel, players, reset, running, saved, seconds, setting, start, until


class Member(Player):
    """A player who can take part in rounds. A subclass's plain fields are reset on joining."""

    in_arena: bool = saved(False)
    arena_phase: int = saved(0)


class Arena[M: Member](State):
    """Subclass it, write `play`, and add it to the game with `@game.arena`."""

    minimum_players: int = setting(2, min=1, doc="Players needed to start the countdown")
    maximum_players: int = setting(50, min=1, doc="Players who can join")
    countdown: int = setting(10, min=0, max=3600, doc="Seconds from reaching the minimum to the start")
    playing: bool = False
    arena_phase: int = saved(0)
    """Counts each lobby and each round. Whoever was offline when it moved on has been left behind."""

    def __init__(self) -> None:
        super().__init__()
        self.everyone: Final[Group[M]] = players(self._member_class())
        self.players: Final[Group[M]] = self.everyone.where(lambda p: p.in_arena)
        """Those in the lobby or the round."""
        self.lobby_point: Final = Spot("lobby")
        self.start_point: Final = Spot("start")
        self.return_point: Final = Spot("return")

    @classmethod
    def _member_class(cls) -> Any:
        arguments = (
            arg for kind in cls.__mro__ for base in vars(kind).get("__orig_bases__", ()) for arg in get_args(base)
        )
        return next((arg for arg in arguments if isinstance(arg, type) and issubclass(arg, Member)), Member)

    @classmethod
    def install(cls, game: Game) -> None:
        if cls.play is Arena.play or not iscoroutinefunction(cls.play):
            raise TypeError(f"{cls.__name__} needs `async def play(self)`, which plays one round")
        arena = cls()
        for action in (arena.join, arena.leave, arena.abort):
            game.function(action)
        game.function(arena.lobby_point.place_at, name="set/lobby_point")
        game.function(arena.start_point.place_at, name="set/start_point")
        game.function(arena.return_point.place_at, name="set/return_point")
        game.on_load(arena._recover)
        game.on_join(arena._welcome_back)

    async def play(self) -> None:
        """One round. When it returns, or is aborted, everyone leaves."""

    def release(self, player: M) -> None:
        """Takes back what the round gave a player. It runs however they leave, also when they next log in."""

    def join(self, player: M) -> bool:
        if player.in_arena:
            player.tell(t"{'You have already joined.':red}")
        elif self.playing:
            player.tell(t"{'A round is running. Try again when it ends.':red}")
        elif len(self.players) >= self.maximum_players:
            player.tell(t"{'The arena is full.':red}")
        else:
            reset(player)
            player.in_arena, player.arena_phase = True, self.arena_phase
            player.teleport(self.lobby_point)
            self.players.tell(t"{player:yellow} joined ({len(self.players)}/{self.maximum_players})")
            start(self._host())
            return True
        return False

    def leave(self, player: M) -> None:
        if player.in_arena:
            player.in_arena = False
            self.release(player)
            player.teleport(self.return_point)

    def abort(self) -> None:
        """Ends the round or the lobby, and sends everyone out."""
        cancel(self._host)

    async def _host(self) -> None:
        with _Session(self):
            while self.players and not await self._count_down():
                pass
            if self.players:
                self.playing = True
                self.arena_phase += 1
                for player in self.players:
                    player.arena_phase = self.arena_phase
                self.players.teleport(self.start_point)
                await self.play()

    async def _count_down(self) -> bool:
        """Waits for the minimum, then counts. Returns False if the lobby falls below it."""
        if len(self.players) < self.minimum_players:
            self.players.actionbar("Waiting for Players")
            await until(lambda: len(self.players) >= self.minimum_players or not self.players, timeout=seconds(2))
            return False
        for left in range(self.countdown, 0, -1):
            self.players.actionbar(t"Starting in {left:gold} Seconds")
            if await until(lambda: len(self.players) < self.minimum_players, timeout=seconds(1)):
                return False
        return True

    def _close(self) -> None:
        for player in self.players:
            self.leave(player)
        self.arena_phase += 1
        reset(self)

    def _recover(self) -> None:
        if not running(self._host):  # A new build of the game has ended it.
            self._close()

    def _welcome_back(self, player: M) -> None:
        if player.arena_phase != self.arena_phase:
            self.leave(player)


class _Session[M: Member]:
    """Empties the arena on every way out."""

    def __init__(self, arena: Arena[M]) -> None:
        self.arena = arena

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.arena._close()
