"""No container carries items into a round or out of it."""

import pytest

from support.arenas import POLL, Arenas
from support.builds import built

GAME = """
    def hall(name, *boxes):
        floor = ("stone", Pos(0, 0, 0), Pos(8, 0, 8))
        return Plot(9, 3, 9, (floor, *boxes), lobby=Pos(4, 1, 4), start=Pos(4, 1, 4), name=name)

    BARREL = ("barrel{Items:[{Slot:0b,id:'iron_sword'}]}", Pos(1, 1, 1), Pos(1, 1, 1))

    @game.arena
    class Vault(Arena[Member], map_choice="keep"):
        plot = %s
        minimum_players = 1
        countdown = 0

        async def play(self) -> None:
            self.players.give("diamond", 9)
            await forever()
"""
BARE, FURNISHED = GAME % 'hall("Bare")', GAME % 'hall("Stocked", BARREL), hall("Bare")'
BESIDE = [(-1, 1, 1), (9, 1, 1), (1, 1, -1), (1, 1, 9), (1, -1, 1), (1, 3, 1), (-3, -1, -1)]


def held(server, place):
    return [(stack.id, stack.count) for stack in server.world.overworld.block_entities[place].slots.values()]


@pytest.mark.parametrize("game", [BARE, FURNISHED], ids=["unsaved", "saved"])
def test_a_round_opens_only_the_containers_that_are_put_back(start_server, game):
    vault = Arenas(start_server(built(game, arenas=1)), "demo")
    server = vault.server
    vault.plot()
    ann, cat = vault.connect("Ann", "Cat")
    x, y, z = (vault.field(f"_map.plot.{axis}") for axis in "xyz")
    vault.start(ann)
    server.tick(POLL)
    for across, up, along in BESIDE + [(2, 1, 1)] * (game is BARE):
        place = (x + across, y + up, z + along)
        ann.move_to(x + min(max(across, 0), 8) + 0.5, y + 1, z + min(max(along, 0), 7) + 1.5)
        assert server.run('setblock {} {} {} barrel{{Items:[{{Slot:0b,id:"emerald"}}]}}'.format(*place)).success
        assert not ann.take_out(*place, 0) and not ann.put_in(*place)
        assert held(server, place) == [("minecraft:emerald", 1)] and "only the containers" in ann.actionbar
    if game is FURNISHED:
        assert ann.put_in(x + 1, y + 1, z + 1)
    vault.do("abort", arena=1)
    cat.move_to(x + 0.5, y + 1, z + 0.5)
    vault.wait_for_blocks()
    server.tick(6 * POLL)
    assert cat.take_out(x - 1, y + 1, z + 1, 0)
    assert game is BARE or held(server, (x + 1, y + 1, z + 1)) == [("minecraft:iron_sword", 1)]


@pytest.mark.parametrize(("sword", "is_kept"), [("iron_sword", False), ("iron_sword[enchantments={smite:5}]", True)])
def test_a_plot_is_not_replaced_after_an_even_exchange_in_one_of_its_containers(start_server, sword, is_kept):
    vault = Arenas(start_server(built(FURNISHED, arenas=1)), "demo")
    vault.plot()
    x, y, z = (vault.field(f"_map.plot.{axis}") + 1 for axis in "xyz")
    vault.connect("Cat")[0].move_to(x, y, z + 2)
    vault.server.tick(POLL)
    assert vault.server.run(f"item replace block {x} {y} {z} container.0 with {sword}").success
    vault.do("set/kit/map", arena=1, value="Bare")
    vault.wait_for_blocks()
    assert vault.server.block(x, y, z).startswith("minecraft:barrel") == is_kept
