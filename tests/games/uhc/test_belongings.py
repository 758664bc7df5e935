from support.arenas import POLL, RECOVERY, belongings


def test_guests_come_in_whole_once_it_is_safe_and_a_crash_costs_them_nothing(uhc, server):
    ann, bob = everyone = uhc.crowd(2)
    server.save()
    server.run("gamerule natural_health_regeneration false")
    server.run("item replace entity @a enderchest.3 with emerald 5")
    before = belongings(ann)
    ann.entity.health, ann.entity.food, ann.entity.saturation = 6.5, 8, 1.0
    server.run(f"effect give {bob.name} fire_resistance 1000")
    bob.entity.set_fire(2000)
    uhc.do("build_lobby")
    uhc.reach("lobby")
    server.tick(20)
    assert (ann.health, ann.food, "uhc.away" in bob.tags) == (20, 20, False)
    bob.entity.set_fire(0)
    server.tick(POLL)
    assert all([stack.id for stack in p.entity.slots.values()] == ["minecraft:knowledge_book"] for p in everyone)

    server.run("item replace entity @a enderchest.0 with golden_apple")
    bob.leave()
    server.crash()
    uhc.reconnect(bob)
    assert belongings(bob) == before


def test_a_guest_takes_nothing_from_the_crafting_table_in_and_loses_nothing(uhc, server):
    (cat,) = uhc.crowd(1)
    server.run("setblock 1 64 0 crafting_table")
    cat.use_block(1, 64, 0)
    uhc.do("build_lobby")
    server.tick_until(lambda: "uhc.away" in cat.tags)
    server.run(f"give {cat.name} diamond")  # What the table hands back as its menu closes.
    server.tick(20)
    assert (cat.inventory, cat.mode) == ([], "adventure")
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    assert (cat.count("diamond"), cat.position) == (1, (0.5, 64, 0.5))


def test_what_a_match_has_changed_is_undone(uhc, server):
    server.world.options.force_gamemode = True
    ann, *_ = uhc.crowd(4)
    server.run("gamerule natural_health_regeneration false")
    server.run("item replace entity @a enderchest.3 with emerald 5")
    before = belongings(ann)
    ann.entity.health, ann.entity.food, ann.entity.saturation = 6.5, 8, 1.0
    uhc.match(0)
    server.run("defaultgamemode creative")
    ann.leave()
    uhc.reconnect(ann)
    assert (ann.mode, ann.health, ann.food) == ("survival", 20, 20)
    server.run("item replace entity @a enderchest.0 with golden_apple")
    uhc.do("abort")
    uhc.reach("lobby")
    server.tick(20)
    assert len(ann.ender_chest) == 1
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    server.tick(RECOVERY)
    assert (ann.health, ann.food, ann.saturation, belongings(ann)) == (6.5, 8, 1, before)


def test_what_someone_outside_the_event_dies_with_stays(uhc, server):
    ann, *_ = uhc.crowd(4)
    uhc.lobby()
    server.run("team add staff")
    server.run("team join staff Cat")
    (cat,) = uhc.connect("Cat")
    server.tick(POLL)
    cat.move_to(*ann.position.plus(3, 0, 0))
    server.run("give Cat emerald")
    server.run("kill Cat")
    cat.respawn()
    server.tick(45)
    (pile,) = server.entities("@e[type=item]")
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    cat.move_to(*pile.position.plus(8, 0, 0))
    server.tick(20)
    assert pile.alive and pile.loaded


def test_what_guests_drop_is_gone_afterwards_even_in_a_chunk_that_loads_later(uhc, server):
    def lying():
        return sorted(e.slots[0].id for e in server.world.entities.values() if e.short_kind == "item")

    ann, bob, *_ = uhc.crowd(4)
    server.run(f"give {ann.name} emerald")
    ann.drop()
    uhc.match(0, team_size=1)
    server.run("give @a golden_apple")
    server.run(f"tp {bob.name} 600 64 600")
    server.tick(POLL)
    ann.drop()
    x, y, z = ann.position
    server.run(f"kill {bob.name}")
    server.tick(20)
    bob.respawn()
    server.tick(20)
    assert lying() == ["minecraft:emerald", *["minecraft:golden_apple"] * 2]
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    for place in ("610 64 600", f"{x + 10} {y} {z}"):
        server.run(f"tp {bob.name} {place}")
        server.tick(20)
    assert lying() + [stack.id for stack in ann.inventory] == ["minecraft:emerald"]


def test_what_a_guest_throws_in_the_moment_of_logging_out_is_gone_afterwards(uhc, server):
    (ann, _), _ = uhc.match()
    ann.move_to(300, 64, 300)
    server.run("forceload add 300 300")
    server.run(f"item replace entity {ann.name} weapon.mainhand with diamond")
    server.tick(POLL)
    ann.drop()
    ann.leave()
    server.tick(100)
    (diamond,) = server.entities("@e[type=item]")
    uhc.reconnect(ann)
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    assert not diamond.alive


def test_the_border_does_not_hurt_someone_who_logs_in_far_outside_it(uhc, server):
    late = server.join("Late")
    server.run("gamerule natural_health_regeneration false")
    late.move_to(50_000, 64, 0)
    late.leave()
    uhc.match()
    server.world.options.loading_screen = True
    late.rejoin()
    server.tick(POLL)
    assert "uhc.away" in late.tags
    uhc.do("abort")
    uhc.reach("lobby")
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    server.tick(POLL)
    assert (late.health, late.position.x) == (20, 50_000)


def test_someone_who_is_left_outside_the_next_lobby_still_gets_what_did_not_fit(uhc, server):
    (cat,) = uhc.crowd(1)
    server.run(f"give {cat.name} dirt 2304")
    server.run(f"item replace entity {cat.name} player.crafting.0 with diamond")
    uhc.do("build_lobby")
    uhc.reach("lobby")
    server.tick_until(lambda: "uhc.away" in cat.tags)
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    server.run("team add staff")
    server.run(f"team join staff {cat.name}")
    uhc.do("build_lobby")
    uhc.reach("lobby")
    server.tick(20)
    assert (cat.count("diamond"), "uhc.away" in cat.tags) == (0, False)
    server.run(f"clear {cat.name} dirt 64")
    server.tick(POLL)
    assert cat.count("diamond") == 1
