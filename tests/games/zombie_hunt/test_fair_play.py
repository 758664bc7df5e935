"""Quitting, gear, the locator bar, and what a round shows at its end."""

import pytest

from support.arenas import POLL, said


def lying(server):
    return sorted(item.slots[0].id.removeprefix("minecraft:") for item in server.entities("@e[type=item]"))


def armed(hunt, count, **settings):
    """Stops at the pick, and gives the picked and the others. Each has a sword, 1000 points and diamonds at home."""
    hunt.quick_arena(**settings)
    everyone = hunt.crowd(count)
    hunt.server.run("give @a diamond 3")
    hunt.set_points(everyone[0], 2000)
    hunt.buy(everyone[0], "Sword")
    sword = next(stack for stack in everyone[0].inventory if "sword" in stack.id)
    for player in everyone[1:]:
        player.entity.put(1, sword.copy(1))
    hunt.set_points(everyone[0], 1000)
    hunt.start(*everyone)
    for number, player in enumerate(everyone):
        player.move_to(10 * number + 0.5, 64, 40.5)
    hunt.server.tick_until(lambda: any("slowness" in player.effects for player in everyone))
    picked = [player for player in everyone if "slowness" in player.effects]
    return picked, [player for player in everyone if player not in picked]


def quit_by(way, hunt, player):
    player.leave() if way == "logging out" else hunt.do("leave", player)
    hunt.server.tick()


each_way = pytest.mark.parametrize("way", ["leaving", "logging out"])


@each_way
@pytest.mark.every_release
def test_a_survivor_who_quits_drops_their_gear_and_the_nearest_zombie_takes_a_share(hunt, server, way):
    (far,), (near, quitter, finder, _) = armed(hunt, 5, outbreak=2)
    hunt.await_outbreak([far])
    hunt.touch(far, near)
    near.move_to(0.5, 64, 80.5)
    quitter.move_to(6.5, 64, 80.5)
    server.tick(10)
    quit_by(way, hunt, quitter)
    assert [hunt.points(player) for player in (far, near, quitter)] == [1450, 1000, 550]
    finder.move_to(6.5, 64, 80.5)
    server.tick(12)
    assert finder.count("iron_sword") == 2
    hunt.finish()
    if way == "logging out":
        hunt.reconnect(quitter)
    assert [quitter.count("iron_sword"), quitter.count("diamond"), hunt.points(quitter)] == [0, 3, 550 - 60]


@each_way
def test_quitting_counts_from_the_pick_on(hunt, server, way):
    (picked,), (quitter, *_) = armed(hunt, 4)
    quit_by(way, hunt, quitter)
    assert (hunt.points(picked), hunt.points(quitter), lying(server)) == (1450, 550, ["iron_sword"])
    quit_by(way, hunt, picked)
    assert (hunt.points(picked), lying(server)) == (1450, ["iron_sword"] * 2)


@each_way
def test_a_zombie_who_quits_loses_as_much_as_one_who_stays(hunt, server, way):
    (zombie,), _ = armed(hunt, 2, outbreak=3)
    hunt.await_outbreak([zombie])
    quit_by(way, hunt, zombie)
    assert lying(server) == ["iron_sword"]
    hunt.finish()
    server.tick(40)
    assert hunt.points(zombie) == 910


def test_quitting_is_free_before_the_pick_and_whoever_missed_it_comes_back_as_a_zombie(hunt, server):
    hunt.quick_arena(grace=7)
    leaver, early, late, *others = everyone = hunt.crowd(6)
    hunt.begin(everyone)
    hunt.leave(leaver)
    early.leave()
    late.leave()
    server.tick(60)
    hunt.reconnect(early)
    assert hunt.points(early) == 550
    hunt.await_outbreak(others)
    hunt.reconnect(late)
    assert hunt.sides([leaver, early, late])[0] == [early, late]
    assert [hunt.points(player) for player in (leaver, late)] == [1000, 550]


def test_sitting_the_outbreak_out_costs_as_much_as_being_infected_and_wins_nothing(hunt, server):
    hunt.quick_arena()
    absent, *others = everyone = hunt.crowd(3)
    hunt.begin(everyone)
    absent.leave()
    (zombie,), (victim,) = hunt.await_outbreak(others)
    server.tick(60)
    hunt.reconnect(absent)
    assert (hunt.points(absent), hunt.points(zombie)) == (550 - 90, 910 + 450)
    hunt.touch(zombie, victim)
    assert [hunt.score(player, "Hunter.wins") for player in (zombie, absent, victim)] == [1, 0, 0]


def test_the_zombies_who_win_were_picked_or_have_infected_someone_and_never_quit(hunt, server):
    hunt.quick_arena()
    (picked,), (quitter, idle, hunter, prey, last) = hunt.outbreak(hunt.crowd(6))
    quitter.leave()
    hunt.reconnect(quitter)
    hunt.touch(picked, idle, hunter)
    hunter.move_to(20.5, 64, 20.5)
    hunt.touch(hunter, prey)
    hunt.touch(quitter, last)
    wins = [hunt.score(player, "Hunter.wins") for player in (picked, hunter, quitter, idle, prey, last)]
    assert wins == [1, 1, 0, 0, 0, 0]


def test_whoever_has_left_cannot_shop_until_the_round_is_over(hunt, server):
    (picked,), _ = armed(hunt, 3, outbreak=1)
    hunt.leave(picked)
    hunt.visit(picked, "shop")
    assert picked.dialog is None and said(picked, "You can shop again when the round that you left is over.")
    hunt.finish()
    hunt.buy(picked, "Pill")
    assert hunt.points(picked) == 1000 - 30 - 200


@pytest.mark.parametrize("ticks", [0, 1, 5])
def test_the_shortest_logout_infects_once_and_doubles_no_gear(hunt, server, ticks):
    (zombie,), (quitter, _) = armed(hunt, 3)
    hunt.await_outbreak([zombie])
    quitter.leave()
    server.tick(ticks)
    hunt.reconnect(quitter)
    assert hunt.is_zombie(quitter) and not quitter.count("iron_sword")
    assert (hunt.points(zombie), hunt.points(quitter), lying(server)) == (1450, 550, ["iron_sword"] * 2)
    quitter.leave()
    server.tick()
    assert (hunt.points(zombie), hunt.points(quitter), lying(server)) == (1450, 550, ["iron_sword"] * 2)


def test_logging_in_for_the_last_tick_wins_no_bonus(hunt, server):
    (zombie,), (quitter, _) = armed(hunt, 3, outbreak=1)
    quitter.leave()
    hunt.await_outbreak([zombie])
    server.tick(19)
    hunt.reconnect(quitter)
    assert (hunt.points(quitter), hunt.score(quitter, "Hunter.wins")) == (520, 0)


@pytest.mark.parametrize("ticks", [0, 1])
def test_throwing_gear_while_logging_out_does_not_double_it(hunt, server, ticks):
    _, (quitter, _) = armed(hunt, 3)
    quitter.select("iron_sword")
    quitter.drop()
    server.tick(ticks)
    quit_by("logging out", hunt, quitter)
    hunt.reconnect(quitter)
    assert (lying(server), quitter.count("iron_sword")) == (["iron_sword"], 0)


def test_the_last_one_online_pays_for_logging_out_too(hunt, server):
    (picked,), (survivor,) = armed(hunt, 2)
    for player in (survivor, picked):
        quit_by("logging out", hunt, player)
    hunt.finish()
    hunt.reconnect(picked, survivor)
    assert [player.count("iron_sword") for player in (picked, survivor)] == [0, 0]


@pytest.mark.parametrize("ending", ["abort", "restart", "crash", "everyone is kicked", "a new build"])
def test_an_abort_or_a_restart_costs_nobody_anything(hunt, server, build_game, ending):
    picked, others = armed(hunt, 4)
    server.join("Bystander")
    hunt.await_outbreak(picked)
    others[0].move_to(*picked[0].position)
    server.tick(5)
    for zombie in (picked[0], others[0]):
        zombie.move_to(0.5, 64, 80.5)
    others[1].move_to(0.5, 64, 40.5)
    for item in server.entities("@e[type=item]"):
        others[1].move_to(*item.position)
        server.tick(20)
    assert others[1].count("iron_sword") == 3 and hunt.points(others[0]) < 550
    server.save()
    if ending == "abort":
        hunt.do("abort", arena=1)
    elif ending == "everyone is kicked":
        for player in picked + others:
            player.leave()
        server.tick(2)
        server.restart()
    elif ending == "a new build":
        server.reload(build_game("zombie_hunt", arenas=1))
    else:
        getattr(server, ending)()
    for player in [] if ending in ("abort", "a new build") else picked + others:
        hunt.reconnect(player)
    server.tick(2 * POLL)
    assert not hunt.is_playing()
    assert {(hunt.points(p), p.count("iron_sword"), p.count("diamond")) for p in picked + others} == {(1000, 1, 3)}


def test_an_abort_undoes_quitting_and_returns_each_sword_once(hunt, server):
    (picked,), (leaver, gone, absent, finder) = armed(hunt, 5)
    hunt.await_outbreak([picked])
    picked.move_to(0.5, 64, 80.5)
    for way, player in (("leaving", leaver), ("leaving", gone), ("logging out", absent)):
        quit_by(way, hunt, player)
    server.tick(POLL)
    gone.leave()
    for item in server.entities("@e[type=item]"):
        finder.move_to(*item.position)
        server.tick(15)
    assert finder.count("iron_sword") > 3
    server.run(f"give {leaver.name} dirt {35 * 64}")
    hunt.do("abort", arena=1)
    server.tick(25)
    assert leaver.count("iron_sword") == 0
    server.run(f"clear {leaver.name} dirt")
    server.restart()
    hunt.reconnect(*(everyone := (picked, leaver, gone, absent, finder)))
    server.tick(25)
    assert {(hunt.points(p), p.count("iron_sword"), p.count("diamond")) for p in everyone} == {(1000, 1, 3)}
    assert lying(server) == [] and said(gone, "gear back")


def test_an_abort_returns_a_swallowed_pill_and_no_purchase_is_free(hunt, server):
    hunt.quick_arena(grace=9)
    early, late = everyone = hunt.crowd(2)
    hunt.buy(early, "Pill")
    hunt.begin(everyone)
    late.move_to(*hunt.villager("shop").position)
    hunt.buy(late, "Pill")
    hunt.await_outbreak(everyone)
    assert said(early, "swallowed") and said(late, "swallowed")
    hunt.do("abort", arena=1)
    server.tick(POLL)
    assert [(hunt.points(p), p.count("ghast_tear")) for p in everyone] == [(800, 1)] * 2


def test_an_abort_does_not_undo_an_ops_reset(hunt):
    hunt.quick_arena()
    ann, _ = everyone = hunt.crowd(2)
    hunt.set_points(ann, 5000)
    hunt.outbreak(everyone)
    hunt.do("reset_scores")
    hunt.do("abort", arena=1)
    assert hunt.points(ann) == 1000


def test_logging_out_together_undoes_nothing_once_a_thief_is_in_another_round(hunt, server):
    (thief,), (victim, *others) = armed(hunt, 4)
    hunt.await_outbreak([thief])
    hunt.touch(thief, victim)
    hunt.leave(thief)
    hunt.quick_arena("Second", minimum_players=1)
    hunt.start(thief, arena=2)
    for player in (victim, *others):
        player.leave()
    server.tick(20)
    assert not hunt.is_playing() and hunt.points(victim) <= 550


def test_a_round_that_can_never_have_a_zombie_ends_at_the_outbreak_and_pays_no_bonus(hunt):
    (picked,), (survivor,) = armed(hunt, 2, outbreak=20)
    hunt.set_points(picked, 3000)
    hunt.leave(picked)
    assert hunt.finish() <= 100 and not picked.effects
    assert (hunt.points(survivor), hunt.score(survivor, "Hunter.wins"), hunt.points(picked)) == (1000, 0, 2400)


def test_a_round_waits_for_a_zombie_who_is_offline_and_pays_no_bonus_without_them(hunt):
    (picked,), (survivor,) = armed(hunt, 2, outbreak=1)
    picked.leave()
    assert hunt.finish() == 120
    assert (hunt.points(survivor), hunt.score(survivor, "Hunter.wins")) == (1000, 0)


def test_a_zombie_picks_up_nothing_that_anyone_has_thrown(hunt, server):
    (picked,), (friend, finder) = armed(hunt, 3)
    server.tick(98)
    for thrower in (picked, friend):
        thrower.select("iron_sword")
        thrower.drop()
        server.tick(5)
    friend.move_to(0.5, 64, 80.5)
    server.tick(40)
    for item in server.entities("@e[type=item]"):
        picked.move_to(*item.position)
        assert not any(server.tick() and picked.count("iron_sword") for _ in range(5))
    picked.move_to(0.5, 64, 100.5)
    for item in server.entities("@e[type=item]"):
        finder.move_to(*item.position)
        server.tick(4)
    assert finder.count("iron_sword") == 3


def test_a_zombie_keeps_nothing_that_they_come_by_otherwise(hunt, server):
    (zombie,), _ = armed(hunt, 2, outbreak=2)
    hunt.await_outbreak([zombie])
    server.run(f"give {zombie.name} arrow")
    server.tick(20)
    assert (lying(server), len(zombie.inventory)) == (["arrow", "iron_sword"], 4)
    server.run(f"give {zombie.name} arrow")
    hunt.finish()
    assert zombie.count("arrow") == 0


def test_the_locator_bar_shows_nobody_in_a_round_and_is_back_afterwards(hunt, server):
    hunt.quick_arena()
    outsider, *playing = everyone = hunt.crowd(4)
    _, (killed, _) = hunt.outbreak(playing)
    server.run(f"kill {killed.name}")
    server.tick()
    killed.respawn()
    server.tick(POLL + 1)
    assert [player.locator_bar for player in everyone] == [[]] * 4
    hunt.do("abort", arena=1)
    server.tick(POLL)
    assert len(outsider.locator_bar) == len(killed.locator_bar) == 3


def test_the_last_survivor_is_announced_once_and_the_round_ends_with_its_results(hunt, server):
    hunt.quick_arena(outbreak=2)
    (zombie,), (victim, last) = hunt.outbreak(hunt.crowd(3))
    assert not said(victim, "last survivor")
    hunt.touch(zombie, victim)
    hunt.finish()
    assert victim.chat.count(f"{last.name} is the last survivor!") == 1
    assert last.dialog.title == victim.dialog.title == "SURVIVORS WIN!"
    assert last.dialog.body == [f"Winners: {last.name}", "Points this round: 1004. Your score: 2004"]
    assert victim.dialog.body[1] == "Points this round: -510. Your score: 490"
    assert [hunt.score(player, "Hunter.wins") for player in (zombie, victim, last)] == [0, 0, 1]


def test_an_all_time_board_can_be_placed_and_lists_those_who_are_offline(hunt, server):
    hunt.quick_arena()
    (zombie,), (victim,) = hunt.outbreak(hunt.crowd(2))
    hunt.touch(zombie, victim)
    victim.leave()
    hunt.do("place/top_points", zombie)
    server.tick(40)
    (board,) = (figure.label for figure in zombie.figures if figure.label and "Points" in figure.label)
    assert board.split("\n") == ["Points", f"1. {zombie.name}: 1450", f"2. {victim.name}: 550"]


def test_quick_start_names_the_map_and_its_board_lists_only_those_who_have_scored(hunt, server, build_target):
    op, ann = server.join("Op", op=True), server.join("Ann")
    server.reload()
    server.tick(POLL)
    hunt.click(op, "Quick start")
    assert said(op, "Hollow End is arena 1.")
    hunt.wait_for_blocks(1)
    hunt.do("place/top_points", op)
    hunt.join(ann)
    server.tick(40)
    assert ann.sidebar.lines[0] == "Map: Hollow End" and server.entities("@e[type=wandering_trader]")
    hunt.leave(ann)
    if build_target == "command-blocks":
        return  # There a reload runs no `on_load` function, so the board is not read again.
    server.run("data modify storage zombie_hunt:mgc saved.leaderboards.top_points.ranks set value [{id:3,score:1000}]")
    for points in (1200, 1000):
        hunt.set_points(ann, points)
        server.reload()
        server.tick(40)
        assert [f.label for f in op.figures if f.label and "Points" in f.label] == [f"Points\n1. Ann: {points}"]
