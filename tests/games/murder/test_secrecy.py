"""What a bystander's client is shown, from the round's first tick to its last."""

import math
import re

import pytest

from support.murder import QUICK, REVOLVER, Mystery

NAMES = ("Ann", "Bob", "Cid", "Dee", "Eve", "Fay")


def screen(client):
    """Everything on it, with each text's styles, hovers and clicks."""

    def full(shown):
        return shown and repr(shown.component)

    sidebar = client.sidebar
    return {
        "chat": [full(line) for line in client.chat],
        "titles": [full(text) for text in client.titles],
        "subtitle": full(client.subtitle),
        "action bar": full(client.actionbar),
        "sidebar": sidebar and [full(text) for text in (sidebar.title, *sidebar.lines, *sidebar.numbers)],
        "boss bars": [full(name) for name in client.boss_bars],
        "dialog": repr(client.dialog),
        "sounds": list(client.sounds),
        "particles": list(client.particles),
        "locator bar": client.locator_bar,
        "figures": sorted(repr((figure, full(figure.label))) for figure in client.figures),
        "inventory": [repr(stack.save()) for stack in client.inventory],
        "tab list": [repr((entry, full(entry.name))) for entry in client.tab_list],
    }


class Witness:
    """Records a bystander's screen on each tick of a round in which every rule comes into play."""

    def __init__(self, game, names):
        self.game, self.screens = game, []
        game.field_arena()
        *players, self.watcher = game.connect(*names, "Watcher")
        game.cast(players)
        self.client = game.unarmed[0]
        lobby_ends = max(
            n for n, line in enumerate(self.client.chat) if line.startswith("To leave") or "joined" in line
        )
        del self.client.chat[: lobby_ends + 1]
        self.tick, game.server.tick = game.server.tick, self.watch
        self.screens.append(screen(self.client))

    def watch(self, ticks=1):
        for _ in range(ticks):
            self.tick()
            if self.game.is_playing() and (now := screen(self.client)) != self.screens[-1]:
                self.screens.append(now)

    def play(self):
        game, (_, stabbed, shot, smitten) = self.game, self.game.unarmed
        game.thaw()
        game.line_up()
        self.client.move_to(4.5, 64, 4.5)
        game.find_loot(game.murderer)
        game.stab(stabbed)
        game.disguise(game.corpses()[0])
        game.murderer.move_to(-3.5, 64, 0.5)
        game.face_off(game.armed, shot)
        game.fire_at(game.murderer, game.armed)
        game.server.tick(10)
        game.step_on(self.client, game.props(REVOLVER)[0])
        game.server.run(f"kill {smitten.name}")
        game.server.tick(2)
        assert len(game.corpses()) == 4
        game.face_off(self.client, game.murderer)
        assert self.client.title == "THE BYSTANDERS WIN!"
        return self.screens


def leaks(screens):
    """The parts of the screen that show a real name. The tab list always does, so there it is any change."""
    named = {part for now in screens for part, shown in now.items() if re.search("|".join(NAMES), repr(shown))}
    return named - ({"tab list"} if all(now["tab list"] == screens[0]["tab list"] for now in screens) else set())


@pytest.fixture
def witness(idle):
    return Witness(idle, NAMES)


def test_nothing_on_the_screen_links_a_real_name_to_an_alias_a_role_or_a_death(witness, build_game, start_server):
    rows = [row for row in witness.client.tab_list if row.name in NAMES]
    assert len(rows) == len(NAMES)
    assert len({(row.mode, row.team, row.score, row.name.style_of(row.name)["color"]) for row in rows}) == 1

    first, *_, last = screens = witness.play()
    assert len(screens) > 15
    assert leaks(screens) == set()
    assert (last["chat"], last["titles"]) == (first["chat"], first["titles"])

    # With the same luck and the same moves, but other people behind the aliases, every tick looks the same.
    other_world = Mystery(start_server(build_game("murder", **QUICK)))
    assert Witness(other_world, NAMES[1:] + NAMES[:1]).play() == screens


def test_a_bystander_learns_only_their_own_role(witness):
    game, client = witness.game, witness.client
    game.thaw()
    game.line_up()
    game.server.tick(20)
    others = [figure for figure in client.figures if figure.kind == "player" and not figure.visible]
    looks = {re.sub(r"dyed_color': \d+", "", repr(figure.items)) for figure in others}
    assert len(others) == 5 and len(looks) == 1
    for player in (p for p in game.everyone if p is not client):
        beside = [f.kind for f in client.figures if math.dist(f.position, player.position) < 2.5]
        assert sorted(beside) == ["player", "text_display"]
    assert set(client.sounds) == {"minecraft:block.note_block.hat", "minecraft:block.bell.use"}
    assert not client.particles

    words = repr([{**now, "figures": (), "inventory": ()} for now in witness.screens]).lower()
    assert "you are a bystander" in words
    assert not re.search("murderer|armed|knife|have the revolver", words)


def test_the_order_of_joining_shows_neither_on_the_sidebar_nor_in_the_order_of_entities(idle):
    idle.begin(8)
    joined = [idle.alias(p)[0] for p in idle.everyone]
    listed = [line.partition(":")[0] for line in idle.armed.sidebar.lines]
    spawned = [figure.label for figure in idle.captions(idle.armed)]
    for order in (listed, spawned):
        assert sorted(order) == sorted(joined) and order not in (joined, joined[::-1])


def test_someone_who_comes_to_watch_sees_no_more_than_a_player(witness):
    game, watcher = witness.game, witness.watcher
    game.watch(watcher)
    assert watcher.mode == "adventure" and watcher.locator_bar == []
    assert {(f.skin, f.label) for f in watcher.figures if f.kind == "player"} == {(None, None)}
    assert not any(figure.skin for figure in witness.client.figures)


def test_these_tests_would_notice_a_leak(witness):
    # A head hides its wearer from the locator bar, as invisibility does.
    witness.game.server.run(f"item replace entity {witness.game.murderer.name} armor.head with air")
    for blunder, parts, remedy in (
        ("gamemode spectator {}", {"tab list"}, "gamemode adventure {}"),
        ("effect clear {} invisibility", {"figures", "locator bar"}, "effect give {} invisibility"),
        ("team leave {}", {"tab list"}, "team join murder.team.1 {}"),
        ('tellraw @a {{text:"Hi",hover_event:{{action:"show_text",value:"{}"}}}}', {"chat"}, "say {}"),
    ):
        assert witness.game.server.run(blunder.format(witness.game.murderer.name)).success
        assert leaks([*witness.screens, screen(witness.client)]) == parts
        witness.game.server.run(remedy.format(witness.game.murderer.name))


def test_chat_names_the_speaker_unless_it_is_built_anonymous(idle, usual):
    for server, line in ((idle.server, "<Ann> it was me"), (usual.server, "<?> it was me")):
        ann, bob = server.join("Ann"), server.join("Bob")
        ann.say("it was me")
        assert bob.chat[-1] == line
    assert "Ann" not in repr(bob.chat[-1].component)
