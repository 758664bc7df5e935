import pytest

from support.apocalypse import ODD_BUILD, within_odds

BEACON = "[Radio 3.55] one two three"


@pytest.fixture
def builder(land):
    return land.join("Builder")


def switch_on(land, builder, x=0, z=0, ticks=8):
    assert builder.use_block(x + 1, 64, z)
    land.tick(ticks)


def test_the_radio_is_tuned_in_the_hand_and_receives_from_anywhere_in_the_inventory(land, builder):
    ann = land.join("Ann")
    land.run("item replace entity Ann inventory.20 with compass")
    land.say(ann, "/radio 3.55")
    assert ann.chat == ["Hold your compass to tune it."]
    carrier, empty_handed, other = (land.listener(*who) for who in (("Bob", 9, 0), ("Cat", 9, 0), ("Dan", 9, 0, "3.5")))
    land.run("item replace entity Bob inventory.20 from entity Bob weapon.offhand")
    land.run("item replace entity Bob weapon.offhand with air")
    land.run("clear Cat compass")
    land.build_tower(builder, 0, 0, "3.55", "one", "two", "three", booster="iron")
    switch_on(land, builder)
    assert (carrier.chat, empty_handed.chat, other.chat, ann.chat) == ([BEACON], [], [], [])


def test_a_sneaking_click_opens_a_keypad_that_takes_decimals(land, builder):
    ann = land.join("Ann", items=["compass"])
    ann.press("sneak")
    land.click(ann, "compass")
    for key in ("9", "Clear", "0", ".", "0", "5", "0", "Tune"):
        ann.click(key)
        land.tick(4)
    assert ann.chat == ["Your radio is tuned to 0.05."]
    land.build_tower(builder, 0, 0, ".05", "hi", booster="iron")
    switch_on(land, builder)
    assert ann.chat[1:] == ["[Radio .05] hi  "]


def test_what_is_no_frequency_is_refused(land):
    ann = land.listener("Ann", 0, 0)
    for words in ("abc", "1.2.3", "-4", "123456789"):
        land.say(ann, f"/radio {words}")
    assert [line[:17] for line in ann.chat] == ["Write a frequency"] * 4


def test_each_sign_sends_on_its_own_frequency_however_it_is_spelled(land, builder):
    tuned = {
        frequency: land.listener(f"P{n}", 5, 5, frequency) for n, frequency in enumerate(("3.0", "3.55", "0.5464"))
    }
    land.build_tower(builder, 0, 0, "3", "north", booster="iron")
    for (x, z), lines in {(-1, 0): ("3.550", "west"), (0, 1): ("0.5464", "", "", "south")}.items():
        land.place(builder, "oak_sign", x, 64, z)
        builder.write_sign(x, 64, z, *lines)
    switch_on(land, builder)
    heard = [player.chat for player in tuned.values()]
    assert heard == [["[Radio 3] north  "], ["[Radio 3.550] west  "], ["[Radio 0.5464]   south"]]
    assert len(land.server.entities("@e[type=marker]")) == 1


@pytest.mark.parametrize(("lines", "bars"), [(("3.55", "hi"), 0), (("3.55 FM", "hi"), 1)])
def test_a_tower_without_bars_or_a_frequency_is_silent(land, builder, lines, bars):
    ann = land.listener("Ann", 3, 3)
    land.build_tower(builder, 0, 0, *lines, bars=bars, booster="diamond")
    switch_on(land, builder, ticks=50)
    assert ann.chat == []


def test_a_button_sends_once_and_a_lever_every_two_seconds_until_it_is_off(land, builder):
    ann = land.listener("Ann", 20, 0)
    land.build_tower(builder, 0, 0, "3.55", "one", "two", "three", booster="diamond")
    land.run("setblock 0 64 1 stone_button[face=wall,facing=south]")
    land.tick(50)
    assert ann.chat == []
    builder.use_block(0, 64, 1)
    land.tick(4)
    assert ann.chat == [BEACON]
    land.tick(100)
    assert ann.chat == [BEACON]
    switch_on(land, builder, ticks=4)
    assert [land.server.tick_until(lambda count=count: len(ann.chat) == count) for count in (3, 4, 5)][1:] == [40, 40]
    builder.use_block(1, 64, 0)
    land.tick(100)
    assert len(ann.chat) == 5


def test_a_beacon_is_heard_from_an_unloaded_chunk_and_after_a_restart(land, builder):
    ann = land.listener("Ann", 500, 0)
    land.build_tower(builder, 15, 0, "3.55", "one", "two", "three", booster="diamond")
    switch_on(land, builder, 15)
    builder.move_to(-150, 64, 0)  # The lever's chunk unloads before the jukebox's.
    land.tick(50)
    builder.leave()
    land.server.restart()
    ann.rejoin()
    ann.chat.clear()
    land.tick(400)
    assert land.server.entities("@e[type=marker]") == []
    assert ann.chat.count(BEACON) == 10
    land.call("silence_beacons")
    land.tick(50)
    assert ann.chat.count(BEACON) == 10


def test_a_running_tower_sends_what_its_sign_says_now_and_stops_when_it_is_broken(land, builder):
    ann = land.listener("Ann", 20, 0)
    land.build_tower(builder, 0, 0, "3.55", "old", booster="diamond")
    switch_on(land, builder)
    builder.write_sign(0, 64, -1, "3.55", "new")
    land.tick(40)
    builder.mine(0, 64, 0)
    land.tick(100)
    assert ann.chat == ["[Radio 3.55] old  ", "[Radio 3.55] new  "]
    assert land.server.entities("@e[type=marker]") == []


def test_a_running_tower_takes_up_new_bars_and_goes_on_after_all_were_silenced(land, builder):
    ann = land.listener("Ann", 600, 0)
    land.build_tower(builder, 0, 0, "3.55", "one", "two", "three", booster="diamond")
    switch_on(land, builder, ticks=50)
    assert ann.chat == []
    land.run("setblock 0 67 0 iron_bars")
    land.tick(40)
    land.call("silence_beacons")
    land.tick(40)
    assert ann.chat == [BEACON] * 2


@pytest.mark.parametrize(
    ("bars", "booster", "reach", "clear"),
    [
        (16, "diamond", 1030, 1030),
        (20, "diamond", 1030, 1030),
        (4, "gold", 395, 197.5),
        (2, "lapis", 225, 67.5),
        (1, "iron", 112.5, 16.875),
        (3, None, 90, 0),
    ],
)
def test_range_and_clarity_come_from_the_bars_and_the_booster(land, builder, bars, booster, reach, clear):
    distances = (max(clear - 0.1, 0), clear + (reach - clear) * 0.45, reach - 0.1, reach + 0.5)
    at_the_clear_end, halfway, at_the_end, beyond = (
        land.listener(f"P{number}", 0.5, 0.5 + distance) for number, distance in enumerate(distances)
    )
    land.build_tower(builder, 0, 0, "3.55", *["a" * 15] * 3, bars=bars, booster=booster)
    switch_on(land, builder, ticks=170)
    lost = ["".join(player.chat).count("_") for player in (at_the_clear_end, halfway, at_the_end)]
    assert [len(player.chat) for player in (at_the_clear_end, halfway, at_the_end, beyond)] == [5, 5, 5, 0]
    shares = (0, 0, 0) if clear == reach else (0, 0.45, 0.95)
    assert all(within_odds(count, 5 * 45, share) for count, share in zip(lost, shares, strict=True))


def test_bars_beside_the_player_add_reception_on_all_sides_and_to_any_height(land, builder):
    ann = land.listener("Ann", 4800.5, 0.5)
    land.build_tower(builder, -2700, 0, "3.55", "one", "two", "three", bars=1, booster="diamond")
    land.run("fill 4801 64 0 4801 263 0 iron_bars")
    land.run("fill 4799 64 0 4799 73 0 iron_bars")
    land.run("fill 4800 64 1 4800 73 1 iron_bars")
    land.run("fill 4800 65 -1 4800 74 -1 iron_bars")  # It does not start at foot level.
    switch_on(land, builder, -2700, ticks=50)
    assert ann.chat == []
    land.run("setblock 4800 64 -1 iron_bars")  # 580 + 231 x 30 is 7510.
    land.tick(40)
    assert ann.chat == [BEACON]
    land.run("setblock 4801 263 0 air")
    land.tick(80)
    assert ann.chat == [BEACON]
    land.run("fill 4799 64 -1 4801 319 1 iron_bars")
    land.run("fill 4800 64 0 4800 319 0 air")
    land.tick(40)
    assert ann.chat == [BEACON] * 2


def test_a_scanning_radio_picks_up_one_transmission_in_a_hundred_that_are_in_range(land, builder, build_game):
    """It plays one in ten, which takes a tenth of the time."""
    assert "| `scan_odds` | 100 |" in build_game("apocalypse")["README.md"].decode()
    land.server.reload(build_game("apocalypse", **ODD_BUILD))
    scanners = [land.listener(f"P{number}", 30, 0, "scan") for number in range(6)]
    out_of_range = [land.listener(f"Far{number}", 900, 0, "scan") for number in range(2)]
    for x in range(0, 25, 5):
        land.build_tower(builder, x, 0, str(x), "hi", booster="diamond")
        for sign in ((x - 1, 64, 0), (x, 64, 1)):
            land.run("setblock {} {} {} oak_sign{{front_text:{{messages:['9','hi','','']}}}}".format(*sign))
        builder.use_block(x + 1, 64, 0)
    builder.leave()
    land.clear_chat()
    land.tick(40 * 4)
    assert within_odds(sum(len(player.chat) for player in scanners), 6 * 15 * 4, 0.1)
    assert [player.chat for player in out_of_range] == [[], []]
