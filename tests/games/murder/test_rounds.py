import math
import re
from itertools import pairwise

import pytest

from support.arenas import belongings, said
from support.murder import KNIFE, LOBBY, RELOAD, REVOLVER, weapons

NATO_WORD = (
    "(Alfa|Bravo|Charlie|Delta|Echo|Foxtrot|Golf|Hotel|India|Juliett|Kilo|Lima|Mike|November|Oscar|Papa|Quebec|Romeo|"
    "Sierra|Tango|Uniform|Victor|Whiskey|X-ray|Yankee|Zulu)"
)


def test_a_round_needs_three_players(idle, server):
    idle.field_arena()
    ann, bob, cid = idle.crowd(3)
    idle.join(ann, bob)
    assert not idle.call("set/minimum_players", arena=1, value=2).success
    server.tick(60)
    assert not idle.is_playing()
    idle.start(cid)


def test_there_is_one_murderer_and_one_armed_bystander_and_everyone_gets_a_turn(idle):
    idle.field_arena()
    players, murderers, armed = idle.crowd(4), [], set()
    for _ in range(12):
        idle.cast(players)
        assert weapons(idle.murderer) == [KNIFE]
        assert weapons(idle.armed) == [REVOLVER]
        assert [weapons(p) for p in idle.unarmed] == [[], []]
        murderers.append(idle.murderer)
        armed.add(idle.armed)
        idle.leave(idle.murderer)  # Walking out of a turn uses it up.
    cycles = [tuple(murderers[first : first + 4]) for first in (0, 4, 8)]
    assert all(set(cycle) == set(players) for cycle in cycles) and len(set(cycles)) > 1
    assert all(one is not other for one, other in pairwise(murderers)) and len(armed) > 1


def test_everyone_is_blind_and_frozen_for_ten_seconds(usual):
    idle, server = usual, usual.server
    idle.field_arena()
    idle.cast(idle.crowd(3))
    victim = idle.unarmed[0]
    server.tick(5)
    idle.stab(victim)
    places = [p.position for p in idle.everyone]
    for p in idle.everyone:
        p.walk_to(30, 30)
        assert not p.jump()
    server.tick(193)
    assert [p.position for p in idle.everyone] == places
    assert victim.actionbar == "You can move in 1"
    assert all("blindness" in p.effects and idle.is_alive(p) for p in idle.everyone)
    server.tick(2)
    assert all("blindness" not in p.effects and p.jump() for p in idle.everyone)
    assert all(p.position != place for p, place in zip(idle.everyone, places, strict=True))


def test_aliases_are_two_nato_words_and_a_colour_unique_and_new_each_round(idle, server):
    idle.field_arena()
    players, rounds = idle.crowd(16), []
    for _ in range(2):
        idle.cast(players)
        idle.thaw()
        idle.line_up()
        aliases = [idle.alias(p) for p in players]
        for player, (name, colour) in zip(players, aliases, strict=True):
            assert re.fullmatch(f"{NATO_WORD} {NATO_WORD}", name)
            assert f"You are {name}." in player.chat
            assert {player.item(f"armor.{s}").given("dyed_color") for s in ("chest", "legs", "feet")} == {
                int(colour[1:], 16)
            }
        assert len({name for name, _ in aliases}) == len({colour for _, colour in aliases}) == 16
        rounds.append(aliases)
        idle.do("abort", arena=1)
        server.tick(8)
    assert all(before[0] != after[0] for before, after in zip(*rounds, strict=True))


def test_each_name_stays_over_its_own_player_in_a_crowd(idle, server):
    idle.begin(19)
    aliases = [idle.alias(p) for p in idle.everyone]
    places = [p.position for p in idle.everyone]
    for player, place in zip(idle.everyone, reversed(places), strict=True):
        player.move_to(*place)
    server.tick(2)
    assert [idle.alias(p) for p in idle.everyone] == aliases


def test_smoke_shows_after_a_minute_without_a_kill(usual):
    witness = usual.begin(3).armed
    assert usual.server.tick_until(lambda: witness.particles) == 1198
    assert witness.particles == ["minecraft:large_smoke"]


def test_the_smoke_comes_from_the_murderer_and_a_kill_resets_its_timer(game, server):
    game.murderer.move_to(0, 64, 0)
    server.tick(70)
    assert [p for p in game.everyone if p.particles] == [game.murderer]
    game.stab(game.armed)
    game.murderer.particles.clear()
    assert 60 <= server.tick_until(lambda: game.murderer.particles) < 70


@pytest.mark.every_release
def test_the_dead_leave_a_corpse_in_their_alias_on_the_ground(game):
    victim, witness = game.unarmed[:2]
    name, colour = game.alias(victim)
    game.stab(victim, at=(5.5, 65.2, 5.5))
    (corpse,) = game.corpses()
    (body,) = (figure for figure in witness.figures if figure.kind == "mannequin")
    (caption,) = (figure for figure in game.captions(witness) if figure.label == name)
    assert corpse.position == (5.5, 64, 5.5)
    assert math.dist(body.position, corpse.position) < 1 and math.dist(caption.position, corpse.position) < 1
    assert caption.label.style_of(name)["color"] == colour
    # Clients draw an entity up to 64 times the size of its box away, and a sleeper's is 0.2 blocks.
    assert game.server.run('execute if entity @e[type=mannequin,nbt={pose:"swimming"}]').success
    assert body.items["chest"]["components"]["minecraft:dyed_color"] == int(colour[1:], 16)


def test_the_dead_watch_and_cannot_interfere(game, server):
    ghost, other = game.armed, game.unarmed[0]
    game.stab(ghost)
    assert ghost.position.block == LOBBY and not ghost.inventory and ghost.sidebar
    assert ghost.entity.attribute("minecraft:entity_interaction_range") == 0
    assert ghost.entity.attribute("minecraft:block_interaction_range") == 0

    game.line_up()
    game.step_on(ghost, game.props(REVOLVER)[0])
    game.find_loot(ghost)
    assert game.props(REVOLVER) and game.props("gold_ingot") and not ghost.inventory
    assert {line[-1] for line in ghost.sidebar.lines} == {"0"}

    game.murderer.move_to(30.5, 64, 0.5)
    ghost.move_to(30.5, 64, 2)
    other.move_to(30.5, 64, 3.5)
    game.fire_at(game.murderer, other)
    server.tick(20)
    assert not game.is_alive(other)
    assert ghost.position.block == LOBBY


def test_the_murderer_wins_by_killing_everyone_and_the_ending_tells_who_was_who(game):
    names = {p: game.alias(p)[0] for p in game.everyone}
    leaver, *victims = *game.unarmed, game.armed
    leaver.leave()
    for victim in victims:
        assert game.is_playing()
        game.stab(victim)
    assert not game.is_playing()
    expected = {f"{names[p]} was {p.name}" for p in game.unarmed}
    expected.add(f"{names[game.murderer]} was {game.murderer.name}, the murderer")
    expected.add(f"{names[game.armed]} was {game.armed.name}, the armed bystander")
    for player in (game.murderer, *victims):
        assert player.title == "THE MURDERER WINS!"
        assert set(player.chat[-5:]) == expected
        assert game.arena_of(player) == 0


def test_the_reveal_stays_on_screen_and_nobody_can_die_meanwhile(usual):
    game, server = usual.begin(3), usual.server
    names, witness = {p: game.alias(p)[0] for p in game.everyone}, game.unarmed[0]
    server.tick(20)
    assert list(witness.boss_bars) == ["299 seconds left"]
    game.face_off(game.armed, game.murderer)
    server.tick(RELOAD + 5)
    game.face_off(game.armed, witness)
    server.tick(110)
    verdict = f"{names[game.murderer]} was {game.murderer.name}, the murderer"
    assert list(witness.boss_bars) == [verdict] and game.is_alive(witness)
    assert sorted(witness.sidebar.lines) == sorted(f"{name} was {p.name}" for p, name in names.items())
    assert game.finish() == 3
    server.tick(10)
    assert witness.dialog.title == "THE BYSTANDERS WIN!" and verdict in witness.dialog.body


def test_wins_are_kept_for_each_role_for_the_dead_too_but_not_for_who_fled(game, server):
    def wins(player):
        game.trigger(player, "stats")
        return [int(line.rpartition(" ")[2]) for line in player.dialog.body]

    dead, fled, survivor = game.unarmed
    game.stab(dead)
    fled.leave()
    game.reconnect(fled)
    game.face_off(game.armed, game.murderer)
    server.tick(10)
    assert [wins(p) for p in (game.murderer, fled, game.armed)] == [[0, 0, 0], [0, 0, 0], [0, 1, 0]]
    assert wins(dead) == wins(survivor) == [0, 0, 1]

    game.cast(game.everyone)
    game.thaw()
    for victim in (game.armed, *game.unarmed):
        game.stab(victim)
    server.tick(10)
    assert [wins(p)[0] for p in game.everyone] == [p is game.murderer for p in game.everyone]


def wins_of(game, player):
    return [game.score(player, f"Suspect.{role}_wins") for role in ("murderer", "armed", "bystander")]


def test_the_dead_win_while_they_are_offline_unless_they_left_first(game, server):
    (dead, gone, _), armed = game.unarmed, game.armed
    for victim in (dead, gone, armed):
        game.stab(victim)
    game.leave(gone)
    for player in (dead, gone, armed):
        player.leave()
    server.tick(100)
    game.leave(game.murderer)
    server.tick(20)
    for player in (dead, gone, armed):
        game.reconnect(player)
    server.tick(10)
    assert [wins_of(game, p) for p in (dead, gone, armed)] == [[0, 0, 1], [0, 0, 0], [0, 1, 0]]
    assert dead.dialog.title == armed.dialog.title == "You won" and gone.dialog is None


def test_a_round_that_is_given_up_before_anyone_can_move_adds_no_wins(idle, server):
    idle.field_arena()
    idle.cast(idle.crowd(3))
    idle.leave(idle.murderer)
    server.tick(10)
    assert idle.armed.title == "THE BYSTANDERS WIN!" and not said(idle.armed, "Winners")
    assert [wins_of(idle, p) for p in idle.everyone] == [[0, 0, 0]] * 3


def test_an_abort_or_a_restart_uses_up_nobodys_turn(game, server):
    game.do("abort", arena=1)
    server.tick(10)
    game.cast(game.everyone)
    server.restart()
    for player in game.everyone:
        game.reconnect(player)
    assert [game.score(p, "Suspect.due") for p in game.everyone] == [0] * 5


def test_the_bystanders_win_when_the_murderer_is_shot(game):
    game.face_off(game.armed, game.murderer)
    assert {p.title for p in game.everyone} == {"THE BYSTANDERS WIN!"}
    assert not said(game.armed, "innocent")


def test_the_bystanders_win_when_the_murderer_leaves_or_logs_out(game, server):
    game.leave(game.murderer)
    assert game.armed.title == "THE BYSTANDERS WIN!"

    game.cast(game.everyone)
    game.murderer.leave()
    server.tick()
    assert game.armed.title == "THE BYSTANDERS WIN!"
    assert said(game.armed, f"{game.murderer.name}, the murderer")


def test_the_bystanders_win_when_a_time_limit_runs_out(idle):
    idle.begin(time_limit=5)
    idle.server.tick(38)
    assert list(idle.armed.boss_bars) == ["3 seconds left"]
    assert idle.finish() == 60
    assert idle.armed.title == "THE BYSTANDERS WIN!"


def test_two_arenas_keep_their_rounds_apart(idle, server):
    idle.field_arena()
    idle.field_arena("Other", start=(30, 64, 0))
    players = idle.crowd(6)
    idle.cast(players[:3])
    strangers, murderer = idle.everyone, idle.murderer
    idle.cast(players[3:], arena=2)
    idle.thaw()
    idle.line_up()
    idle.stab(murderer)
    assert idle.is_alive(murderer)
    idle.face_off(idle.armed, idle.murderer)
    server.tick(30)
    assert idle.is_playing(1) and not idle.is_playing(2)
    assert len(idle.captions(murderer)) == len(strangers) == len(murderer.sidebar.lines)


def test_a_round_leaves_nothing_behind(idle, server):
    idle.field_arena()
    players = idle.crowd(4)
    server.run("give @a diamond 3")
    before = [belongings(p) for p in players]
    idle.cast(players)
    idle.thaw()
    idle.line_up()
    server.tick(40)
    idle.stab(idle.armed)
    idle.miss(idle.murderer)
    idle.do("abort", arena=1)
    server.tick(25)
    assert [belongings(p) for p in players] == before
    assert [(p.effects, any(p.entity.modifiers.values()), p.mode) for p in players] == [({}, False, "survival")] * 4
    assert not server.entities("@e[type=!player]")


def test_quiet_ticks_with_eight_players_read_no_entity_and_miss_no_macro_cache(usual):
    server = usual.begin(8).server
    server.tick(300)
    before = server.cost
    server.tick(80)
    cost = server.cost - before
    assert usual.props("gold_ingot")
    assert (cost.entity_reads, cost.macro_misses) == (0, 0)
    assert cost.commands / 80 < 65


def test_fifty_players_start_and_end_within_the_command_budget_and_selectors_visit_under_30_for_each(usual):
    server = usual.server
    usual.field_arena()
    *crowd, late = usual.crowd(51)
    usual.cast(crowd)
    late.run("trigger murder.join set 1")
    cost = server.tick(20)
    assert cost.entities_visited / 20 < 50 * 30
    assert (cost.player_reads, late.chat[-1]) == (0, "A round is running there. Try again when it ends.")
    assert cost.microseconds / 20 < 162
    server.tick(40)  # They are spread out one by one.
    for player, way in ((usual.armed, 1), (usual.murderer, 20)):  # A name is looked for nearby, and then by its UUID.
        player.move_to(*player.position.plus(way, 0, 0))
    server.tick(2)
    names = {tag.position for tag in server.entities("@e[tag=murder.NameTag]")}
    assert names == {player.position.plus(0, 2.05, 0) for player in server.entities("@a[tag=murder.away]")}
    usual.murderer.leave()
    server.tick(4)  # It reveals 16 a tick.
    assert sum(" was " in line for line in usual.armed.chat) == 50
