"""Plays the built pack on the simulator. Making a plot takes a while, so each test follows a whole round."""

from pathlib import Path

import pytest

GAME = Path(__file__).parent
SECOND = 20
AIR = "minecraft:air"
COLORS = ("Red", "Blue", "Green", "Yellow")


@pytest.fixture
def server(build_game, start_server):
    """It is built as for the bots, so one build serves the chaos test too."""
    server = start_server(build_game(GAME, arenas=2, countdown=1, stage_length=8))
    server.run('function bedwars:create_plot {name: "Winds"}')
    server.run("gamerule immediate_respawn true")
    return server


def begin(server, count, stage_length=300):
    """Gives the players in the order of their sides."""
    server.run(f"function bedwars:set/stage_length {{arena: 1, value: {stage_length}}}")
    players = [server.join(f"Player{number}") for number in range(count)]
    server.tick(5)

    def ask_to_join():
        for player in players:
            if not player.fields.arena:
                player.run("trigger bedwars.join set 1")
        return server.arena(1).playing

    server.tick_until(ask_to_join, within=30 * SECOND)
    server.tick(2)
    return sorted(players, key=lambda player: COLORS.index(player.sidebar.lines[-1].removeprefix("You are ")))


def at(place, x=0, y=0, z=0):
    return place.x + x, place.y + y, place.z + z


def stand(player, x, y, z):
    player.move_to(x + 0.5, y, z + 0.5)


def break_bed(server, player, base):
    stand(player, *at(base.bed, 1, -1, 1))
    player.select("wooden_sword")
    player.mine(*at(base.bed, y=-1))
    server.tick(3)


def hit(server, attacker, victim):
    attacker.move_to(*victim.position.plus(1, 0, 0))
    attacker.hit(victim)
    server.tick(2)


def buy(server, player, shop, *buttons):
    keepers = server.entities(f"@e[type=interaction,tag=bedwars.shop.{shop}]")
    keeper = min(keepers, key=lambda one: sum(map(abs, one.position.minus(player.position))))
    player.move_to(*keeper.position.plus(0, 0, -1))
    player.interact(keeper)
    for words in buttons:
        server.tick(5)
        player.click(words)
    server.tick(5)


def enchantments(player, slot):
    return player.item(slot).components.get("minecraft:enchantments", {})


def test_a_bed_brings_its_side_back_until_an_enemy_breaks_it(server):
    red, blue, green = begin(server, 3)
    sides = server.arena(1).sides
    assert red.sidebar.lines == ["✔ Red", "✔ Blue", "✔ Green", "✘ Yellow", "You are Red"]
    assert server.block(*at(sides.yellow.bed, y=-1)) == AIR, "an empty side's bed is no free point"

    stand(red, *at(sides.red.bed, 1, -1, 1))
    red.select("wooden_sword")
    assert red.mine(*at(sides.red.bed, y=-1))
    red.leave()
    server.tick(2)
    assert "red_bed" in server.block(*at(sides.red.bed, y=-1)), "logging out in that tick must not hide it"
    red.rejoin()
    server.tick_until(lambda: red.mode == "spectator", within=SECOND)
    server.tick_until(lambda: red.mode == "adventure", within=6 * SECOND)
    server.tick(2)
    assert red.fields.deaths == 1
    break_bed(server, red, sides.red)
    assert "red_bed" in server.block(*at(sides.red.bed, y=-1)) and sides.red.has_bed and red.fields.beds == 0
    assert red.actionbar == "You cannot break your own bed."

    server.run(f"give {blue.name} emerald 3")
    server.run(f"give {blue.name} bow")
    hit(server, red, blue)
    server.run(f"kill {blue.name}")
    server.tick(SECOND)
    (spilled,) = server.entities('@e[type=item,nbt={Item:{id:"minecraft:emerald"}}]')
    red.move_to(*spilled.position)
    server.tick_until(lambda: red.count("emerald") == 3, within=4 * SECOND)
    assert blue.mode == "spectator" and (red.fields.kills, red.fields.final_kills, red.count("bow")) == (1, 0, 0)
    server.tick_until(lambda: blue.mode == "adventure", within=6 * SECOND)
    assert blue.position.block == at(sides.blue.spawn) and (blue.count("wooden_sword"), blue.count("bow")) == (1, 0)

    break_bed(server, red, sides.green)
    assert green.title == "Bed destroyed!" and "1 Green" in red.sidebar.lines
    hit(server, red, green)
    green.move_to(*green.position.plus(0, -40, 0))
    server.tick_until(lambda: sides.green.is_out, within=4 * SECOND)
    assert f"{red.name} knocked {green.name} into the void" in blue.chat and green.mode == "spectator"

    break_bed(server, red, sides.blue)
    hit(server, red, blue)
    blue.leave()  # It saves them neither from the final kill nor from losing.
    server.tick_until(lambda: red.title == "Red wins", within=2 * SECOND)
    assert (red.fields.kills, red.fields.final_kills, red.fields.beds, red.fields.wins) == (3, 2, 2, 1)
    assert blue.fields.deaths == 2


def test_buying_building_and_blasting(server):
    red, friend, blue, *_ = begin(server, 5)
    sides = server.arena(1).sides
    stand(red, *at(sides.red.forge))
    server.tick_until(lambda: red.count("iron_ingot") >= 4, within=4 * SECOND)
    buy(server, red, "shop", "Wool")
    assert (red.count("red_wool"), red.count("iron_ingot")) == (16, 0)

    for money in ("iron_ingot 40", "gold_ingot 16", "diamond 9"):
        server.run(f"give {red.name} {money}")
    buy(server, red, "shop", "Armour", "Iron armour", "Specials", "Fireball", "TNT")
    buy(server, red, "upgrades", "Sharpness", "Protection", "Forge", "Trap")
    assert red.item("armor.legs").id == "minecraft:iron_leggings" and sides.red.iron.interval == SECOND
    assert enchantments(friend, "hotbar.0") == {"minecraft:sharpness": 1} and not enchantments(blue, "hotbar.0")
    assert enchantments(friend, "armor.head") == {"minecraft:binding_curse": 1, "minecraft:protection": 1}

    def place(item, x, y, z):
        stand(red, x + 2, y, z)
        red.select(item)
        assert red.place_block(x, y, z)
        server.tick(2)
        return server.block(x, y, z)

    diamonds = server.arena(1).diamonds.at[0]
    for kept_clear in (at(sides.blue.spawn, 1), at(sides.blue.forge, 1), (diamonds[0] - 1, *diamonds[1:])):
        assert place("red_wool", *kept_clear) == AIR and red.count("red_wool") == 16

    cover = at(sides.green.bed, 1, -1)
    assert place("red_wool", *cover) == "minecraft:red_wool"
    assert place("tnt", *at(sides.green.bed, 1, -1, 1)) == AIR and server.entities("@e[type=tnt]")
    stand(red, *at(sides.red.spawn))
    stand(blue, *at(sides.red.bed, 0, -1, -1))
    server.tick_until(lambda: server.block(*cover) == AIR, within=3 * SECOND)
    assert "green_bed" in server.block(*at(sides.green.bed, y=-1))
    assert server.block(*at(sides.green.bed, 1, -2, 1)) == "minecraft:green_concrete"
    assert "blindness" in blue.effects and friend.title == "Trap sprung!" and sides.red.trap == 0

    stand(red, *at(sides.red.bed, 2, -1, 4))
    red.select("fire_charge")
    red.look_at(*blue.position.plus(0, 1, 0))
    red.use_item()
    server.tick_until(lambda: blue.health < 20, within=2 * SECOND)
    assert red.count("fire_charge") == 0


def test_logging_out_counts_as_a_death_and_the_clock_ends_a_round_that_nobody_wins(server):
    red, blue, green = begin(server, 3, stage_length=3)
    arena = server.arena(1)
    server.run(f"give {red.name} diamond 5")
    stand(red, *at(arena.sides.blue.spawn, z=2))
    hit(server, blue, red)
    red.leave()
    server.tick(SECOND)
    red.rejoin()
    server.tick(10)
    assert (red.mode, red.count("diamond"), red.fields.deaths) == ("spectator", 0, 1)
    assert server.entities('@e[type=item,nbt={Item:{id:"minecraft:diamond",count:5}}]')
    assert (blue.fields.kills, blue.fields.final_kills) == (1, 0)

    server.tick_until(lambda: arena.stage == 1)
    assert arena.diamonds.interval == 22 * SECOND
    green.leave()
    server.tick_until(lambda: red.title == "Sudden death", within=7 * SECOND)
    assert server.block(*at(arena.sides.red.bed, y=-1)) == AIR and arena.sides.green.is_out
    server.tick_until(lambda: red.title == "Nobody wins", within=4 * SECOND)
    server.tick_until(lambda: not arena.playing, within=4 * SECOND)
    server.tick_until(lambda: "red_bed" in server.block(*at(arena.sides.red.bed, y=-1)), within=10 * SECOND)
    assert red.fields.wins == blue.fields.wins == 0
