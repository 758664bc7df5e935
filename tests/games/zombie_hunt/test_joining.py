import pytest

from support.arenas import POLL, said


def tooltip(player, name):
    return next(button.tooltip for button in player.dialog.buttons if name in button.label).split("\n")


@pytest.mark.parametrize("button", ["hit", "interact"])
def test_either_click_on_the_villager_opens_the_menu(hunt, server, button):
    hunt.own_map("Yard")
    hunt.own_map("Mine")
    ann, bob = hunt.connect("Ann", "Bob")
    hunt.do("place/menu", ann)
    for _ in range(2):
        getattr(ann, button)(hunt.villager("menu"))
        server.tick(POLL)
        assert ann.dialog.title == "ZOMBIE HUNT"
        assert ann.dialog.title.style_of("ZOMBIE HUNT")["color"] == "dark_red"
        flesh = [button.label for button in ann.dialog.buttons if "item/rotten_flesh" in str(button.label.component)]
        assert [label.split()[-1] for label in flesh] == ["Yard", "Mine"]
        ann.close_dialog()
        server.tick(POLL)
        assert ann.dialog is None
    assert bob.dialog is None


def test_a_tooltip_follows_its_arena_while_the_menu_is_open(hunt, server):
    hunt.own_map("Yard", maximum_players=8, countdown=3)
    ann, bob, cat = hunt.connect("Ann", "Bob", "Cat")
    hunt.trigger(cat, "menu")
    assert tooltip(cat, "Yard") == ["Map: Yard", "Players: 0/8", "Waiting for Players"]
    hunt.join(ann)
    assert tooltip(cat, "Yard") == ["Map: Yard", "Players: 1/8", "Waiting for Players"]
    hunt.join(bob)
    server.tick(POLL)
    assert tooltip(cat, "Yard") == ["Map: Yard", "Players: 2/8", "Starting in 3 Seconds"]
    server.tick(20)
    assert tooltip(cat, "Yard")[2] == "Starting in 2 Seconds"
    server.tick(40)
    assert tooltip(cat, "Yard")[2] == "UNAVAILABLE"
    hunt.do("abort", arena=1)
    server.tick(POLL)
    assert tooltip(cat, "Yard") == ["Map: Yard", "Players: 0/8", "Waiting for Players"]


def test_the_menu_shows_a_plot_as_free_once_its_blocks_are_back(hunt, server):
    hunt.plot(countdown=1)
    hunt.do("save_map", arena=1)
    hunt.wait_for_blocks()
    ann, bob, cat = hunt.connect("Ann", "Bob", "Cat")
    hunt.start(ann, bob)
    hunt.trigger(cat, "menu")
    for phase in range(POLL):  # In one of these the menu is sent again while the blocks are being copied.
        server.tick((phase - server.ticks) % POLL)
        hunt.do("abort", arena=1)
        server.tick(20)
        assert tooltip(cat, "Yard")[2] == "Waiting for Players"
        hunt.start(ann, bob)


def test_an_open_menu_is_sent_again_only_when_it_has_changed(hunt, server):
    hunt.quick_arena("Yard")
    ann, bob, cat = hunt.connect("Ann", "Bob", "Cat")
    hunt.start(ann, bob)
    hunt.trigger(cat, "menu")
    shown = cat.dialog
    server.tick(50)
    assert cat.dialog is shown
    hunt.configure(maximum_players=9)
    server.tick(POLL)
    assert tooltip(cat, "Yard")[1] == "Players: 2/9"
    hunt.do("rename", arena=1, name="Mine")
    server.tick(POLL)
    assert tooltip(cat, "Mine")[0] == "Map: Mine"


def test_a_button_leads_to_its_lobby_and_a_link_leads_back(hunt, server):
    hunt.own_map("Yard")
    hunt.own_map("Mine", lobby=(30, 64, 30))
    (ann,) = hunt.connect("Ann")
    home = ann.position
    hunt.trigger(ann, "menu")
    hunt.click(ann, "Mine")
    assert (ann.position, ann.dialog, ann.mode) == ((30.5, 64, 30.5), None, "adventure")
    hunt.click(ann, "here")
    assert (ann.position, ann.sidebar, ann.mode, ann.effects) == (home, None, "survival", {})


def test_a_full_running_unfinished_or_unknown_arena_refuses(hunt):
    hunt.own_map("Full", maximum_players=2, countdown=60)
    hunt.quick_arena("Running")
    hunt.do("create", name="Bare")
    late, *others = hunt.crowd(5)
    home = late.position
    hunt.join(*others[:2], arena=1)
    hunt.start(*others[2:], arena=2)
    reasons = {1: "is full", 2: "A round is running", 3: "Bare is not ready"}
    for arena in (1, 2, 3, 4, 9, 0, -1, 2**31 - 1):
        late.chat.clear()
        hunt.ask_to_join(late, arena=arena)
        assert said(late, reasons.get(arena, "no such arena"))
        assert (late.position, late.mode) == (home, "survival")


def test_a_player_cannot_be_in_two_arenas(hunt):
    hunt.own_map("Yard")
    hunt.own_map("Mine")
    (ann,) = hunt.connect("Ann")
    hunt.join(ann, arena=1)
    hunt.ask_to_join(ann, arena=2)
    assert said(ann, "in a game already")
    assert ann.sidebar.lines[0] == "Map: Yard"


def test_survivors_and_zombies_can_leave_a_round(hunt):
    hunt.quick_arena()
    everyone = hunt.crowd(5)
    home = everyone[0].position
    (zombie,), (survivor, *_) = hunt.outbreak(everyone)
    hunt.leave(zombie, survivor)
    for player in (zombie, survivor):
        assert (player.position, player.inventory, player.effects, player.sidebar) == (home, [], {}, None)
    assert hunt.is_playing()


def test_the_lobby_has_a_sidebar_and_each_player_sees_their_own_score(hunt, server):
    hunt.own_map("Yard", minimum_players=3)
    ann, bob, cat = hunt.connect("Ann", "Bob", "Cat")
    hunt.set_points(bob, 77)
    hunt.join(ann, bob)
    server.tick(100)
    assert ann.sidebar.title == "ZOMBIE HUNT"
    assert ann.sidebar.lines == bob.sidebar.lines == ["Map: Yard", "Players: 2/50", "Waiting for Players"]
    assert (ann.actionbar, bob.actionbar) == ("Score: 1000", "Score: 77")
    assert (cat.sidebar, cat.actionbar) == (None, None)


def test_the_minimum_starts_a_ten_second_countdown_that_others_can_join(hunt, server):
    hunt.own_map()
    ann, bob, cat = hunt.connect("Ann", "Bob", "Cat")
    hunt.join(ann)
    server.tick(220)
    assert ann.sidebar.lines[2] == "Waiting for Players"
    hunt.do("join", bob, arena=1)
    server.tick()
    began = server.ticks
    assert ann.sidebar.lines[2] == "Starting in 10 Seconds"
    server.tick(120)
    hunt.join(cat)
    assert cat.sidebar.lines[1:] == ["Players: 3/50", "Starting in 4 Seconds"]
    server.tick_until(lambda: cat.position == hunt.spot("start_point"))
    assert server.ticks - began == 200
    assert ann.titles[:5] == ["5", "4", "3", "2", "1"]


def test_arenas_on_the_same_ground_do_not_affect_each_other(hunt, server):
    hunt.quick_arena("Yard", outbreak=2)
    hunt.quick_arena("Mine", grace=30)
    first, second = hunt.crowd(2, "A"), hunt.crowd(2, "B")
    hunt.begin(second, arena=2)
    (zombie,), _ = hunt.outbreak(first, arena=1)
    hunt.touch(zombie, *second)
    hunt.finish(1)
    assert hunt.sides(second)[0] == []
    assert [hunt.points(player) for player in second] == [1000, 1000]
    assert not any(said(player, words) for player in second for words in ("A0 joined (", "outbreak", "WIN"))
    assert second[0].sidebar.lines[1:3] == ["Survivors: 2", "Zombies: 0"]


def test_eight_arenas_play_at_once_with_a_hundred_players(hunt, server):
    sizes = [13, 13, 13, 13, 12, 12, 12, 12]
    crowds = {}
    for size in sizes:
        arena = hunt.plot(f"Map {len(crowds) + 1}", countdown=1, grace=5, outbreak=3)
        crowds[arena] = hunt.crowd(size, f"A{arena}_")
    assert not hunt.call("create_plot", name="Ninth").value
    everyone = [player for crowd in crowds.values() for player in crowd]
    home = everyone[0].position
    server.run("give @a diamond 3")
    for arena, crowd in crowds.items():
        for player in crowd:
            player.run(f"trigger zombie_hunt.join set {arena}")
    server.tick_until(lambda: all(map(hunt.is_playing, crowds)))
    for arena, crowd in crowds.items():
        hunt.scatter(crowd, arena)

    sides = {}
    for arena, crowd in crowds.items():  # They have taken turns to start.
        hunt.await_outbreak(crowd)
        zombies, survivors = sides[arena] = hunt.sides(crowd)
        assert len(zombies) == 2
        assert zombies[0].sidebar.lines[:2] == [f"Map: Map {arena}", "Infect Survivors for 3 Seconds"]
        counts = [f"Survivors: {len(survivors)}", "Zombies: 2"]
        assert survivors[0].sidebar.lines[:4] == [f"Map: Map {arena}", "Stay Alive for 3 Seconds", *counts]
        assert all(f". A{arena}_" in line for line in survivors[0].sidebar.lines[6:])
        for victim in survivors if arena % 2 else ():
            victim.move_to(*zombies[0].position)
    server.tick_until(lambda: all(player.position == home for player in everyone))

    for arena, (zombies, survivors) in sides.items():
        outcome = "ZOMBIES WIN!" if arena % 2 else "SURVIVORS WIN!"
        assert all([title for title in p.titles if "WIN" in title] == [outcome] for p in crowds[arena])
        assert {hunt.points(p) for p in survivors} == {550 if arena % 2 else 1000 + 3 * 2 + 1000}
        assert [hunt.points(p) for p in zombies] == ([1000 + 450 * len(survivors), 1000] if arena % 2 else [910, 910])
    assert all((len(p.inventory), p.count("diamond"), p.effects, p.sidebar) == (1, 3, {}, None) for p in everyone)
    assert server.entities("@e[type=!player]") == []
