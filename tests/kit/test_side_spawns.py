"""A game whose map has several spawns for a side, and no start."""

from collections import Counter

from support.arenas import Arenas

GAME = """
from mgc import Entities, Entity, Item, Pos, forever
from mgc.kit import Arena, Member, Plot, Sides

MARKERS = [("lobby", Pos(4, 1, 4)), ("red_spawn", Pos(1, 1, 1)), ("red_spawn", Pos(3, 1, 1))]
MARKERS += [("blue_spawn", Pos(7, 1, 7))]

class Flag(Entity):
    kind = "item_display"
    data = {"item": Item("stick", name="Pole")}

@game.arena
class Match(Arena[Member]):
    plot = Plot(9, 4, 9, (("stone", Pos(0, 0, 0), Pos(8, 0, 8)),), markers=MARKERS)
    sides = Sides("red", "blue", choose=False)
    flags = Entities(Flag)

    async def play(self) -> None:
        flag = self.flags.spawn(self.sides["blue"].spawn)
        if flag:
            flag.update({"item": Item("red_banner", key="flag"), "Glowing": True})
        await forever()
"""


def test_a_side_is_spread_over_its_spawns(write_game, build_game, start_server):
    pack = build_game(write_game(GAME), arenas=1)
    assert "| `[red_spawn]` | Any number |" in pack["README.md"].decode()
    game = Arenas(start_server(pack), "demo")
    game.plot(countdown=0, minimum_players=4)
    game.join(*(players := game.crowd(4)))
    game.server.tick_until(game.is_playing, within=100)
    sides = game.server.arena(1).sides
    x, y, z = sides.red.spawn
    places = Counter((sides[p] == sides.red, int(p.position.x) - x, int(p.position.z) - z) for p in players)
    assert places == {(True, 0, 0): 1, (True, 2, 0): 1, (False, 6, 6): 2}
    assert repr(sides.red.spawn) == f"arena(1).sides.red.spawn(x={x}, y={y}, z={z}, yaw=0)"
    assert "side=arena1.sides." in repr(players[0].fields)
    (flag,) = game.server.entities("@e[type=item_display]")
    item = flag.save()["item"]
    assert (item["id"], list(item["components"])) == ("minecraft:red_banner", ["minecraft:custom_data"])
    assert flag.save()["Glowing"]
