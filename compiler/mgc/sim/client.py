"""One player's client: what they can do, and what they would see."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mgc.minecraft.releases import slots
from mgc.minecraft.releases.names import qualified
from mgc.sim.data.text import Shown
from mgc.sim.interaction import (
    actions,
    archery,
    block_uses,
    combat,
    connections,
    dialogs,
    digging,
    placing,
    routes,
    screens,
    sight,
    surroundings,
    using,
    walking,
)
from mgc.sim.interaction.dialogs import Button, Dialog
from mgc.sim.mechanics import damage, fishing, moves, pets, thrown, wear
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import FACES, ORIGIN, BlockPos, Box, Vec, facing
from mgc.sim.state.items import ItemStack
from mgc.sim.state.living import Effect
from mgc.sim.state.player import CARRIED, SHOULDERS, Player
from mgc.sim.state.scoreboard import BossBar

if TYPE_CHECKING:
    from mgc.sim.server import Result, Server

type _Aim = tuple[float, float, float] | Client | Entity

_LONGEST_DIG = 20 * 60 * 10
_KEYS = ("forward", "backward", "left", "right", "jump", "sneak", "sprint")


class CannotDo(AssertionError):
    """Is raised when a test asks for something that a real player could not do."""


@dataclass(frozen=True)
class Sidebar:
    """A `Sidebar` is what a player sees at the side of their screen."""

    title: Shown
    """Holds the text above its lines."""
    lines: list[Shown]
    """Lists the text on the left of each line, from the top."""
    numbers: list[Shown]
    """Lists the text on the right of each line, from the top."""


class Client:
    """A `Client` is a simulated player.

    A test acts through it, and reads what its screen shows. `Server.join` gives one.
    """

    def __init__(self, server: Server, entity: Player) -> None:
        self._server = server
        self.entity = entity
        """The server's side of the player. It is not part of the public surface."""
        self.name = entity.holder
        """Holds the player's name."""

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def online(self) -> bool:
        """Tells whether they are connected."""
        return not self.entity.removed

    @property
    def alive(self) -> bool:
        """Tells whether they are alive. It is False from dying until `respawn`."""
        return self.entity.health != 0

    @property
    def fields(self) -> Any:
        """Gives their fields in the games that mgc built, by their Python names.

        They can be set, also while offline.
        """
        return self.entity.fields

    @property
    def chat(self) -> list[Shown]:
        """Lists every chat message that they have got so far. Clear it to start afresh."""
        return self.entity.screen.chat

    @property
    def titles(self) -> list[Shown]:
        """Lists every title that they have been shown so far."""
        return self.entity.screen.titles

    @property
    def sounds(self) -> list[str]:
        """Lists the id of every sound that they have heard so far."""
        return self.entity.screen.sounds

    @property
    def particles(self) -> list[str]:
        """Lists the particles that they have been shown so far."""
        return self.entity.screen.particles

    @property
    def title(self) -> Shown | None:
        """Gives the title that is on screen now, or None."""
        screen = self.entity.screen
        screen.drop_faded_title(self._server.ticks)
        return screen.read(screen.title) if screen.title else None

    @property
    def subtitle(self) -> Shown | None:
        """Gives the subtitle that is on screen now, or None."""
        subtitle = self.entity.screen.subtitle if self.title is not None else None
        return self.entity.screen.read(subtitle) if subtitle else None

    @property
    def actionbar(self) -> Shown | None:
        """Gives the text that is above their hotbar now, or None."""
        screen = self.entity.screen
        shows = self._server.ticks < screen.actionbar_ends
        return screen.read(screen.actionbar) if screen.actionbar and shows else None

    @property
    def sidebar(self) -> Sidebar | None:
        """Gives the sidebar that they see now, or None."""
        scoreboard = self._server.world.scoreboard
        objective = scoreboard.sidebar_for(self.name)
        if objective is None:
            return None
        lines, read = scoreboard.lines(objective), self.entity.screen.read
        return Sidebar(read(objective.title), [read(name) for name, _ in lines], [read(number) for _, number in lines])

    @property
    def boss_bars(self) -> dict[Shown, BossBar]:
        """Gives the boss bars that they see now, by their text."""
        bars = self._server.world.boss_bars.values()
        return {self.entity.screen.read(bar.name): bar for bar in bars if bar.visible and self.name in bar.players}

    @property
    def dialog(self) -> Dialog | None:
        """Gives the dialog that they have open, or None."""
        shown: Dialog | None = self.entity.screen.dialog
        return shown and dialogs.as_read(shown, self.reads)

    def reads(self, text: Shown) -> Shown:
        """Some text of the world, such as an item's name, in this player's language."""
        return self.entity.screen.read(text.component)

    @property
    def tab_list(self) -> list[surroundings.TabEntry]:
        """Gives the lines of their tab list."""
        return surroundings.tab_list(self.entity)

    @property
    def locator_bar(self) -> list[str]:
        """Gives the names of the players that their locator bar points to."""
        return surroundings.locator_bar(self.entity)

    @property
    def figures(self) -> list[surroundings.Figure]:
        """Gives the other players and the entities that the client is sent, with their skins, name tags and items."""
        return surroundings.figures(self.entity)

    @property
    def position(self) -> Vec:
        """Gives the position of their feet."""
        return self.entity.position

    @property
    def dimension(self) -> str:
        """Gives the id of the dimension that they are in."""
        return self.entity.level.name

    @property
    def on_ground(self) -> bool:
        """Tells whether they stand on something."""
        return self.entity.on_ground

    @property
    def hitbox(self) -> Box:
        """Gives their hitbox, as the lowest x, y and z, and then the highest."""
        return self.entity.box()

    @property
    def tags(self) -> frozenset[str]:
        """Gives their entity tags."""
        return frozenset(self.entity.tags)

    @property
    def health(self) -> float:
        """Gives their health in half hearts."""
        return self.entity.health or 0

    @property
    def absorption(self) -> float:
        """Gives their absorption in half hearts."""
        return self.entity.absorption

    @property
    def food(self) -> int:
        """Gives their food level, from 0 to 20."""
        return self.entity.food

    @property
    def saturation(self) -> float:
        """Gives their saturation, which is used up before their food."""
        return self.entity.saturation

    @property
    def fire(self) -> int:
        """Gives the ticks for which they will go on burning."""
        return max(int(self.entity.data["Fire"]), 0)

    @property
    def air(self) -> int:
        """Gives the ticks of air that they have left."""
        return int(self.entity.data["Air"])

    @property
    def fall_distance(self) -> float:
        """Gives the blocks that they have fallen so far."""
        return self.entity.fall_distance

    @property
    def spawn_point(self) -> tuple[str, BlockPos] | None:
        """Gives the dimension and the block of their own spawn point, or None."""
        spawn = self.entity.spawn
        return (spawn.level.name, spawn.position) if spawn else None

    @property
    def vehicle(self) -> Entity | None:
        """Gives the entity that they ride, or None."""
        return self.entity.vehicle

    @property
    def parrots(self) -> int:
        """Counts the parrots on their shoulders."""
        return sum(key in self.entity.data for key in SHOULDERS)

    @property
    def ender_chest(self) -> list[ItemStack]:
        """Lists the stacks in their ender chest."""
        return [self.entity.slots[slot] for slot in slots.ENDER_CHEST if slot in self.entity.slots]

    @property
    def mode(self) -> str:
        """Gives their game mode, such as `"survival"`."""
        return self.entity.mode

    @property
    def effects(self) -> dict[str, Effect]:
        """Gives their effects, by name without `minecraft:`."""
        return {name.removeprefix("minecraft:"): effect for name, effect in self.entity.effects.items()}

    @property
    def inventory(self) -> list[ItemStack]:
        """Lists every stack that they carry or wear."""
        return [self.entity.slots[slot] for slot in CARRIED if slot in self.entity.slots]

    def count(self, item: str) -> int:
        """Counts how many of an item they carry or wear."""
        return sum(stack.count for stack in self.inventory if stack.id == qualified(item))

    def item(self, slot: str = "weapon.mainhand") -> ItemStack | None:
        """Gives the stack in a slot, named as in commands, or None."""
        return self.entity.item_in(slots.slot_ranges(self._server.world.version)[slot][0])

    def _able(self, *, alive: bool = True) -> Player:
        if not self.online or (alive and not self.alive):
            raise CannotDo(f"{self.name} is {'dead' if self.online else 'offline'}")
        return self.entity

    def leave(self) -> None:
        """Logs them out."""
        connections.leave(self._able(alive=False))

    def rejoin(self) -> None:
        """Logs them in again."""
        self._server.join(self.name)

    def rename(self, name: str) -> None:
        """Changes an offline player's name, and frees the old one. Scores and the team stay with the old name."""
        self._server._rename(self, name)

    def respawn(self) -> None:
        """Presses the button on their death screen."""
        if self._able(alive=False).alive:
            raise CannotDo(f"{self.name} is not dead")
        damage.respawn(self.entity)

    def run(self, command: str) -> Result:
        """Types a command, with this player's own permissions."""
        return self._server._send(self._able(alive=False), command)

    def say(self, words: str) -> None:
        """Sends a chat message."""
        self._server.world.broadcast(surroundings.chat_message(self._able(alive=False), words))
        connections.count_message(self.entity)

    def move_to(self, x: float, y: float, z: float) -> None:
        """Puts them there at once, as if they had walked."""
        player = self._able()
        player.dismount()
        player.move_to(player.level, Vec(x, y, z))
        player.motion, player.destination, player.route = ORIGIN, None, []

    def walk_to(self, x: float, z: float) -> None:
        """Sets off in a straight line, at their own speed, up steps and until a wall. They move as the server ticks."""
        self._able().destination = Vec(x, self.position.y, z)
        self.entity.rotation = facing(self.position, Vec(x, self.position.y, z))
        self.entity.inputs.add("forward")
        self.entity.route = []

    def travel_to(self, x: float, y: float, z: float) -> bool:
        """Finds a way to stand in that block, with jumps, and sets off at a sprint. False if there is none."""
        return routes.set_off(self._able(), Vec(x, y, z))

    @property
    def is_travelling(self) -> bool:
        """Is True from `travel_to` until they arrive, fall off their way or are teleported."""
        return bool(self.entity.route)

    def spectate(self, target: Client) -> None:
        """Picks a player from the spectator's menu, and is there at once."""
        if self._able().mode != "spectator" or not target.online:
            raise CannotDo(f"{self.name} is no spectator" if target.online else f"{target.name} is offline")
        moves.teleport(self.entity, target.entity.level, target.position)

    def dismount(self) -> None:
        """Gets them off what they ride."""
        self._able().dismount()

    def look_at(self, x: float, y: float, z: float) -> None:
        """Turns them to look at a point."""
        self._able().rotation = facing(self.position.plus(0, self.entity.eye_height, 0), Vec(x, y, z))

    def press(self, key: str, down: bool = True) -> None:
        """Holds or releases a movement key, such as `sneak` or `sprint`."""
        if key not in _KEYS:
            raise ValueError(f"{key!r} is not one of {', '.join(_KEYS)}")
        (self._able().inputs.add if down else self.entity.inputs.discard)(key)

    def jump(self) -> bool:
        """Has them jump, and tells whether they could."""
        return walking.jump(self._able())

    def _within_reach(self, target: Client | Entity) -> Entity:
        entity = target.entity if isinstance(target, Client) else target
        if not isinstance(entity, Entity):
            raise TypeError(f"the target must be a player from `join` or an entity from `entities`, not {target!r}")
        player, box = self._able(), entity.box()
        eyes = player.position.plus(0, player.eye_height, 0)
        nearest = [min(max(value, box[axis]), box[axis + 3]) for axis, value in enumerate(eyes)]
        reach = player.attribute("minecraft:entity_interaction_range") + 2 * (player.mode == "creative")
        if not entity.alive or entity.level is not player.level or math.dist(eyes, nearest) > reach:
            raise CannotDo(f"{entity} is not within {reach:g} blocks of {player}")
        if entity.is_living and sight.is_walled_off(player, entity):
            raise CannotDo(f"{entity} is behind a wall from {player}")
        return entity

    def hit(self, target: Client | Entity) -> bool:
        """Attacks a target with a left click, and tells whether it registered.

        The hit lands on an interaction entity instead if one wholly covers the target player.
        """
        return combat.attack(self.entity, self._within_reach(target))

    def interact(self, target: Client | Entity) -> bool:
        """Makes a right click on an entity.

        It gets them into a boat or a minecart, and makes their pet sit or stand.
        """
        return actions.interact(self.entity, self._within_reach(target))

    def tame(self, animal: Entity) -> bool:
        """Makes a wild wolf, cat or parrot theirs, and leaves it standing. It costs no food."""
        return pets.tame(self.entity, self._within_reach(animal))

    def perch(self, parrot: Entity) -> bool:
        """Has their parrot land on a shoulder now. Left alone, one that touches them does so after five seconds."""
        return pets.perch(self.entity, self._within_reach(parrot))

    def throw(self, item: str, *, at: _Aim | None = None) -> Entity:
        """Throws an item from the hotbar, or casts a fishing rod, looking `at` a point or a target. No time passes."""
        if qualified(item) not in (*thrown.SPEEDS, fishing.ROD):
            raise ValueError(f"{item!r} cannot be thrown")
        return self._launch(item, at, None)

    def shoot(self, weapon: str = "bow", *, at: _Aim | None = None, draw: int = 20) -> Entity:
        """Looses an arrow from a bow or a crossbow in the hotbar, as if drawn for that many ticks. No time passes."""
        if qualified(weapon) not in (archery.BOW, archery.CROSSBOW):
            raise ValueError(f"{weapon!r} is neither bow nor crossbow")
        return self._launch(weapon, at, draw)

    def _launch(self, item: str, at: _Aim | None, ticks: int | None) -> Entity:
        self.select(item)
        if at:
            target = at.entity if isinstance(at, Client) else at
            self.look_at(*(target.eyes if isinstance(target, Entity) else target))
        if (projectile := using.launch(self.entity, ticks)) is None:
            raise CannotDo(f"{self.name} cannot use {item} now: {self._hindrance(ticks)}")
        return projectile

    def _hindrance(self, draw: int | None) -> str:
        stack = self.item()
        if self.mode == "spectator":
            return "they are a spectator"
        if stack and wear.is_cooling(self.entity, stack):
            return "it is still cooling down from the last use"
        if draw is None:
            return "it is too worn, or it only reeled in a line"
        return f"a draw of {draw} ticks is too short" if draw < 3 else "they have no arrow"

    def select(self, item: str | int) -> None:
        """Takes a hotbar slot in hand, by its number from 0 or by the item in it."""
        hotbar = {slot: self._able().slots.get(slot) for slot in range(9)}
        chosen = [
            slot for slot, stack in hotbar.items() if slot == item or (stack and stack.id == qualified(str(item)))
        ]
        if not chosen:
            raise CannotDo(f"{self.name} has no {item} in their hotbar")
        self.entity.selected, self.entity.using = chosen[0], None

    def use_item(self, ticks: int = 1) -> bool:
        """Holds the right button while the server runs that many ticks."""
        used = using.use_item(self._able())
        self._server.tick(ticks)
        using.stop_using(self.entity)
        return used

    def start_using(self) -> bool:
        """Presses the right button and keeps it down, as to hold up a shield. No time passes."""
        return using.use_item(self._able())

    def stop_using(self) -> None:
        """Lets go of the right button."""
        using.stop_using(self._able(alive=False))

    def drop(self, *, whole_stack: bool = False) -> bool:
        """Throws away one of the items in hand, or the whole stack."""
        return actions.drop(self._able(), whole_stack=whole_stack)

    def swap_hands(self) -> None:
        """Swaps the items in their two hands."""
        actions.swap_hands(self._able())

    def place_block(self, x: int, y: int, z: int, *, against: str | None = None) -> bool:
        """Places the block in hand there, and tells whether that worked.

        `against` is the side, such as `down` or `north`, on which the block that they click lies.
        """
        if against is not None and against not in FACES:
            raise ValueError(f"{against!r} is not one of {', '.join(FACES)}")
        return placing.place_block(self._able(), (x, y, z), against)

    def use_block(self, x: int, y: int, z: int) -> bool:
        """Makes a right click on a block, such as a door, a button or a bed."""
        return block_uses.use_block(self._able(), (x, y, z))

    def mining_ticks(self, x: int, y: int, z: int) -> int | None:
        """Gives the ticks that the block would take them now, or None if it would never break."""
        return digging.ticks_needed(self._able(), (x, y, z))

    def mine(self, x: int, y: int, z: int, *, timed: bool = False) -> bool:
        """Breaks a block at once. If `timed`, or if they have been slowed, the server runs for as long as it takes."""
        player, progress = self._able(), 0.0
        block = player.level.block((x, y, z))
        for _ in range(_LONGEST_DIG) if timed or digging.is_slowed(player) else ():
            is_digging = player.alive and player.level.block((x, y, z)) == block
            if (
                ticks := digging.ticks_needed(player, (x, y, z)) if is_digging else None
            ) is None or ticks >= _LONGEST_DIG:
                return False
            if not ticks or progress >= 1 - 1e-9:
                break
            self._server.tick()
            progress += 1 / ticks
        return digging.mine(player, (x, y, z))

    def write_book(self, *pages: str, title: str | None = None) -> bool:
        """Fills the book and quill in hand. With a `title` it is signed."""
        return screens.write_book(self._able(), pages, title)

    def write_sign(self, x: int, y: int, z: int, *lines: str) -> bool:
        """Writes lines on the sign that is there."""
        return screens.write_sign(self._able(), (x, y, z), lines)

    def take_out(self, x: int, y: int, z: int, slot: int) -> bool:
        """Moves a stack from a container to the inventory. A furnace's result is in slot 2."""
        return screens.take_out(self._able(), (x, y, z), slot)

    def put_in(self, x: int, y: int, z: int) -> bool:
        """Moves the stack in hand to a container or an ender chest."""
        return screens.put_in(self._able(), (x, y, z))

    def click(self, words: str, /, **inputs: Any) -> Result | None:
        """Clicks the open dialog's button with these words, or else the latest clickable chat text that has them."""
        self._able(alive=False)
        if dialog := self.dialog:
            buttons = [b for b in dialog.buttons if b.label == words] or [b for b in dialog.buttons if words in b.label]
            if len(buttons) != 1:
                raise CannotDo(
                    f"{len(buttons)} buttons match {words!r} among {[button.label for button in dialog.buttons]}"
                )
            return self._press(dialog, buttons[0], inputs)
        for message in reversed(self.chat):
            if words in message and (event := message.style_of(words).get("click_event")):
                return self._follow(event["action"], event)
        raise CannotDo(f"{self.name} has no dialog open, and no chat message where {words!r} can be clicked")

    def close_dialog(self) -> Result | None:
        """Closes the open dialog, as Escape does."""
        dialog = self.dialog
        if dialog is None or dialog.escape is None:
            raise CannotDo(f"{self.name} has no dialog that Escape closes")
        self.entity.screen.dialog = None
        return self._press(dialog, dialog.escape, {})

    def _press(self, dialog: Dialog, button: Button, inputs: dict[str, Any]) -> Result | None:
        action = button.action or {"type": "none"}
        if dialogs.kind_of(action) == "dynamic/run_command":
            action = {"type": "run_command", "command": dialog.command_for(action["template"], inputs)}
        if not dialog.stays_open:
            self.entity.screen.dialog = None
        return self._follow(dialogs.kind_of(action), action)

    def _follow(self, kind: str, event: Any) -> Result | None:
        if kind == "show_dialog":
            self.entity.screen.dialog = dialogs.opened(self._server.world, event["dialog"])
        return self.run(event["command"]) if kind == "run_command" else None
