import pytest

from mgc.minecraft.releases.slots import SADDLE
from support.arenas import POLL, belongings, said


def win(duel, winner, loser, arena=1):
    duel.start(winner, loser, arena=arena)
    duel.leave(loser)
    assert winner.title == f"{winner.name} wins"


def test_a_spectator_watches_a_running_round_and_leaves_with_it(duel, server):
    duel.own_map(countdown=0, maximum_players=2)
    ann, bob, cat = duel.connect("Ann", "Bob", "Cat")
    server.run("give Cat diamond 3")
    home = cat.position
    duel.start(ann, bob)
    duel.trigger(cat, "menu")
    for words in ("Watch a round", "Field"):
        cat.click(words)
        server.tick(POLL)
    assert (cat.mode, cat.position, cat.inventory) == ("spectator", duel.spot("start_point"), [])
    duel.leave(bob)
    assert (cat.title, cat.mode, cat.position, cat.count("diamond")) == ("Ann wins", "survival", home, 3)
    assert duel.score(cat, "Fighter.wins") == 0


def test_an_arena_can_refuse_spectators(duel):
    duel.own_map(allow_spectators=False)
    (ann,) = duel.connect("Ann")
    duel.ask_to_join(ann, command="spectate")
    assert (ann.mode, ann.chat[-1]) == ("survival", "That arena allows no spectators.")
    duel.join(ann)


def test_the_death_that_ends_a_round_is_served_on_respawning(duel, server):
    duel.own_map(countdown=0)
    ann, bob, cat = everyone = duel.connect("Ann", "Bob", "Cat")
    server.run("give @a diamond 3")
    duel.start(*everyone)
    server.run("kill Cat")
    server.tick(POLL)
    cat.respawn()
    server.tick(POLL + 1)
    assert (cat.mode, cat.position) == ("spectator", duel.spot("start_point"))
    server.run("kill Bob")
    server.tick(20)
    assert (bob.title, ann.count("diamond"), bob.count("diamond")) == ("Ann wins", 3, 0)
    bob.respawn()
    server.tick(POLL + 1)
    for player in (bob, cat):
        assert (player.mode, len(player.inventory), player.count("diamond")) == ("survival", 1, 3)
        assert player.chat.count("Released") == 1


@pytest.mark.parametrize("rivals", [1, 2], ids=["the round has ended", "the round goes on"])
def test_what_the_dead_throw_before_they_are_fetched_does_not_stay_at_the_spawn(duel, server, rivals):
    duel.own_map(countdown=0)
    ann, passer_by, *others = duel.crowd(2 + rivals)
    duel.start(ann, *others)
    server.run(f"kill {ann.name}")
    ann.respawn()
    passer_by.move_to(*ann.position)
    server.run(f"give {passer_by.name} emerald")
    assert ann.drop() and passer_by.drop()
    server.tick(POLL)
    near = server.entities("@e[type=item,x={},y={},z={},distance=..16]".format(*passer_by.position))
    assert [stack.id for item in near for stack in item.slots.values()] == ["minecraft:emerald"]


def test_mode_place_effects_and_experience_are_given_back(duel, server):
    duel.own_map()
    (ann,) = duel.connect("Ann")
    for command in (
        "execute in the_nether run tp Ann -3.25 64 7.75 90 10",
        "gamemode adventure Ann",
        "effect give Ann haste 60 2",
        "effect give Ann luck infinite 200",
        "experience set Ann 12 levels",
        "experience set Ann 5 points",
        "item replace entity Ann player.cursor with apple 2",
    ):
        assert server.run(command).success
    server.tick(POLL)
    place = ann.position
    duel.join(ann)
    assert (ann.dimension, set(ann.effects)) == ("minecraft:overworld", {"resistance"})
    server.tick(200)
    duel.leave(ann)
    assert (ann.dimension, ann.position.x, ann.position.z) == ("minecraft:the_nether", place.x, place.z)
    assert (ann.mode, tuple(ann.entity.rotation), ann.count("apple")) == ("adventure", (90, 10), 2)
    assert {name: effect.level for name, effect in ann.effects.items()} == {"haste": 3, "luck": 201}
    assert 58 * 20 < ann.effects["haste"].ticks < 60 * 20
    assert [server.run(f"experience query Ann {unit}").value for unit in ("levels", "points")] == [12, 5]


def test_someone_who_comes_back_under_a_new_name_gets_their_things(duel, server):
    duel.own_map()
    (ann,) = duel.connect("Ann")
    server.run("give Ann diamond 3")
    home = ann.position
    duel.join(ann)
    ann.leave()
    server.run("scoreboard players reset Ann")  # To the scoreboard, a new name is a new player.
    duel.reconnect(ann)
    assert (ann.position, ann.mode, ann.count("diamond"), ann.effects) == (home, "survival", 3, {})


def test_what_does_not_fit_is_kept_until_there_is_room(duel, server):
    duel.own_map(countdown=0)
    ann, bob = duel.connect("Ann", "Bob")
    server.run(f"give Ann stone {36 * 64}")
    before = belongings(ann)
    win(duel, ann, bob)
    assert {slot: stack for slot, stack in belongings(ann).items() if slot != SADDLE} == before
    assert said(ann, "did not fit")
    duel.start(ann, bob)
    assert ann.count("gold_ingot") == 1
    duel.leave(bob)
    server.restart()
    duel.reconnect(ann)
    server.run("clear Ann stone 128")
    server.tick(POLL)
    assert [ann.count(item) for item in ("stone", "gold_ingot", "stick")] == [34 * 64, 2, 0]
    assert server.storage("duel:mgc")["cloakroom"] == []


def test_a_crowd_with_full_inventories_is_served_over_several_ticks(duel, server):
    duel.own_map(countdown=1)
    everyone = duel.crowd(8)
    server.run(f"give @a stone {36 * 64}")
    duel.start(*everyone)
    duel.do("abort", arena=1)
    assert 0 < sum(player.count("stone") > 0 for player in everyone) < 8
    server.tick(20)
    assert {player.count("stone") for player in everyone} == {36 * 64}


def test_members_of_a_server_team_play_once_it_is_listed_and_return_to_it(duel, server):
    duel.own_map()
    (ann,) = duel.connect("Ann")
    server.run("team add Staff")
    server.run("team join Staff Ann")
    duel.ask_to_join(ann)
    assert said(ann, "could not put you back")
    assert not duel.call("keep_team", ann, name="Staff] run say x").value
    assert duel.do("keep_team", name="Other") and duel.do("keep_team", name="Staff")
    duel.join(ann)
    assert server.entities("@a[team=Staff]") == []
    duel.leave(ann)
    assert server.entities("@a[team=Staff]") == [ann.entity]


def test_a_name_outlasts_its_player(duel, server):
    duel.own_map(countdown=0)
    ann, bob = duel.connect("Ann_1", "Bob")
    win(duel, ann, bob)
    ann.leave()
    server.restart()
    duel.reconnect(bob)
    duel.do("champion", bob)
    assert bob.chat[-1] == "The champion is Ann_1."


def test_a_weighted_sample_follows_its_weights(duel):
    everyone = duel.crowd(4)
    for player, weight in zip(everyone, (0, 1, 3, 6), strict=True):
        duel.set_score(player, "Fighter.wins", weight)

    def picks():
        return [duel.score(player, "Fighter.casts") for player in everyone]

    duel.do("draw", count=9)
    assert picks() == [0, 1, 1, 1]
    for _ in range(1000):
        duel.do("draw", count=1)
    never, *counts = picks()
    chi_squared = sum((count - 1 - mean) ** 2 / mean for count, mean in zip(counts, (100, 300, 600), strict=True))
    assert (never, sum(counts)) == (0, 1003)
    assert chi_squared < 13.8  # Chance goes beyond it once in 1000 seeds.
