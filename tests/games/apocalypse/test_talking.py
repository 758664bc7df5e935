import pytest

from support.apocalypse import ODD_BUILD, within_odds

HOSTILE = (
    'He said "hi" and \'bye\' \\ \\n \\"',
    "$(x) $(n0) @a @e[type=player] %s",
    '"}]; kill @a',
    '{"selector":"@a"} {text:"x",click_event:{action:"run_command",command:"/op Ann"}}',
    "😀 café 🦊🦊 日本語",
)


def test_speech_is_clear_nearby_fades_with_distance_and_ends_at_the_limit(land):
    ann = land.join("Ann", 0, 64, 0)
    others = {far: land.join(f"At{far}", 0, 64, far) for far in (25, 31, 38, 49, 51)}
    for _ in range(4):
        land.say(ann, "a" * 250, wait=12)
    assert ann.chat == others[25].chat == ["<Ann> " + "a" * 250] * 4
    assert others[51].chat == []
    for far, share in ((31, 0.25), (38, 0.55), (49, 0.95)):
        heard = others[far].chat
        assert [len(line) for line in heard] == [256] * 4
        assert len(set(heard)) == 4
        assert within_odds("".join(heard).count("_"), 1000, share)


def test_speech_does_not_reach_another_dimension(land):
    ann, bob = land.join("Ann"), land.join("Bob")
    land.put(bob, 0.5, 64, 0.5, "the_nether")
    land.say(ann, "hello")
    assert (ann.chat, bob.chat) == (["<Ann> hello"], [])


def test_the_chat_distance_can_be_changed_lifted_or_switched_off(land):
    ann, bob = land.join("Ann", 0, 64, 0), land.join("Bob", 400, 64, 0)
    for distance, words in ((50, "one"), (800, "two"), (-5, "three"), (-1, "four")):
        land.set(chat_distance=distance)
        land.say(ann, words)
    assert bob.chat == ["<Ann> two", "<Ann> three"]
    assert "switched off" in ann.chat[-1]


def test_the_book_is_blank_again_after_speaking_even_if_it_was_signed(land):
    ann = land.join("Ann")
    blank = ann.item().copy()
    land.say(ann, "first\nline")
    assert ann.item() == blank
    ann.write_book("x" * 300, "more", title="Mine")
    land.tick(20)
    assert ann.item() == blank
    assert ann.chat == ["<Ann> first line", "Only the first page is heard, up to 256 letters.", "<Ann> " + "x" * 256]


def test_another_book_is_left_alone_and_a_lost_voice_is_replaced(land):
    ann = land.join("Ann")
    land.run("item replace entity Ann weapon with writable_book")
    land.say(ann, "dear diary")
    assert ann.chat == []
    for _ in range(2):
        ann.run("trigger apocalypse.menu")
        land.tick(4)
        ann.click("new Voice")
        land.tick(8)
    assert ann.count("writable_book") == 2
    land.run("kill Ann")
    ann.respawn()
    land.tick(8)
    assert ann.count("writable_book") == 1


@pytest.mark.parametrize("words", HOSTILE)
def test_what_is_said_or_written_on_a_sign_is_only_ever_text(land, words):
    ann, far = land.join("Ann"), land.join("Far", 0, 64, 33)
    land.run("tag Far add apocalypse.admin")
    land.say(ann, words)
    land.say(ann, f"/support {words}")
    assert ann.chat[0] == f"<Ann> {words}"
    assert far.chat[1] == f"[Support] <Ann> {words} Teleport to them."
    garbled = far.chat[0].removeprefix("<Ann> ")
    assert len(garbled) == len(words)
    assert all(heard in (said, "_") for heard, said in zip(garbled, words, strict=True))
    assert "click_event" not in ann.chat[0].style_of(words[-4:])

    land.tune(far, 7)
    land.build_tower(ann, 0, 0, "7", words[:45], words[45:], booster="diamond")
    ann.use_block(1, 64, 0)
    land.tick(8)
    assert far.chat == [f"[Radio 7] {words[:45]} {words[45:]} "]
    assert ann.alive and far.alive and not ann.entity.is_op


def test_support_reaches_every_admin_anywhere_and_a_click_takes_them_to_the_sender(land):
    ann, near = land.join("Ann", 100, 64, 100), land.join("Near", 101, 64, 100)
    admins = [land.join(name, -4000, 64, 0) for name in ("Bob", "Cat")]
    land.put(admins[1], 0, 64, 0, "the_end")
    for admin in admins:
        land.run(f"tag {admin.name} add apocalypse.admin")
    land.say(ann, "/support how do I mine fish?")
    assert [admin.chat for admin in admins] == [["[Support] <Ann> how do I mine fish? Teleport to them."]] * 2
    assert near.chat == []
    admins[1].click("Teleport")
    land.tick(4)
    assert (admins[1].position, admins[1].dimension) == (ann.position, ann.dimension)


def test_only_an_admin_can_visit_and_only_someone_who_asked(land):
    ann, bob, eve = land.join("Ann", 100, 64, 0), land.join("Bob"), land.join("Eve", 200, 64, 0)
    land.run("tag Bob add apocalypse.admin")
    land.say(ann, "/support help")
    eve.run(f"trigger apocalypse.visit set {land.field(ann, 'Survivor.number')}")
    bob.run(f"trigger apocalypse.visit set {land.field(eve, 'Survivor.number')}")
    land.tick(4)
    assert (eve.position.x, eve.chat) == (200, ["Only an admin can do that."])
    assert bob.position.x < 1 and "has not asked" in bob.chat[-1]


def test_a_support_message_waits_for_an_admin_and_a_flood_crowds_nobody_out(land):
    ann, eve, op = (land.join(name) for name in ("Ann", "Eve", "Op"))
    land.run("tag Op add apocalypse.admin")
    op.leave()
    for number in range(7):
        land.say(eve, f"/support {number}")
    land.say(ann, f"/support {HOSTILE[0]}")
    assert "will wait" in ann.chat[-1] and "waiting for an admin already" in eve.chat[-1]
    land.server.restart()
    op.rejoin()
    land.tick(60)
    heard = [line.removeprefix("[Support] ").removesuffix(" Teleport to them.") for line in op.chat[1:]]
    assert heard == [*(f"<Eve> {number}" for number in range(5)), f"<Ann> {HOSTILE[0]}"]
    ann.rejoin()
    ann.move_to(90, 64, 0)
    op.click("Teleport")
    land.tick(4)
    assert op.position == ann.position


def choose(land, player, button):
    player.run("trigger apocalypse.menu")
    land.tick(4)
    player.click(button)
    land.tick(8)


def die(land, player):
    land.run(f"kill {player.name}")
    player.respawn()
    land.tick(8)


@pytest.mark.every_release
def test_a_voice_that_is_dropped_or_dies_with_its_owner_is_always_replaced_and_leaves_no_book(land):
    ann = land.join("Ann")
    for _ in range(3):
        ann.select("writable_book")
        ann.drop()
        land.tick(4)
        choose(land, ann, "new Voice")
        die(land, ann)
        assert (ann.count("writable_book"), land.server.entities("@e[type=item]")) == (1, [])


@pytest.mark.parametrize("dies", [False, True])
def test_the_voice_is_no_source_of_books(land, dies):
    ann, books = land.join("Ann"), 0
    land.run("setblock 2 64 0 chest")
    for _ in range(4):
        if ann.count("writable_book"):
            ann.select("writable_book")
            books += ann.put_in(2, 64, 0)
        land.tick(4)
        die(land, ann) if dies else choose(land, ann, "new Voice")
    assert (books, ann.count("writable_book")) == (2, 0)  # Her own, and the one spare.
    for slot in (0, 1):
        ann.take_out(2, 64, 0, slot)
    land.tick(8)
    assert ann.count("writable_book") == 1


def test_a_death_in_the_tick_of_moving_the_voice_neither_copies_nor_loses_one(land):
    ann, books = land.join("Ann"), 0
    land.run("setblock 2 64 0 chest")
    for _ in range(4):
        if ann.count("writable_book"):
            ann.select("writable_book")
            books += ann.put_in(2, 64, 0)
        die(land, ann)
    assert (books, ann.count("writable_book")) == (2, 0)
    assert ann.take_out(2, 64, 0, 0)
    die(land, ann)
    assert ann.count("writable_book") == 1


def test_whoever_has_mislaid_every_voice_can_make_one_from_a_blank_book_or_call_an_admin(land):
    ann, op = land.join("Ann"), land.join("Op")
    land.run("tag Op add apocalypse.admin")
    for _ in range(2):
        land.run("clear Ann")
        land.run("give Ann writable_book[writable_book_content={pages:['dear diary']}]")
        choose(land, ann, "new Voice")
    assert "carry a blank book" in ann.chat[-1]
    land.run("give Ann writable_book")
    choose(land, ann, "new Voice")
    assert [stack.name == "Voice" for stack in ann.inventory] == [False, True]
    land.run("clear Ann")
    choose(land, ann, "Call an admin")
    assert op.chat == ["[Support] <Ann> Please come. Teleport to them."]
    assert land.call("give_voice", player="Ann") and ann.count("writable_book") == 1


def test_a_build_option_hides_ordinary_chat_but_not_speech(land, build_game):
    ann, bob = land.join("Ann"), land.join("Bob")
    ann.say("secret")
    assert bob.chat == ["<Ann> secret"]
    land.server.restart(build_game("apocalypse", **ODD_BUILD))
    for player in (ann, bob):
        player.rejoin()
    land.tick(12)
    land.clear_chat()
    ann.say("secret")
    land.say(ann, "hello")
    assert bob.chat == ["(Static. Write in your Voice to speak.)", "<Ann> hello"]
