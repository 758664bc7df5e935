import pytest

from support.arenas import belongings, said
from support.uhc import SECOND, in_death_room, in_lobby

COMFORTS = {"weakness", "saturation", "regeneration"}


def test_nothing_is_taken_over_until_the_lobby_is_built(uhc, server):
    before = uhc.traces()
    (ann,) = uhc.crowd(1)
    server.tick(SECOND)
    assert (ann.mode, ann.position.y, ann.effects, ann.chat) == ("survival", 64, {}, [])
    assert uhc.traces() == before


def test_the_lobby_is_a_safe_room_above_the_centre(uhc, server):
    ann, bob = uhc.lobby(2)
    (late,) = uhc.connect("Late")
    for player in (ann, bob, late):
        assert in_lobby(player)
        assert player.effects.keys() >= COMFORTS
    ann.hit(bob)
    assert bob.health == 20
    shell = [(x, y, z) for x in range(-10, 11) for y in range(280, 288) for z in range(-10, 11)]
    assert all(
        server.block(x, y, z) != "minecraft:air" for x, y, z in shell if 10 in (abs(x), abs(z)) or y in (280, 287)
    )
    ann.move_to(30, 290, 0)
    server.tick(SECOND)
    assert in_lobby(ann)


def test_someone_who_spawns_on_the_lobbys_roof_is_not_sent_back_into_thin_air(uhc, server):
    uhc.lobby(1)
    late = server.join("Late")
    assert late.position.y == 288
    server.run("summon cat 2 288 0")
    (cat,) = server.entities("@e[type=cat]")
    late.tame(cat)
    server.tick(SECOND)
    assert in_lobby(late)
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    assert (late.position.y, cat.position.y) == (64, 64)


def test_an_enchanted_diamond_block_and_two_swords_spin_in_the_lobby(uhc, server):
    uhc.lobby(1)
    shown = server.entities("@e[type=item_display]")
    assert sorted(entity.slots[0].id for entity in shown) == [
        "minecraft:diamond_block",
        *["minecraft:diamond_sword"] * 2,
    ]
    assert shown[0].slots[0].given("enchantment_glint_override")
    assert [entity.position.block[::2] for entity in shown] == [(0, 0)] * 3
    before = [entity.rotation[0] for entity in shown]
    server.tick(SECOND)
    assert [(entity.rotation[0] - yaw) % 360 for entity, yaw in zip(shown, before, strict=True)] == [60] * 3


def test_destroying_the_lobby_removes_it_and_gives_everything_back(uhc, server):
    (ann,) = uhc.crowd(1)
    ann.move_to(40.5, 64, 7.5)
    for command in ("give P0 diamond 3", "gamemode creative P0", "setblock 3 282 3 gold_block"):
        server.run(command)
    before = belongings(ann), uhc.traces()
    uhc.lobby()
    assert (ann.inventory, server.block(3, 282, 3)) == ([], "minecraft:air")
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    assert (ann.position, ann.mode, ann.effects) == ((40.5, 64, 7.5), "creative", {})
    assert (belongings(ann), uhc.traces()) == before
    assert [server.block(0, 280, 0), server.block(3, 282, 3)] == ["minecraft:air", "minecraft:gold_block"]
    assert server.entities("@e[type=item_display]") == []


def test_the_lobby_is_rebuilt_at_a_new_centre(uhc, server):
    (ann,) = uhc.lobby(1)
    assert not uhc.call("build_lobby", ann).value
    assert ann.chat[-1] == "The lobby stands already. To move it, destroy it first."
    uhc.do("destroy_lobby")
    uhc.lobby(center_x=-3000, center_z=500)
    assert in_lobby(ann, -3000, 500)
    assert server.block(0, 280, 0) == "minecraft:air"
    assert [e.position.block[::2] for e in uhc.world.entities.values() if e is not ann.entity] == [(-3000, 500)] * 3


@pytest.mark.parametrize(("count", "size", "sizes"), [(7, 3, [2, 2, 3]), (17, 1, [1] * 13 + [2] * 2)])
def test_team_up_deals_even_teams_of_the_set_size_and_at_most_fifteen(uhc, count, size, sizes):
    uhc.lobby(count, team_size=size)
    uhc.do("team_up")
    assert sorted(map(len, uhc.teams())) == sizes
    teams = [uhc.team_of(members[0]) for members in uhc.teams()]
    assert len({team.options["color"] for team in teams}) == len(sizes)


def test_teams_and_their_names_are_drawn_at_random(uhc):
    players = uhc.lobby(6, team_size=2)
    deals, names = set(), set()
    for _ in range(40):
        uhc.do("team_up")
        deals.add(frozenset(frozenset(members) for members in uhc.teams()))
        drawn = {player.chat[-1].removeprefix("Your team: ").rpartition(" (")[0] for player in players}
        assert len(drawn) == 3
        names |= drawn
    assert len(deals) > 8
    assert names == {f"Name{n}" for n in range(19)} | {'"Q" $(x)'}


def test_new_teams_glow_briefly(uhc, server):
    players = uhc.lobby(2, team_size=1)
    uhc.do("team_up")
    assert all("glowing" in player.effects for player in players)
    server.tick(5 * SECOND)
    assert not any("glowing" in player.effects for player in players)


def test_a_swap_exchanges_two_players_and_their_teams_glow(uhc, server):
    uhc.lobby(6, team_size=2)
    uhc.do("team_up")
    server.run("effect clear @a glowing")
    (a, b), (c, d), rest = uhc.teams()
    assert not uhc.call("swap", first=a.name, second=b.name).value
    assert not uhc.call("swap", first=a.name, second="Nobody").value
    assert uhc.do("swap", first=a.name, second=c.name)
    assert {frozenset(team) for team in uhc.teams()} == {frozenset(team) for team in ((c, b), (a, d), rest)}
    assert {player for player in server.players if "glowing" in player.effects} == {a, b, c, d}


def test_a_controller_swaps_by_clicking_names(uhc, ref):
    uhc.lobby(4, team_size=2)
    uhc.do("team_up")
    (a, b), (c, d) = uhc.teams()
    uhc.panel(ref, "Teams", "Swap two players", a.name, d.name)
    assert uhc.team_of(a) is uhc.team_of(c) and uhc.team_of(b) is uhc.team_of(d)


def test_controllers_start_as_spectators_with_night_vision_and_no_team(uhc, ref):
    uhc.match()
    assert (ref.mode, uhc.team_of(ref), list(ref.effects)) == ("spectator", None, ["night_vision"])
    uhc.server.tick(700)
    assert ref.effects["night_vision"].ticks > 200  # It flickers below that.


def test_spectators_are_listed_and_toggled(uhc, ref):
    ann, _ = uhc.lobby(2)
    uhc.do("team_up")
    uhc.panel(ref, "Roles", "Toggle a spectator", "P0: player")
    assert ref.chat[-1] == "P0 is now a spectator."
    uhc.panel(ref, "Roles", "List the spectators", "OK")
    assert ref.chat[-1] == "Spectators: Ref, P0"
    assert (ann.mode, uhc.team_of(ann)) == ("spectator", None)
    uhc.panel(ref, "Roles", "Toggle a spectator", "Ref: spectator")
    uhc.do("admin", ref)  # Asking for the role again does not undo the choice.
    uhc.server.tick(4)
    assert in_lobby(ref) and "night_vision" not in ref.effects


def test_someone_made_a_spectator_in_the_match_is_out_for_good(uhc, server):
    (a, b), _ = uhc.match()
    uhc.do("toggle_spectator", player=a.name)
    server.tick(4)
    assert (a.mode, uhc.team_of(a)) == ("spectator", None)
    assert said(b, f"{a.name} has forfeited. Players left: 3")
    uhc.do("toggle_spectator", player=a.name)
    server.tick(4)
    assert in_death_room(a)


def test_begin_says_what_is_missing(uhc, ref):
    def refusal():
        uhc.panel(ref, "Lobby and match", "Begin the match", "OK")
        return ref.chat[-1]

    assert refusal() == "The lobby is not built yet."
    uhc.lobby(3)
    assert refusal().startswith("A match needs two teams.")
    uhc.do("team_up")
    assert refusal().startswith("A match needs two teams.")
    uhc.set(team_size=2)
    uhc.do("team_up")
    uhc.connect("Late")
    assert refusal() == "Without a team: Late. Team up again, or make them spectators."
    assert uhc.phase == "lobby"
