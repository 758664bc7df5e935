"""Places that set the stomp hearts of whoever steps in, and the op's ways to hand out hearts."""

from mgc import Entities, Entity, Game, Group, Player, players, reply, saved
from mgc.kit.common.members import refuse
from mgc.kit.stomp.creatures import creatures, executor
from mgc.kit.stomp.rules import Stomp, Stomper, heart_text
from mgc.lowlevel import SharedState

__library__ = "shared"

_REACH = 4
_SAME_BLOCK = 0.7
_RAISED = {
    "translation": [0.0, 0.9, 0.0],
    "scale": [1.5, 1.5, 1.5],
    "left_rotation": [0.0, 0.0, 0.0, 1.0],
    "right_rotation": [0.0, 0.0, 0.0, 1.0],
}


class HealthGiver(Entity):
    kind = "text_display"
    data = {"billboard": "vertical", "transformation": _RAISED}  # noqa: RUF012
    hearts: int = saved(0)
    number: int = saved(0)


class Visitor(Player):
    giver: int = saved(0)
    """The number of the one that they stand in, which does nothing more for them until they have stepped out."""
    is_visiting: bool = saved(False)


def _nearest[E: Entity](group: Group[E], player: Player) -> E | None:
    for distance in tuple(half / 2 for half in range(1, 2 * _REACH + 1)):
        for found in group.where(lambda e: e.near(player, distance)):  # noqa: B023
            return found
    return None


class HealthGivers(SharedState):
    """Lets a builder place health givers, which set the stomp hearts of a player who steps in.

    It adds functions and buttons in the control panel for that.
    """

    _made: int = saved(0)

    def __init__(self, game: Game, stomp: Stomp) -> None:
        super().__init__()
        self._stomp, self._givers = stomp, Entities(HealthGiver, lasting=True)
        game.function(self.place, name="giver/place", panel="Place a health giver here")
        game.function(self.remove, name="giver/remove", panel="Remove the nearest health giver")
        game.function(self._give_to_executor, name="hearts/set")
        game.function(self._give_to_self, name="hearts/set_mine", panel="Set my hearts")
        game.function(self._give_to_mob, name="hearts/set_mob", panel="Set the nearest mob's hearts")
        game.function(self._hearts_of_executor, name="hearts/get")
        game.before_poll(self._mark_visitors)
        game.on_poll(self._attend_to_visitors)

    def place(self, builder: Player, hearts: int) -> bool:
        """Puts one in the block where the builder stands, in place of any that is there."""
        if not self._stomp._allows(hearts):
            return False
        giver = self._givers.spawn(builder)
        if not giver.present:
            return refuse("This place has not loaded yet. Try again in a moment.")
        giver.run("execute align xz run tp @s ~0.5 ~ ~0.5 0 0")
        for old in self._givers.where(lambda g: g.near(giver, _SAME_BLOCK) and g is not giver):
            self._givers.remove(old)
        self._made += 1
        giver.hearts, giver.number = hearts, self._made
        giver.update(t"{{text:{heart_text(hearts):text}}}")
        reply(t"Placed a health giver: {heart_text(hearts)}")
        return True

    def remove(self, builder: Player) -> bool:
        """Removes the nearest health giver within 4 blocks."""
        giver = _nearest(self._givers.all, builder)
        if giver is None:
            return refuse(t"There is no health giver within {_REACH} blocks.")
        reply(t"Removed a health giver: {heart_text(giver.hearts)}")
        self._givers.remove(giver)
        return True

    def _mark_visitors(self) -> None:
        """One command for each giver. A sprinting jump takes longer to cross one than the time between two polls."""
        for giver in Group(HealthGiver, lambda _: True):
            for visitor in players(Visitor).where(lambda p: p.touches(giver)):  # noqa: B023
                visitor.is_visiting = True

    def _attend_to_visitors(self) -> None:
        for visitor in players(Visitor).where(lambda p: p.is_visiting):
            self._attend_to(visitor)

    def _attend_to(self, visitor: Visitor) -> None:
        """Someone who touches two givers stays with the one that they have."""
        before, number, hearts = visitor.giver, 0, 0
        if visitor.alive and not visitor.in_mode("spectator"):
            for giver in self._givers.where(lambda g: g.near(visitor, _REACH)):
                if visitor.touches(giver) and (number == 0 or giver.number == before):
                    number, hearts = giver.number, giver.hearts
        visitor.giver, visitor.is_visiting = number, number > 0
        if number not in (0, before):
            if hearts == 0 and self._stomp.takes_part(visitor):
                visitor.actionbar("Your stomp hearts are gone.")
            self._stomp.give(visitor, min(hearts, self._stomp.most_hearts))

    def _give_to_executor(self, hearts: int) -> bool:
        """Sets the hearts of the executor, who may be a mob."""
        who = executor(Stomper)
        if who is None:
            return refuse("Run this as a living player or mob, with `execute as`.")
        return self._stomp.give(who, hearts)

    def _give_to_self(self, player: Player, hearts: int) -> bool:
        return self._stomp.give(player, hearts)

    def _give_to_mob(self, builder: Player, hearts: int) -> bool:
        mob = _nearest(creatures(Stomper).where(lambda c: c.is_mob), builder)
        if mob is None:
            return refuse(t"There is no mob within {_REACH} blocks.")
        return self._stomp.give(mob, hearts)

    def _hearts_of_executor(self) -> int:
        """Gives the executor's hearts."""
        who = executor(Stomper)
        return 0 if who is None else self._stomp.hearts(who)
