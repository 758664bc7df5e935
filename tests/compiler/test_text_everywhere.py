"""An f-string goes wherever text does, and a name is a string like any other. What was typed stays as it was typed."""

import pytest

from mgc.minecraft.nbt import snbt_writer
from mgc.sim.data import text
from support import builds

TYPED = '"},{"selector":"@a"} \\ $(x) 😀'
EXPECTED = f"Ann: {TYPED} 1,234"
GAME = """
class Label(Entity):
    kind = "text_display"
class Pet(Entity):
    kind = "pig"
labels, pets, team, bar = Entities(Label), Entities(Pet), Team("red"), BossBar()
def nothing(player: Player) -> None: ...
def words(p: Player, typed: str, n: int) -> str:
    return f"{p.name}: {typed} {n:,}"
picker = PlayerPicker("Who?", players(), lambda a, b: None, lambda p: f"{p.name.upper()} ({len(p.name)})")
@game.function
def show(p: Player, place: int, typed: str) -> None:
    n = 1234 + place // 100
    text = words(p, typed, n)
    match place:
        case 0: p.tell(text)
        case 1: reply(t"{text:gold}")
        case 2: refuse(text)
        case 3: p.tell(Styled(text, "bold", click=f"trigger x set {n}", hover=text))
        case 4: p.title(text, text); p.actionbar(text)
        case 5:
            team.open()
            team.add(p)
            with Sidebar(text, *(one for one in (team,))) as board:
                board.line(text)
            bar.show(p, text)
        case 6:
            dialog = Dialog(text)
            dialog.text(f"{p}: {typed} {n:,}")
            dialog.button(text, nothing, tooltip=text)
            dialog.show(p)
        case 7: picker.show(p)
        case 8: p.give(Item("stick", name=text, lore=["plain", t"{text:red}", t"{p} has {n}"], key="wand"), 70)
        case 9: p.equip("head", Item("stone", name=Styled(text, "red"), lore=text))
        case 10: p.tell(str(p.give_if_room(Item("stick", name=text))))
        case 11: pets.spawn(p).update(name=text); labels.spawn(p).update(text=t"{text:red}")
class Notes(State):
    last: Player | None = None
notes = Notes()
@game.on_join
def greet(p: Player) -> None:
    if p.name != "Ann":
        notes.last = p
        p.tell(f"Hello, {p.name}!")
@game.function
def last() -> None:
    reply(notes.last.name + "." + str(notes.last is None))
"""


@pytest.fixture
def world():
    return builds.World(builds.built(GAME))


def lore_of(stack):
    return [text.Shown(text.read(line)) for line in stack.get("lore")]


def shown(world, place, ann=None):
    ann = ann or world.enter("Ann")[0]
    ann.chat.clear()
    given = snbt_writer.write({"place": place, "typed": [TYPED]})
    world.run(f"execute as Ann run function demo:mgc/typed/show {given}")
    return ann


@pytest.mark.parametrize("place", range(3))
def test_in_chat(world, place):
    assert shown(world, place).chat == [EXPECTED]


def test_in_a_style_its_click_and_its_hover(world):
    (line,) = shown(world, 3).chat
    style = line.style_of("1,234")
    assert line == EXPECTED and style["bold"] and style["click_event"]["command"] == "trigger x set 1234"
    assert type(line)(style["hover_event"]["value"]) == EXPECTED


def test_in_titles(world):
    ann = shown(world, 4)
    assert ann.title == ann.subtitle == ann.actionbar == EXPECTED


def test_in_a_sidebar_and_a_boss_bar(world):
    ann = shown(world, 5)
    assert [ann.sidebar.title, *ann.sidebar.lines, *ann.boss_bars] == [EXPECTED] * 3


def test_in_a_dialog(world):
    dialog = shown(world, 6).dialog
    assert [dialog.title, *dialog.body, dialog.buttons[0].label, dialog.buttons[0].tooltip] == [EXPECTED] * 4


def test_in_a_picker(world):
    assert shown(world, 7).dialog.buttons[0].label == "ANN (3)"


def test_on_an_item_that_is_given_and_dropped_if_it_does_not_fit(world):
    (ann,) = world.enter("Ann")
    world.run(f"give Ann stone {35 * 64}")
    stack = shown(world, 8, ann).item("container.35")
    assert (stack.name, stack.count, lore_of(stack)) == (EXPECTED, 64, ["plain", EXPECTED, "Ann has 1234"])
    assert world.run("data get entity @n[type=item] Item.count").value == 6
    assert shown(world, 10, ann).chat == ["False"]


def test_on_an_item_that_is_worn_or_given_if_it_fits(world):
    ann = shown(world, 9)
    assert (ann.item("armor.head").name, lore_of(ann.item("armor.head"))) == (EXPECTED, [EXPECTED])
    assert shown(world, 10, ann).chat == ["True"] and ann.item("hotbar.0").name == EXPECTED


def test_on_entities(world):
    assert sorted(seen.label for seen in shown(world, 11).figures if seen.label) == [EXPECTED] * 2


def test_a_name_is_known_at_once_after_leaving_and_after_a_change(world):
    ann, bob = world.enter("Ann", "Bob")
    assert "Hello, Bob!" in bob.chat
    bob.leave()
    assert world.heard(ann, "last") == "Bob.True"
    bob.rename("Rob")
    bob.rejoin()
    world.tick(5)
    assert "Hello, Rob!" in bob.chat
    bob.leave()
    assert world.heard(ann, "last") == "Rob.True"


def test_a_newcomer_has_a_name_before_their_chunk_has_loaded(world):
    (ann,) = world.enter("Ann")
    assert world.run("data remove storage demo:mgc players.known[].name").success
    world.run("tp Ann 5000 100 5000")
    assert not world.run("execute at Ann if loaded ~ ~ ~").success
    assert shown(world, 0, ann).chat == [EXPECTED] and ann.item("saddle") is None


NICKNAMES = """
class Guest(Player):
    nick: str = saved("nobody")
    mood: str | None = None
@game.function
def call_me(p: Guest, nick: str) -> None:
    p.nick, p.mood = f"{nick} the {len(nick)}th", nick + "!"
@game.function
def forget(name: str) -> None:
    reset(Guest, "nick", named=name.strip())
@game.function
def show(p: Guest) -> None:
    reply(f"{p.nick}, {p.mood}, {p.nick == 'Bo the 2th'}")
"""


def test_a_players_built_string_follows_them_to_a_new_name_and_a_new_build():
    world = builds.World(builds.built(NICKNAMES))
    ann, bob = world.enter("Ann", "Bob")
    bob.run('function demo:call_me {nick: "Bo"}')
    assert [world.heard(ann), world.heard(bob)] == ["nobody, None, False", "Bo the 2th, Bo!, True"]
    bob.leave()
    world.install(builds.built(NICKNAMES, "@game.function\ndef more(p: Guest) -> None: p.mood = p.name"))
    bob.rename("Rob")
    bob.rejoin()
    world.tick(5)
    assert world.heard(bob) == "Bo the 2th, None, True"
    bob.leave()
    ann.run('function demo:forget {name: " Rob "}')
    bob.rejoin()
    world.tick(5)
    assert world.heard(bob) == "nobody, None, False"
