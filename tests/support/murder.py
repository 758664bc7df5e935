"""Stages rounds of Murder, and tells what happened from what the players see."""

import math
import re

from support.arenas import Arenas

KNIFE, REVOLVER, LOOT = "iron_sword", "iron_horse_armor", "gold_ingot"
EYES = 1.62
RELOAD = 40
LOBBY, START = (0, 64, 70), (0, 64, 100)
"""Far enough from the scenes around the origin that nobody there stumbles on loot."""
QUICK = {"arenas": 2, "freeze": 1, "spread": 24, "loot_every": 2, "knife_return": 5, "smoke_after": 3, "reveal": 0}
USUAL = {"arenas": 1, "anonymous_chat": True}
"""Every figure is at its default."""


def weapons(player):
    models = (stack.given("item_model") for stack in player.inventory)
    return [model.removeprefix("minecraft:") for model in models if model]


class Mystery(Arenas):
    """After `cast`, it has `everyone`, the `murderer`, the `armed` one and the `unarmed`."""

    def __init__(self, server):
        super().__init__(server, "murder")

    def field_arena(self, name="Field", **settings):
        return self.own_map(name, **{"lobby": LOBBY, "start": START, "countdown": 1} | settings)

    def cast(self, players, arena=1):
        """Stops on the round's first tick, or a tick later for each further 8 players."""
        for player in players:
            player.titles.clear()
        self.start(*players, arena=arena)
        self.server.tick((len(players) - 1) // 8)
        self.everyone = players
        (self.murderer,) = (p for p in players if p.titles[-1] == "You are the murderer")
        (self.armed,) = (p for p in players if p.titles[-1] == "You have the revolver")
        self.unarmed = [p for p in players if p.titles[-1] == "You are a bystander"]

    def thaw(self):
        return self.server.tick_until(lambda: "blindness" not in self.murderer.effects)

    def line_up(self):
        """Out of the way of the scenes around the origin, and of any loot."""
        for number, player in enumerate(self.everyone):
            player.move_to(-40.5 - 3 * number, 64, -40.5)
        self.server.tick(2)

    def begin(self, count=5, **settings):
        self.field_arena(**settings)
        self.cast(self.crowd(count))
        self.thaw()
        self.line_up()
        return self

    def props(self, looks_like):
        shown = self.server.entities("@e[type=item_display]")
        return [entity for entity in shown if entity.item_in(0).id == f"minecraft:{looks_like}"]

    def corpses(self):
        return self.server.entities("@e[type=interaction]")

    def captions(self, viewer):
        return [figure for figure in viewer.figures if figure.kind == "text_display"]

    def alias(self, player):
        """The name over their head, with its colour."""
        self.server.tick(2 * (not self._tag_over(player)))
        (label,) = self._tag_over(player)
        return str(label), label.style_of(label)["color"].upper()

    def _tag_over(self, player):
        head = player.position.plus(0, 2.05, 0)
        return [figure.label for figure in self.captions(player) if math.dist(figure.position, head) < 0.01]

    def is_alive(self, player):
        return player.item("armor.head") is not None

    def pockets(self, player):
        """The numbers on their action bar: loot, and with a gun the loaded and the spare shots."""
        self.server.tick_until(lambda: player.actionbar, within=40)
        return tuple(map(int, re.findall(r"\d+", player.actionbar)))

    def draw(self, player):
        player.select("stick")

    def stab(self, victim, at=(0.5, 64, 0.5)):
        victim.move_to(*at)
        self.murderer.move_to(at[0] - 2, at[1], at[2])
        self.draw(self.murderer)
        self.murderer.hit(victim)
        self.server.tick()

    def fire(self, player, towards):
        """One right click with their weapon. It returns on the tick that the game answers."""
        self.draw(player)
        player.look_at(*towards)
        player.use_item()
        self.server.tick()

    def fire_at(self, player, victim):
        self.fire(player, victim.position.plus(0, 1.2, 0))

    def face_off(self, shooter, victim):
        shooter.move_to(0.5, 64, 0.5)
        victim.move_to(0.5, 64, 10.5)
        self.fire_at(shooter, victim)

    def miss(self, player):
        self.fire(player, player.position.plus(0, 50, 0))

    def step_on(self, player, entity):
        player.move_to(*entity.position)
        self.server.tick()

    def hand_loot(self, player, count):
        """For a test of what loot buys, without the wait for each."""
        self.set_score(player, "Suspect.loot", self.score(player, "Suspect.loot") + count)

    def find_loot(self, player):
        self.server.tick_until(lambda: self.props(LOOT))
        before = player.position
        self.step_on(player, self.props(LOOT)[0])
        player.move_to(*before)

    def disguise(self, corpse):
        self.murderer.move_to(*corpse.position.plus(1, 0, 0))
        self.murderer.interact(corpse)
        self.server.tick()
