"""The way from the lobby to a match and back, and where each player belongs meanwhile."""

from enum import Enum

import rooms
from config import COUNTDOWN, SCATTER_PERCENT, game, settings
from match import (
    Contestant,
    clock,
    contestants,
    death_room,
    difficulty,
    everyone,
    hearts,
    living,
    lobby,
    match,
    peace,
    ready,
    roster,
    rules,
    starts,
    sun,
    teams,
    war,
    world_border,
)

from mgc import (
    Block,
    Pos,
    State,
    Styled,
    Text,
    cancel,
    every,
    forever,
    reset,
    running,
    saved,
    seconds,
    sleep,
    start,
    until,
)
from mgc.kit import Doorman, refuse
from mgc.survival import END, NETHER, OVERWORLD, Condition

NO_ROOM = "The blocks that a room replaces cannot be kept. Build the game with another backups_x."
CHOOSE_LINK = Styled("Click here to choose your team.", "yellow underlined", click="/trigger uhc.choose")

SIGHT = 64
"""How far from a living player a spectator may follow them, outside the field."""
HALF_THE_HEIGHT = 200

IS_WAITING = Condition.affected_by("resistance", level=5)
IS_ON_A_BARRIER = Condition.block("barrier").at(0, -1, 0)
HAS_NO_BORDER = ~Condition.any_of([Condition.dimension(dimension) for dimension in (OVERWORLD, NETHER, END)])


class Phase(Enum):
    CLOSED = 0
    BUILDING = 1
    LOBBY = 2
    STARTING = 3
    MATCH = 4
    OVER = 5


class Event(State):
    phase: Phase = saved(Phase.CLOSED)
    x: int = saved(0)
    z: int = saved(0)
    field_x: int = 0
    field_z: int = 0
    """The middle of what spectators may see."""

    def enter(self, phase: Phase) -> None:
        cancel(self.host)
        self.phase = phase
        start(self.host())

    async def host(self) -> None:
        """Whatever the phase, it first builds or clears away what an earlier one left half done."""
        if self.phase is Phase.STARTING:
            doorman.insist(True)
            with rules, peace, war, difficulty, hearts, world_border, sun, clock, starts:
                await self.hold_a_match()
        if self.phase is not Phase.OVER:
            doorman.insist(False)
        if self.phase is Phase.BUILDING:
            await self.open_the_lobby()
        if self.phase is Phase.CLOSED:
            roster.close()
            teams.close()
            doorman.close()
        await until(lambda: not doorman.is_busy, timeout=seconds(30))
        await death_room.remove()
        if self.phase is Phase.LOBBY:
            with lobby.spinning(), every(seconds(1), self.keep_the_lobby):
                await forever()
        await lobby.remove()
        if self.phase is Phase.OVER:
            with every(seconds(1), self.keep_watchers_near):
                await forever()

    async def open_the_lobby(self) -> None:
        roster.close()
        teams.hide_names(False)
        self.field_x, self.field_z = self.x, self.z
        if await lobby.build(self.x, rooms.LOBBY_FLOOR, self.z):
            self.phase = Phase.LOBBY
            doorman.open()
        else:
            self.give_up(Phase.CLOSED, NO_ROOM)

    async def hold_a_match(self) -> None:
        x, z = settings.center_x, settings.center_z
        with lobby.spinning(), every(seconds(1), self.show_progress):
            if not await death_room.build(x, rooms.DEATH_ROOM_FLOOR, z):
                return self.give_up(Phase.BUILDING, NO_ROOM)
            if not await starts.find(teams.count, x, z, settings.border_start * SCATTER_PERCENT // 100):
                return self.give_up(Phase.BUILDING, "There is too little safe ground. Try another centre.")
            for left in range(COUNTDOWN, 0, -1):
                everyone.title(t"{left:gold}")
                everyone.sound("block.note_block.hat")
                await sleep(seconds(1))
        difficulty.keep_hostile()
        hearts.show(ready)
        await doorman.make_whole(ready)
        if not has_two_teams():
            return self.give_up(Phase.BUILDING, "Too many players have left.")
        self.phase = Phase.MATCH
        self.field_x, self.field_z = x, z
        world_border.center_on(x, z)
        doorman.summon()
        with start(self.referee()), every(seconds(1), self.keep_the_field):
            await lobby.remove()
            starts.close()
            await forever()
        return None

    async def referee(self) -> None:
        """A task of its own, so that deaths count while the host is still clearing the lobby away."""
        reset(match)
        await match.play()
        doorman.summon()
        self.enter(Phase.OVER)

    def keep_the_lobby(self) -> None:
        lobby.keep_in(contestants)
        self.keep_watchers_near()

    def keep_the_field(self) -> None:
        self.keep_watchers_near()
        for p in living.where(HAS_NO_BORDER):
            p.teleport(Block(self.field_x, 0, self.field_z).surface())
            p.tell(t"{'The match is played in the overworld, the Nether and the End.':red}")

    def keep_watchers_near(self) -> None:
        """No border stops a spectator. Controllers may go anywhere, to choose a centre."""
        for p in everyone.where(lambda p: p.in_mode("spectator") and doorman.has(p) and not p.is_admin):
            reach = settings.border_start * 3 // 4 + HALF_THE_HEIGHT  # It takes in the corners.
            if not p.near(Pos(self.field_x, 128, self.field_z), reach) and not is_following(p):
                p.teleport(Pos(self.field_x, rooms.LOBBY_FLOOR + 1, self.field_z))
                p.tell(t"{'You cannot go that far from the match.':red}")

    def show_progress(self) -> None:
        self.keep_the_lobby()
        everyone.actionbar(t"Safe places found: {starts.found:gold}/{teams.count}")

    def give_up(self, phase: Phase, reason: Text) -> None:
        self.phase = phase
        everyone.tell(t"{t'The match cannot begin. {reason}':red}")

    def place(self, player: Contestant) -> None:
        if self.phase is Phase.MATCH and roster.has(player) and (IS_WAITING(player) or not player.in_mode("survival")):
            # They went out after the last save, and a crash has made the roster forget it.
            roster.strike(player, match.died)
        if self.phase is Phase.BUILDING or roster.has(player):
            return
        team = teams.number_of(player)
        doorman.strip(player)
        player.in_death_room = self.phase is Phase.MATCH and not player.spectator
        if player.spectator or self.phase is Phase.OVER:
            self.let_watch(player)
            return
        teams.add(player, team)
        player.set_mode("adventure")
        # Resistance as well, since a crowd that arrives on one block is crushed.
        for effect in ("weakness", "saturation", "regeneration", "resistance"):
            player.effect(effect, level=5)
        if player.in_death_room:
            player.teleport(death_room)
            player.tell("You wait here until the match ends.")
        else:
            player.teleport(lobby)
            if settings.choose_teams and team == 0 and self.phase is Phase.LOBBY:
                player.tell(CHOOSE_LINK)

    def let_watch(self, player: Contestant) -> None:
        if self.phase is Phase.LOBBY or not player.in_mode("spectator"):
            player.teleport(lobby)
            for someone in living.sample(1):
                player.teleport(someone)
        player.set_mode("spectator")
        player.effect("night_vision")


event = Event()


@game.on_join
def strike_if_gone_home(player: Contestant) -> None:
    """A crash can take the roster back to before they got their own things again."""
    if event.phase is Phase.MATCH and not doorman.has(player):
        roster.strike(player, match.died)


@game.on_load
def recover() -> None:
    """A new build of the game ends the match that the old one was hosting."""
    if not running(event.host):
        event.enter(Phase.CLOSED if event.phase is Phase.CLOSED else Phase.BUILDING)


@game.before_uninstall
def clear_up() -> bool:
    if event.phase is not Phase.CLOSED:
        event.enter(Phase.CLOSED)
    return not running(event.host) or refuse("The game is being cleared up.")


def is_off_the_roof(player: Contestant) -> bool:
    """A player who spawns under the lobby lands on top of it, and would later be sent back into thin air."""
    if not (lobby.stands and IS_ON_A_BARRIER(player) and player.near(Pos(event.x, rooms.LOBBY_ROOF, event.z), 16)):
        return True
    with_pets = f"as @e[distance=..8,tag=!{game.namespace}.away] at @s if block ~ ~-1 ~ minecraft:barrier"
    beside = f"positioned ~{rooms.LOBBY_WIDTH} ~ ~ positioned over motion_blocking"
    player.run(f"execute {with_pets} {beside} run tp @s ~ ~ ~")
    return False


doorman = Doorman(game, Contestant, event.place, is_ready=is_off_the_roof)


def is_following(watcher: Contestant) -> bool:
    return bool(living.where(lambda p: p.near(watcher, SIGHT)))


def has_two_teams() -> bool:
    one = max((teams.number_of(p) for p in ready.sample(1)), default=0)
    return bool(ready.where(lambda p: teams.number_of(p) != one))
