import tomllib

import pytest

from support.arenas import said
from support.uhc import SECOND, in_lobby

CHANGED = {
    "center_x": -40,
    "center_z": 80,
    "border_start": 900,
    "border_finish": 50,
    "border_delay": 3,
    "border_duration": 4,
    "team_size": 1,
    "marker_interval": 2,
    "eternal_delay": 1,
    "name_reveal": 1,
    "forfeit": 7,
    "pvp_delay": 2,
    "utc_offset": -90,
}


def labels(player):
    return [button.label for button in player.dialog.buttons]


def shown_settings(uhc, ref):
    uhc.panel(ref, "Clock and saving", "Show the settings as text", "OK")
    lines = ref.chat[-1]
    assert lines.style_of("[uhc]")["click_event"] == {"action": "copy_to_clipboard", "value": lines}
    return tomllib.loads(lines)["uhc"]


def test_help_has_more_for_controllers(uhc, ref):
    uhc.lobby()
    (ann,) = uhc.connect("Ann")
    uhc.click(ann, "Click here for help")
    uhc.trigger(ref, "help")
    assert not any("ontrol" in text for text in [*ann.dialog.body, *labels(ann)])
    assert any("/trigger uhc.admin" in text for text in ref.dialog.body)
    uhc.click(ann, "My team")
    assert ann.chat[-1] == "You have no team."
    uhc.click(ref, "Control panel")
    assert ref.dialog.body == ["Team up, and begin the match."]


def test_players_can_ask_for_the_time_their_team_and_the_border(uhc):
    (a, b), _ = uhc.match()
    uhc.lag(7, 30)
    b.leave()
    assert uhc.ask(a, "time") == "Minutes elapsed: 7"
    assert uhc.ask(a, "border") == "The border is 1500 blocks across."
    answer, team = uhc.ask(a, "team"), uhc.team_of(a)
    name, colour = team.title["text"], team.options["color"]
    assert answer == f"Your team: {name} ({colour.replace('_', ' ')}), with {a.name}, {b.name}"
    assert answer.style_of(name)["color"] == colour
    uhc.lag(82)
    uhc.server.tick(5 * SECOND)
    assert abs(int(uhc.ask(a, "border").split()[3]) - uhc.border().size) < 15 < 1500 - uhc.border().size


@pytest.mark.every_release
def test_the_time_comes_from_the_servers_clock_with_an_offset(uhc, server):
    server.run("gamerule send_command_feedback false")
    uhc.world.ticks += (20 * 60 + 9) * 60 * SECOND  # The server's clock starts at noon.
    ann, ref = uhc.connect("Ann", "Ref")
    assert uhc.ask(ann, "utc") == "It is 08:09 UTC."
    uhc.set(utc_offset=9 * 60)
    assert uhc.ask(ann, "utc") == "It is 23:09 UTC."
    uhc.panel(ref, "Clock and saving", "Set the UTC time", "OK", value="0639")
    assert shown_settings(uhc, ref)["utc_offset"] == 90
    server.restart()
    uhc.world.ticks += 3 * 60 * 60 * SECOND
    uhc.reconnect(ann)
    assert uhc.ask(ann, "utc") == "It is 09:39 UTC."
    assert server.block(0, -64, 0) == "minecraft:bedrock" and not uhc.world.overworld.forced


def test_a_restart_while_the_clock_is_read_leaves_no_command_block(uhc, server):
    server.join("Ann").move_to(900, 64, 0)
    server.tick_until(lambda: server.block(900, -64, 0).startswith("minecraft:command_block"), within=SECOND)
    server.restart()
    server.tick(SECOND)
    assert server.block(900, -64, 0) == "minecraft:bedrock" and not uhc.world.overworld.forced


def test_without_command_blocks_a_controller_sets_the_time_and_it_runs_in_real_time(uhc, server, ref):
    server.run("gamerule command_blocks_work false")
    (ann,) = uhc.crowd(1)
    assert uhc.ask(ann, "utc") == "A controller has not set the UTC time yet."
    for wrong in ("2400", "1260", "-1"):
        uhc.panel(ref, "Clock and saving", "Set the UTC time", "OK", value=wrong)
        assert ref.chat[-1].startswith("Give the time as one number")
    uhc.panel(ref, "Clock and saving", "Set the UTC time", "OK", value="2358")
    uhc.lag(7)
    server.reload()
    assert uhc.ask(ann, "utc") == "It is 00:05 UTC."
    server.restart()
    uhc.reconnect(ann)
    assert uhc.ask(ann, "utc").startswith("It is 00:05 UTC, or later")


def test_a_controller_changes_every_setting_and_the_match_follows(uhc, ref):
    uhc.panel(ref, "Rules", "Eternal: DAY", "Back")
    changed = set()
    for page in ("Teams", "Rules", "Clock and saving", "Centre and border"):
        uhc.click(ref, page)
        for name, value in CHANGED.items():
            if any(label.startswith(words := name.replace("_", " ").capitalize()) for label in labels(ref)):
                uhc.click(ref, words, "OK", value=str(value))
                changed.add(name)
        uhc.click(ref, "Back")
    assert changed == CHANGED.keys()
    uhc.click(ref, "Centre and border", "Border finish", "OK", value="2")
    assert ref.chat[-1] == "Border finish must be at least 16."
    ann, _ = uhc.crowd(2)
    for action, phase in (("Build the lobby", "lobby"), ("Team up", "lobby"), ("Begin the match", "match")):
        uhc.panel(ref, action, "OK")
        uhc.reach(phase)
    assert (uhc.border().size, uhc.border().options["center"]) == (900, (-40, 80))
    uhc.lag(3)
    assert said(ann, "Minute marker: 2") and said(ann, "Eternal night") and said(ann, "now visible")
    assert uhc.border().target == 50 and 235 * SECOND < uhc.border().ticks_left <= 240 * SECOND


def test_the_panel_has_the_next_step_first_and_says_what_it_will_do_to_whom(uhc, ref):
    uhc.set(team_size=1, center_x=70)
    ann, _ = uhc.connect("Ann", "Bob")
    for step, words, phase in (
        ("Build the lobby", ("above 70, 0", "Online now: Ref, Ann, Bob."), "lobby"),
        ("Team up", ("teams of 1: Ann, Bob.",), "lobby"),
        ("Begin the match", ("1500 blocks", "Playing: Ann, Bob.", "Watching or waiting: Ref."), "match"),
    ):
        uhc.panel(ref)
        assert labels(ref)[0] == step and len(labels(ref)) <= 9
        uhc.click(ref, step)
        assert all(part in ref.dialog.body[0] for part in words)
        uhc.click(ref, "OK")
        uhc.reach(phase)
    uhc.panel(ref, "Abort")
    assert "Still alive: Ann, Bob." in ref.dialog.body[0]
    uhc.click(ref, "Back", "Roles", "Toggle a spectator", "Ann")
    assert "Ann a spectator. They are alive, so they forfeit" in ref.dialog.body[0] and ann.mode == "survival"
    uhc.click(ref, "OK")
    uhc.reach("over")
    uhc.panel(ref, "Destroy the lobby")
    assert ref.dialog.body[0].endswith("home with their own things: Ref, Ann, Bob.")


def test_settings_persist_and_are_shown_as_toml(uhc, server, ref):
    assert shown_settings(uhc, ref) == {
        "center_x": 0,
        "center_z": 0,
        "border_start": 1500,
        "border_finish": 100,
        "border_delay": 30,
        "border_duration": 60,
        "team_size": 3,
        "marker_interval": 20,
        "eternal": "day",
        "eternal_delay": 40,
        "name_reveal": 20,
        "forfeit": 10,
        "choose_teams": False,
        "pvp_delay": 0,
        "utc_offset": 0,
    }
    uhc.set(**CHANGED, eternal=2)
    server.restart()
    uhc.reconnect(ref)
    assert shown_settings(uhc, ref) == CHANGED | {"eternal": "night", "choose_teams": False}


def test_refresh_takes_in_who_was_left_out_and_reports_who_has_no_team(uhc, server, ref):
    uhc.lobby(2)
    uhc.do("team_up")
    uhc.panel(ref, "Teams", "Refresh players", "OK")
    assert ref.chat[-2:] == ["Online: 3", "Everyone who plays has a team."]
    server.run("team add staff")
    server.run("team join staff Mod")
    (mod,) = uhc.connect("Mod")
    server.tick(4)  # They have spawned on the roof, and are first taken off it.
    assert said(mod, "could not put you back") and not in_lobby(mod)
    uhc.do("keep_team", name="staff")
    uhc.panel(ref, "Teams", "Refresh players", "OK")
    assert ref.chat[-2:] == ["Online: 4", "Without a team: Mod"]
    server.tick(4)
    assert in_lobby(mod)
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    assert uhc.team_of(mod).name == "staff"


def test_the_controller_role_is_granted_and_revoked(uhc, ref):
    (ann,) = uhc.crowd(1)
    assert uhc.ask(ann, "admin").startswith("Only a controller can do that.")
    uhc.panel(ref, "Roles", "Grant or revoke control", "P0: player")
    uhc.panel(ann, "Roles", "Grant or revoke control")
    uhc.panel(ref, "Roles", "Grant or revoke control", "P0: controller")
    uhc.click(ann, "Ref: controller")
    assert ann.chat[-2:] == ["You are no longer a controller of Ultra Hardcore.", "Only a controller can do that."]
    assert not ann.entity.is_op and "uhc.admin" in ref.entity.tags


def test_a_living_player_who_is_made_a_controller_plays_on(uhc, server):
    (a,), _ = uhc.match(2, 1)
    assert uhc.do("grant", player=a.name)
    assert not uhc.call("grant", player="Nobody").value
    server.tick(5)
    assert (uhc.phase, a.mode) == ("match", "survival")


def test_typed_numbers_give_a_player_no_control(uhc, ref):
    (a, _), _ = uhc.match()
    uhc.panel(ref, "Abort")
    aborting = ref.dialog.buttons[0].action["command"]
    uhc.trigger(a, "help")
    a.run(aborting)
    uhc.server.tick(4)
    for command in ("admin", "time", "team", "border", "utc", "watch", "choose", "click"):
        uhc.trigger(a, command, -(2**31) + 1)
    assert (uhc.phase, a.dialog) == ("match", None)
