from support.arenas import POLL, belongings, said


def speed(player):
    return player.effects["speed"].level if "speed" in player.effects else 0


def lying(server):
    return sorted((item.slots[0].id, item.slots[0].count) for item in server.entities("@e[type=item]"))


def test_a_score_starts_at_a_thousand_and_lasts(hunt, server):
    hunt.quick_arena()
    everyone = hunt.crowd(2)
    assert [hunt.points(player) for player in everyone] == [1000, 1000]
    (zombie,), (victim,) = hunt.outbreak(everyone)
    hunt.touch(zombie, victim)
    server.reload()
    server.restart()
    hunt.reconnect(*everyone)
    hunt.start(*everyone)
    assert (zombie.actionbar, victim.actionbar) == ("Score: 1450", "Score: 550")


def test_speed_is_a_level_for_each_thousand_points_up_to_twenty(hunt, server):
    hunt.quick_arena()
    everyone = hunt.crowd(5)
    for player, points in zip(everyone, (6743, 13050, 999, 1000, 99999), strict=True):
        hunt.set_points(player, points)
    hunt.join(*everyone)
    assert [speed(player) for player in everyone] == [0] * 5
    server.tick_until(hunt.is_playing)
    assert [speed(player) for player in everyone] == [6, 13, 0, 1, 20]


def test_speed_follows_the_score_up_and_down(hunt, server):
    hunt.quick_arena()
    (zombie,), (victim, _) = hunt.outbreak(hunt.crowd(3))
    server.tick(20)
    assert speed(zombie) == 0
    hunt.set_points(victim, 10000)
    server.tick(20)
    assert speed(victim) == 10
    hunt.touch(zombie, victim)
    assert (speed(zombie), speed(victim)) == (5, 5)


def test_the_shop_sells_five_things_for_points(hunt):
    (ann,) = hunt.connect("Ann")
    hunt.set_points(ann, 9200)
    hunt.visit(ann, "shop")
    offers = [
        ("Pill", 200, "ghast_tear", 1, {}),
        ("Sword", 2000, "iron_sword", 1, {"minecraft:knockback": 1}),
        ("Bow", 5000, "bow", 1, {"minecraft:punch": 1}),
        ("Fishing rod", 1500, "fishing_rod", 1, {}),
        ("64 arrows", 500, "arrow", 64, {}),
    ]
    for label, price, item, count, enchantments in offers:
        before = hunt.points(ann)
        assert ann.dialog.body == [f"You have {before} points"]
        hunt.click(ann, label)
        stack = ann.inventory[-1]
        assert (stack.id, stack.count, stack.enchantments) == (f"minecraft:{item}", count, enchantments)
        assert before - hunt.points(ann) == price
    assert hunt.points(ann) == 0


def test_too_few_points_or_too_little_room_costs_nothing(hunt, server):
    (ann,) = hunt.connect("Ann")
    hunt.set_points(ann, 1999)
    hunt.buy(ann, "Sword")
    assert said(ann, "That costs 2000 points, and you have 1999.")
    assert (hunt.points(ann), ann.inventory) == (1999, [])

    hunt.buy(ann, "64 arrows")
    server.run("clear Ann arrow 10")
    server.run(f"give Ann stone {35 * 64}")
    before = belongings(ann)
    hunt.buy(ann, "64 arrows", "Pill")
    assert ann.chat[-2:] == ["You have no room for that."] * 2
    assert (hunt.points(ann), belongings(ann), lying(server)) == (1499, before, [])


def test_a_purchase_cannot_be_typed_without_the_shop_open(hunt, server):
    (ann,) = hunt.connect("Ann")
    hunt.visit(ann, "shop")
    purchase = ann.dialog.buttons[0].action["command"]
    hunt.click(ann, "Close")
    assert ann.run(purchase).success
    server.tick(POLL)
    assert (hunt.points(ann), ann.inventory) == (1000, [])


def test_a_pill_halves_the_chance_of_being_picked_and_lasts_one_round(hunt, server):
    rounds = 120
    hunt.quick_arena(countdown=0, grace=5)
    ann, bob = hunt.connect("Ann", "Bob")
    hunt.buy(ann, "Pill", "Pill")
    pill = ann.inventory[0]
    picks = 0
    for _ in range(rounds):
        ann.entity.put(0, pill.copy(2))
        for player in (ann, bob):
            hunt.do("join", player, arena=1)
        server.tick_until(hunt.is_playing)
        picks += "slowness" in ann.effects
        assert ann.count("ghast_tear") == 1
        hunt.do("abort", arena=1)
        server.tick(POLL)
    # Half of Bob's chance is 40 picks, with a standard deviation of 5. Without the pill it would be 60.
    assert 27 <= picks <= 53


def test_bought_items_come_along_to_every_round_and_login(hunt, server):
    hunt.quick_arena()
    ann, bob = hunt.connect("Ann", "Bob")
    hunt.buy(ann, "64 arrows")
    for _ in range(2):
        hunt.start(ann, bob)
        assert ann.count("arrow") == 64
        hunt.do("abort", arena=1)
        server.restart()
        hunt.reconnect(ann, bob)
        assert ann.count("arrow") == 64


def armed_outbreak(hunt, count):
    """Everyone has bought a sword and arrows, and owns diamonds outside the game."""
    hunt.quick_arena(outbreak=20)
    everyone = hunt.crowd(count)
    hunt.server.run("give @a diamond 3")
    for player in everyone:
        hunt.set_points(player, 2500)
        hunt.buy(player, "Sword", "64 arrows")
    hunt.start(*everyone)
    for number, player in enumerate(everyone):
        player.move_to(10 * number + 0.5, 64, 40.5)
        player.select("iron_sword")
        player.swap_hands()
    return hunt.await_outbreak(everyone)


def test_zombies_drop_their_gear_for_survivors_to_keep(hunt, server):
    gear = [("minecraft:arrow", 64), ("minecraft:iron_sword", 1)]
    (picked,), (infected, finder) = armed_outbreak(hunt, 3)
    server.tick(30)
    assert lying(server) == gear
    hunt.touch(picked, infected)
    server.tick(30)
    assert lying(server) == sorted(gear * 2)

    pile = picked.position
    for zombie in (picked, infected):
        zombie.move_to(0.5, 64, 60.5)
    finder.move_to(*pile)
    server.tick(10)
    assert lying(server) == []
    hunt.finish()
    assert [finder.count(item) for item in ("iron_sword", "arrow", "diamond")] == [3, 192, 3]
    for zombie in (picked, infected):
        assert [(stack.id, stack.count) for stack in zombie.inventory] == [("minecraft:diamond", 3)]


def test_the_survivor_on_the_gear_takes_it_whoever_stands_near(hunt, server):
    (zombie,), survivors = armed_outbreak(hunt, 4)
    x, y, z = zombie.position
    zombie.move_to(0.5, 64, 60.5)
    first, finder, last = survivors
    first.move_to(x + 3, y, z)
    last.move_to(x - 3, y, z)
    finder.move_to(x, y, z)
    server.tick(20)
    assert [player.count("iron_sword") for player in survivors] == [1, 2, 1]


def test_gear_that_a_survivor_came_near_is_not_theirs_as_a_zombie(hunt, server):
    (zombie,), (victim, _) = armed_outbreak(hunt, 3)
    x, y, z = zombie.position
    victim.move_to(x + 3, y, z)
    server.tick(20)
    hunt.touch(victim, zombie)
    victim.move_to(x, y, z)
    server.tick(20)
    assert (victim.count("iron_sword"), len(lying(server))) == (0, 4)


def test_gear_that_nobody_took_is_gone_after_the_round(hunt, server):
    armed_outbreak(hunt, 2)
    assert lying(server)
    hunt.do("abort", arena=1)
    assert lying(server) == []


def test_what_a_player_owns_outside_is_never_at_stake(hunt, server):
    hunt.quick_arena()
    everyone = hunt.crowd(2)
    for command in (
        "item replace entity @a armor.head with diamond_helmet[damage=7,enchantments={protection:4}]",
        "item replace entity @a weapon.offhand with shield",
        "item replace entity @a container.20 with iron_sword[enchantments={knockback:1}]",
        "item replace entity @a container.35 with ghast_tear 5",
        "experience set @a 30 levels",
        "gamemode creative @a",
    ):
        assert server.run(command).success
    before = belongings(everyone[0])
    (zombie,), (victim,) = hunt.outbreak(everyone)
    assert (victim.inventory, lying(server), victim.entity.xp_level) == ([], [], 0)
    hunt.touch(zombie, victim)
    for player in everyone:
        assert (belongings(player), player.mode, player.entity.xp_level) == (before, "creative", 30)
