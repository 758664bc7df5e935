"""What comes between a death and playing on: a wait, the player's things, and a moment of safety."""

from collections.abc import Sequence
from typing import Any, Literal

from mgc import Game, Group, Item, ItemId, Player, counted, seconds, seen_as, sleep, start
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.common.members import Member
from mgc.lang.primitives import isolate
from mgc.lib.events.deaths import Quitter
from mgc.lib.inventory.death_drops import forget_drops, gather_drops, has_drops, return_drops, spilled_items
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import CompileError, between, change, game_time, namespace, one_of, require

__library__ = "shared"

_WAITING = -1000
"""As a member's count of deaths. It keeps them `is_respawning`, and the kit takes it for no new death."""
_MODES = ("adventure", "survival", "creative")


class _Waiter(Player):
    ticks_left: int = 0
    mode: int = 0


class _Debtor(Player):
    owes_a_death: bool = False


class _Protected(Player):
    ticks: int = counted("minecraft.custom:minecraft.play_time")
    """The game counts it up to 0 while they are online, just as it counts their effect down."""


def _end_protection_at_an_attack(game: Game) -> None:
    ticks = f"@s {namespace()}.mgc._Protected.ticks"
    reward = raw_function(
        "respawns/attacked",
        "# Ends the protection of a player who attacks",
        "advancement revoke @s only <self>",
        f"execute unless score {ticks} matches ..-1 run return 0",
        f"scoreboard players set {ticks} 0",
        "effect clear @s minecraft:resistance",
    )
    criteria = {"attack": {"trigger": "minecraft:player_hurt_entity"}}
    game.add_json("advancement", "mgc/respawns/attacked", {"criteria": criteria, "rewards": {"function": reward}})


class Respawns(AddOn):
    """Decides how the dead come back in a round. Make it an attribute of the arena.

    They watch for `delay` ticks, and then take no damage for `protection` ticks or until they attack. What they
    carried they `"drop"`, `"keep"` or `"lose"`, except that they drop the items in `spills` in any case. With
    `logout_kills`, a player who logs out of a round dies where they were, as they come back.

    The delay stands still while they are offline. Protection is rounded up to whole seconds, and stops neither
    knockback nor the void. If they end it by attacking, any other Resistance ends too. `"keep"` puts their armour on,
    and fills the slots from the first on. `"lose"` spares items with `keep=True`. Experience drops as usual, and no
    game rule changes.
    """

    def __init__(
        self,
        *,
        delay: int = 0,
        protection: int = 0,
        items: Literal["drop", "keep", "lose"] = "drop",
        spills: Item | ItemId | Sequence[Item | ItemId] = (),
        logout_kills: bool = False,
    ) -> None:
        super().__init__()
        for name, ticks in (("delay", delay), ("protection", protection)):
            if isinstance(ticks, float):
                raise CompileError(f"`{name}` is a whole number of ticks", f"For seconds, write `seconds({ticks})`.")
        self._logout_kills = bool(logout_kills)
        given: Any = spills  # mypy would take half a minute to narrow the union of every item's id.
        spilled: Sequence[Any] = (given,) if isinstance(given, str | Item) else given
        require(spilled_items).extend(item if isinstance(item, Item) else Item(item) for item in spilled)
        self._delay = int(between(delay, 0, 1_000_000, "the delay"))
        self._protection = -(-int(between(protection, 0, 1_000_000, "the protection")) // 20) * 20
        self._items = one_of(items, ("drop", "keep", "lose"), "fate for items")

    @property
    def _waiting_players(self) -> Group[Member]:
        return self._arena.audience.where(lambda p: p._arena_deaths < 0)

    def _started(self) -> None:
        if self._items != "drop":
            for player in self._arena.players:
                gather_drops(player, self._items == "keep")

    def _detains(self, player: Member) -> bool:
        self._forgive(player)
        self._hand_back(player)
        if player.spectating:
            return True
        if self._delay == 0 and not self._lacks_things(player):
            self._let_go(player)
            return True
        waiter = seen_as(_Waiter, player)
        waiter.mode = _MODES.index(self._arena.mode)
        for number, mode in tuple(enumerate(_MODES)):
            if player.in_mode(mode):  # type: ignore[arg-type]
                waiter.mode = number
        player._arena_deaths, waiter.ticks_left = _WAITING, self._delay
        player.set_mode("spectator")
        self._show_the_time(player)
        start(self._count_down())
        return True

    def _hand_back(self, player: Member) -> None:
        if self._items != "drop" and player.loaded:
            return_drops(player)

    def _lacks_things(self, player: Member) -> bool:
        """They can be handed over only in a chunk that has loaded."""
        return self._items != "drop" and not player.loaded and has_drops(player)

    def _show_the_time(self, player: Member) -> None:
        left = (seen_as(_Waiter, player).ticks_left + 19) // 20
        if left > 0:
            player.title(t"{'You died':red}", t"Respawning in {left:yellow}", fade_in=0, stay=seconds(1), fade_out=5)

    async def _count_down(self) -> None:
        while self._waiting_players:
            await sleep(1)
            for player in self._waiting_players:
                isolate(lambda: self._pass_a_tick(player))  # noqa: B023

    def _pass_a_tick(self, player: Member) -> None:
        waiter = seen_as(_Waiter, player)
        waiter.ticks_left -= 1
        if player._arena_deaths != _WAITING:  # They have died again, as in the void, and the kit has to fetch them.
            player._arena_deaths = 1
        elif waiter.ticks_left <= 0 and not self._lacks_things(player):
            player._arena_deaths = 0
            self._hand_back(player)
            self._arena._put_in_place(player)
            for number, mode in tuple(enumerate(_MODES)):
                if waiter.mode == number:
                    player.set_mode(mode)  # type: ignore[arg-type]
            self._let_go(player)
        elif waiter.ticks_left % 20 == 0:
            self._show_the_time(player)

    def _let_go(self, player: Member) -> None:
        self._arena._arena_play_on(player)
        if self._protection > 0 and not self._arena.immortal and player in self._arena.players:
            require(_end_protection_at_an_attack)
            seen_as(_Protected, player).ticks = -self._protection
            player.effect("resistance", self._protection, level=5)

    def _reconnected(self, player: Member) -> None:
        if player._arena_deaths < 0:
            start(self._count_down())
        elif self._logout_kills and player._arena_deaths == 0:
            seen_as(_Debtor, player).owes_a_death = True
            start(self._kill_the_quitters())

    async def _kill_the_quitters(self) -> None:
        """Nothing can hurt a player until their client has loaded the world."""
        quitters = self._arena.audience.where(lambda p: seen_as(_Debtor, p).owes_a_death and p._arena_deaths == 0)
        while quitters:
            await sleep(1)
            for player in quitters:
                seen_as(Quitter, player).killed_at = game_time()
                change(t"kill {player}")

    def _forgive(self, player: Member) -> None:
        if self._logout_kills:
            seen_as(_Debtor, player).owes_a_death = False

    def _benched(self, player: Member) -> None:
        self._forgive(player)
        if player._arena_deaths < 0:
            player._arena_deaths = int(player._arena_deaths != _WAITING)

    def _released(self, player: Member) -> None:
        self._benched(player)
        if self._protection > 0:
            seen_as(_Protected, player).ticks = 0
        if self._items != "drop":
            forget_drops(player)
