"""Something that players choose in a lobby, in a dialog that an item or a link in chat opens."""

import re
import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mgc import Dialog, Game, Item, ItemId, Player, Styled, Text, saved, seen_as
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.common.members import Member, refuse
from mgc.lang.items import marks_pattern
from mgc.lib.events.handlers import Flag
from mgc.lowlevel import CompileError, build_time, current_game, game_time, require, resource_id

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_POLL = 4
_NOT_NOW = "You can choose only in a lobby."


class _Chooser(Member):
    asked_for: int = 0
    asked_at: int = 0


class _Offered:
    """A game's choices share one trigger, which their items set too."""

    def __init__(self, game: Game) -> None:
        self.choices: tuple[Choice[Any], ...] = ()
        game.add_trigger("choice", self._open)

    def _open(self, player: _Chooser, number: int) -> None:
        """Opens one of the lobby's choices."""
        # An item stays in use for as long as the dialog that it has opened is on the screen.
        is_held = number == player.asked_for and game_time() - player.asked_at <= _POLL
        player.asked_for, player.asked_at = number, game_time()
        if is_held:
            return
        if player.arena == 0:
            refuse(_NOT_NOW)
        for position, choice in enumerate(self.choices, 1):
            if number == position:
                arena = choice._arena
                arena._manager.instances.visit(player.arena, choice.open, seen_as(arena._member, player))


class Choice[M: Member = Member](AddOn):
    """Offers `options` to each player in the arena's lobby. They are known by their positions, from 0.

    With `remembered`, a player's choice lasts into their later rounds, for as long as an option has the same words.
    """

    def __init__(
        self, key: str, title: Text, options: Sequence[Text], *, icon: ItemId = "paper", remembered: bool = False
    ) -> None:
        if not isinstance(key, str) or not re.fullmatch(r"[a-z0-9_]+", key):
            raise CompileError(f"{key!r} cannot name a choice", "Use a-z, 0-9 and `_`, like `map`.")
        if isinstance(options, str) or not options:
            raise CompileError("a choice takes a list of options", 'Write them like `["Day", "Night"]`.')
        if remembered and len({option for option in options if isinstance(option, str)}) < len(options):
            raise CompileError("options are remembered by their words", "Give each a plain string of its own.")
        super().__init__(key)
        self._key, self._title, self._options, self._is_remembered = key, title, tuple(options), remembered
        self._numbers = tuple(range(len(options)))
        self._codes = tuple(_code(str(option)) for option in options)
        looks = {"item_model": resource_id(icon, "item")}
        self._item = Item("stick", name=title, key=f"choose_{key}", keep=False, usable=True, components=looks)

        class Picker(Player):
            _stored_as = f"Picker-{key}"
            picked: int = saved(0)

        self._picker: Any = Picker

    def _attach(self, arena: Arena[Any]) -> None:
        super()._attach(arena)
        game, offered = current_game(), require(_Offered)
        if any(other._key == self._key for other in offered.choices):
            raise CompileError(f"the arena has two choices called `{self._key}`", "Give each a key of its own.")
        offered.choices += (self,)
        path, trigger, number = f"choice/{self._key}", f"{game.namespace}.choice", len(offered.choices)
        self._link = Styled(t"[{self._title}]", "aqua", click=f"/trigger {trigger} set {number}")
        test = {"predicates": {"minecraft:custom_data": marks_pattern(key=self._item.key)}}
        using = {"trigger": "minecraft:using_item", "conditions": {"item": test}}
        used = Flag(path, using, reward=f"{game.namespace}:mgc/{path}")
        asking = f"scoreboard players set @s {trigger} {number}"
        game.add_commands(f"mgc/{path}", f"advancement revoke @s only {used.id}", asking)

    def of(self, player: Player) -> int:
        """Gives the position of the option that a player has chosen, or -1."""
        if not self._is_remembered:
            return self._picked(player) - 1
        for number in self._numbers:
            if self._picked(player) == self._codes[number]:
                return number
        return -1

    def count(self, number: int) -> int:
        """Tells how many of the arena's players have chosen that option."""
        code = self._code_of(number)
        return len(self._arena.players.where(lambda p: self._picked(p) == code))

    def label(self, number: int) -> Text:
        """Gives the words on an option's button. Override it to change them."""
        return self._options[number]

    def tooltip(self, number: int) -> Text:
        """Gives the tooltip of an option's button. Override it to say more about an option."""
        return ""

    def allows(self, player: M, number: int) -> bool:
        """Tells whether a player may choose an option. Override it to keep an option from some players."""
        return True

    def chosen(self, player: M, number: int) -> None:
        """Runs as a player chooses an option. Override it to act on that."""

    def open(self, player: M) -> None:
        """Shows the dialog to someone in the lobby."""
        if self._is_open_to(player):
            dialog, current = Dialog(self._title), self.of(player)
            if current >= 0:
                dialog.text(t"You have chosen {self._options[current]}.")
            for number in self._numbers:
                if self.allows(player, number):
                    dialog.button(self.label(number), self._choose, number, tooltip=self.tooltip(number))
                else:
                    locked = t"{t'{self.label(number)} (locked)':dark_gray}"
                    dialog.button(locked, self._choose, number, tooltip=self.tooltip(number))
            dialog.show(player)

    def _code_of(self, number: int) -> int:
        return self._codes[number] if self._is_remembered else number + 1

    def _picked(self, player: Player) -> int:
        picked: int = seen_as(self._picker, player).picked
        return picked

    def _is_open_to(self, player: Member) -> bool:
        """A dialog can stay open into the round, or after its reader has left."""
        if player.arena != self._arena.number or self._arena.playing:
            return refuse(_NOT_NOW)
        return True

    def _choose(self, player: Member, number: int) -> None:
        member = seen_as(self._arena._member, player)
        if not self._is_open_to(player):
            return
        if not self.allows(member, number):
            refuse("You cannot choose that one.")
            return
        seen_as(self._picker, player).picked = self._code_of(number)
        player.tell(t"You have chosen {self._options[number]}.")
        self.chosen(member, number)

    def _arrived(self, player: Member) -> None:
        if not self._is_remembered:
            seen_as(self._picker, player).picked = 0
        if not player.spectating:
            player.give_if_room(self._item)
            player.tell(self._link)

    def _started(self) -> None:
        self._arena.audience.take(self._item)


@build_time
def _code(words: str) -> int:
    return zlib.crc32(words.encode()) >> 1 | 1
