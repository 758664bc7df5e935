from support.arenas import belongings, said
from support.murder import KNIFE, LOBBY, LOOT, REVOLVER, USUAL, weapons


def is_as_before(player):
    return not (player.inventory or player.effects or any(player.entity.modifiers.values()) or player.entity.team)


def test_logging_out_frozen_and_in_costume_leaves_no_trace(idle, server):
    idle.field_arena()
    idle.cast(idle.crowd(4))
    idle.armed.leave()
    server.tick(5)
    idle.do("abort", arena=1)
    idle.reconnect(idle.armed)
    assert is_as_before(idle.armed) and idle.armed.jump()


def test_a_ghost_who_logs_out_gets_their_hands_back(game):
    game.stab(game.armed)
    game.armed.leave()
    game.do("abort", arena=1)
    game.reconnect(game.armed)
    assert is_as_before(game.armed)


def test_whoever_returns_to_their_round_only_watches_and_the_gun_is_not_doubled(game, server):
    game.armed.leave()
    game.reconnect(game.armed)
    server.tick(25)
    assert game.armed.position.block == LOBBY and not game.armed.inventory
    assert said(game.armed, "out of this round")
    assert len(game.props(REVOLVER)) == 1 and len(game.captions(game.armed)) == 4


def test_a_murderer_from_the_last_round_has_no_part_in_the_next(game, server):
    old = game.murderer
    old.leave()
    server.tick()
    game.cast([p for p in game.everyone if p is not old])
    game.reconnect(old)
    game.thaw()
    game.face_off(game.armed, game.murderer)
    assert game.armed.title == "THE BYSTANDERS WIN!" and is_as_before(old)


def test_a_round_has_its_result_even_if_the_murderer_goes_before_getting_an_alias(idle, server):
    idle.field_arena()
    players = idle.crowd(9)  # Eight are dressed in the first tick.
    idle.start(*players)
    (last,) = (p for p in players if not idle.is_alive(p))
    server.run("scoreboard players set @a murder.Suspect.guilty 0")
    server.arena(1).cast = []
    idle.set_score(last, "Suspect.guilty", 1)
    last.leave()
    server.tick(10)
    assert {p.dialog.title for p in players if p.online} == {"THE BYSTANDERS WIN!"}


def test_one_who_died_and_logged_out_keeps_their_corpse_and_their_line_in_the_ending(game, server):
    victim = game.unarmed[0]
    name, _ = game.alias(victim)
    game.stab(victim, at=(9.5, 64, 0.5))
    victim.leave()
    server.tick(25)
    assert name in [figure.label for figure in game.captions(game.armed)]
    game.face_off(game.armed, game.murderer)
    assert f"{name} was {victim.name}" in game.armed.chat


def test_the_last_two_dying_in_one_tick_is_one_win_for_the_bystanders(idle, server):
    idle.begin(3)
    idle.stab(idle.unarmed[0])
    server.run(f"kill @a[name=!{idle.unarmed[0].name}]")
    server.tick(5)
    for player in idle.everyone:
        assert [title for title in player.titles if "WIN" in title] == ["THE BYSTANDERS WIN!"]
    idle.murderer.respawn()
    idle.armed.respawn()
    server.tick(25)
    assert all(map(is_as_before, idle.everyone)) and not server.entities("@e[type=!player]")
    idle.cast(idle.everyone)


def test_someone_whom_an_op_kills_comes_back_as_a_ghost(game, server):
    server.run(f"kill {game.armed.name}")
    server.tick(5)
    game.armed.respawn()
    server.tick(5)
    assert len(game.corpses()) == len(game.props(REVOLVER)) == 1
    assert game.armed.position.block == LOBBY and "invisibility" in game.armed.effects
    assert game.armed.entity.attribute("minecraft:entity_interaction_range") == 0


def test_whoever_is_dead_when_the_round_starts_has_no_part(idle, server):
    idle.field_arena()
    dead, *others = idle.crowd(4)
    idle.join(dead, *others)
    server.run(f"kill {dead.name}")
    server.tick_until(idle.is_playing)
    dead.respawn()
    server.tick(5)
    assert len(dead.sidebar.lines) == 3
    assert dead.position.block == LOBBY and "invisibility" in dead.effects

    idle.do("abort", arena=1)
    idle.join(*others)
    server.run(f"kill {others[0].name}")
    server.tick(25)
    assert said(others[1], "Too few players") and not idle.is_playing()


def test_a_restart_ends_the_round_and_gives_back_exactly_what_was_brought(idle, server):
    idle.field_arena()
    players = idle.crowd(3)
    server.run("give @a diamond 3")
    before = [belongings(p) for p in players]
    idle.cast(players)
    idle.thaw()
    idle.stab(idle.armed)
    server.restart()
    server.tick(5)
    idle.reconnect(*players)
    server.tick(40)
    assert [belongings(p) for p in players] == before
    assert not idle.is_playing() and not server.entities("@e[type=!player]")


def test_the_countdown_starts_afresh_when_the_lobby_falls_short(idle, server):
    idle.field_arena(countdown=4)
    ann, *others = idle.crowd(3)
    idle.join(ann, *others)
    server.tick(50)
    idle.leave(ann)
    server.tick(50)
    idle.join(ann)
    assert 76 <= server.tick_until(idle.is_playing) <= 81


def test_a_reload_changes_nothing_even_with_the_knife_in_the_air(idle, server):
    idle.begin(time_limit=5)
    aliases = [idle.alias(p) for p in idle.everyone]
    started = server.ticks
    idle.murderer.move_to(0.5, 64, 0.5)
    idle.fire(idle.murderer, (9, 65.62, 0.5))
    server.reload()
    server.tick(45)
    assert [idle.alias(p) for p in idle.everyone] == aliases
    assert len(idle.props(KNIFE)) == len(idle.props(LOOT)) == 1
    idle.finish()
    assert server.ticks - started == 98


def test_nothing_of_an_aborted_round_carries_over(game, server):
    game.hand_loot(game.unarmed[1], 4)
    game.face_off(game.armed, game.unarmed[0])
    game.miss(game.murderer)
    server.tick(30)
    game.do("abort", arena=1)
    game.cast(game.everyone)
    assert game.thaw() == 20
    game.line_up()
    server.tick(35)
    assert not game.props(LOOT) + game.props(KNIFE) + game.props(REVOLVER) + game.corpses()
    assert {game.pockets(p)[0] for p in game.everyone} == {0} and len(game.armed.sidebar.lines) == 5
    assert all(map(game.is_alive, game.everyone)) and weapons(game.murderer) == [KNIFE]


def test_an_arena_that_everyone_left_can_be_joined_again(game, server):
    game.leave(*game.everyone)
    server.tick(25)
    assert not server.entities("@e[type=!player]")
    game.cast(game.everyone)


def test_a_new_build_ends_the_round_and_clears_it_away(game, server, build_game):
    game.stab(game.armed)
    server.reload(build_game("murder", **USUAL))
    server.tick(30)
    assert all(map(is_as_before, game.everyone)) and not server.entities("@e[type=!player]")


def test_an_awkward_arena_name_is_shown_as_typed(idle):
    name = "Bob's Café $(x)"
    idle.field_arena(name)
    (ann,) = idle.crowd(1)
    idle.join(ann)
    assert f"Map: {name}" in ann.sidebar.lines
