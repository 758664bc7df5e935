"""What follows a player, or carries one: pearls, tridents, vehicles and pets."""

import math

import pytest

from mgc.sim import CannotDo

UP = (0.5, 200, 0.5)


def summoned(server, kind, data=""):
    server.do(f"summon {kind} 1 64 0 {data}")
    return server.entities(f"@e[type={kind}]")[-1]


def test_a_pearl_takes_its_owner_to_where_it_lands_and_hurts(lab):
    server = lab()
    ann = server.player()
    server.do("give Ann ender_pearl 2")
    pearl = ann.throw("ender_pearl", at=(20, 70, 0.5))
    with pytest.raises(CannotDo, match="cooling down"):
        ann.throw("ender_pearl")
    server.do("execute as @e[type=ender_pearl] on origin run tag @s add thrower")
    assert server.fails("execute as @e[type=ender_pearl] on owner run tag @s add owner")
    server.tick_until(lambda: not pearl.alive)
    assert 25 < ann.position.x < 45 and (ann.health, ann.count("ender_pearl"), ann.tags) == (15, 1, {"thrower"})


def test_a_pearl_keeps_its_chunk_running_and_fetches_its_owner_from_another_dimension(lab):
    server = lab()
    ann = server.player()
    server.do("forceload remove all", "give Ann ender_pearl")
    ann.look_at(*UP)
    assert ann.use_item()
    server.do("execute in the_end run tp Ann 5000 64 0")
    server.tick(120)
    assert ann.dimension == "minecraft:overworld" and math.dist(ann.position, (0, 64, 0)) < 5


def test_a_pearl_leaves_and_comes_back_with_its_owner_and_goes_when_they_die(lab):
    server = lab()
    ann = server.player()
    server.do("give Ann ender_pearl")
    ann.throw("ender_pearl", at=UP)
    assert server.do("data get entity Ann ender_pearls") == 1
    server.restart()
    server.tick(200)
    assert not server.entities("@e[type=ender_pearl]")
    ann.rejoin()
    server.tick()
    assert server.entities("@e[type=ender_pearl]")
    server.do("kill Ann")
    server.tick()
    assert not server.entities("@e[type=ender_pearl]")


@pytest.mark.parametrize(("item", "returns"), [("trident[enchantments={loyalty:3}]", 1), ("trident", 0)])
def test_only_a_loyal_trident_follows_its_thrower(lab, item, returns):
    server = lab()
    ann = server.player()
    server.do(f"give Ann {item}")
    ann.look_at(10, 64, 0)
    ann.use_item(9)
    assert ann.count("trident") == 1
    ann.use_item(10)
    assert ann.count("trident") == 0
    server.do("tp Ann -40 64 30")
    server.tick(100)
    assert (ann.count("trident"), len(server.entities("@e[type=trident]"))) == (returns, 1 - returns)


def test_a_trident_hurts_and_falls_as_an_item_if_its_thrower_spectates(lab):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    bob.move_to(6.5, 64, 0.5)
    server.do("give Ann trident[enchantments={loyalty:1}]")
    ann.throw("trident", at=(6.5, 65.3, 0.5))
    server.tick(3)
    server.do("gamemode spectator Ann")
    server.tick()
    assert bob.health == 12 and [entity.kind for entity in server.entities("@e[type=!player]")] == ["minecraft:item"]


def test_a_rider_is_teleported_without_the_boat_and_a_boat_with_its_rider(lab):
    server = lab()
    ann = server.player()
    server.do("give Ann oak_boat")
    ann.look_at(2, 64, 0.5)
    assert ann.use_item()
    (boat,) = server.entities("@e[type=oak_boat]")
    assert ann.interact(boat) and ann.vehicle is boat
    server.do("tp @e[type=oak_boat] 8 64 8")
    ann.walk_to(10, 8.5)
    server.tick(20)
    assert (ann.position.x, boat.position.x) == (10, 10)
    server.do("tp Ann 0 64 0")
    assert (ann.vehicle, boat.position.x) == (None, 10)


def test_a_vehicle_logs_out_with_its_only_rider_and_spills_when_killed(lab):
    server = lab()
    ann = server.player()
    assert ann.interact(summoned(server, "oak_chest_boat"))
    server.do("item replace entity @e[type=oak_chest_boat] container.4 with diamond 2")
    ann.leave()
    assert server.entities() == []
    ann.rejoin()
    assert server.do("data get entity Ann RootVehicle.Entity.Items[0].count") == 2
    server.do("execute as Ann on vehicle run kill @s")
    server.tick(5)
    assert ann.count("diamond") == 2


def test_a_standing_pet_teleports_to_its_owner_but_not_to_a_spectator(lab):
    server = lab()
    ann = server.player()
    wolf, cat = summoned(server, "wolf"), summoned(server, "cat")
    assert ann.tame(wolf) and ann.tame(cat) and ann.interact(cat)
    assert server.do("execute as @e[type=wolf] on owner if entity @s[name=Ann]")
    server.do("gamemode spectator Ann", "tp Ann 9000 64 0")
    server.tick(20)
    assert wolf.position.x < 5
    server.do("gamemode survival Ann")
    server.tick(30)
    assert wolf.position.x > 8990 and cat.position.x < 5


def test_a_parrot_travels_on_a_shoulder_until_its_owner_is_hurt(lab):
    server = lab()
    ann = server.player()
    parrot = summoned(server, "parrot", "{Tags: [polly]}")
    assert not ann.perch(parrot) and ann.tame(parrot) and ann.perch(parrot)
    server.do("data get entity Ann ShoulderEntityLeft.Tags", "tp Ann 9000 64 0")
    server.tick(30)
    assert (ann.parrots, server.entities("@e[type=parrot]")) == (1, [])
    server.do("damage Ann 1")
    assert ann.parrots == 0 and server.entities("@e[tag=polly]")[0].position.x > 8990
    server.tick(110)
    assert ann.parrots == 1
