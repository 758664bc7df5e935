"""Any place serves wherever one is wanted."""

import pytest

from mgc.sim import Server
from support.builds import built

PLACES = {
    "pos": ("Pos(5, 64, -7)", (5.5, 64, -6.5)),
    "moved_pos": ("Pos(5, 64, -7).offset(0.25, 1, 2)", (5.75, 65, -4.5)),
    "spot": ("home", (9.5, 64, 3.5)),
    "moved_spot": ("home.offset(-1.75, 2, 0).offset(0, 0, -4)", (7.75, 66, -0.5)),
    "block": ("Block(p.far, 64, 2)", (12.5, 64, 2.5)),
    "own": ("Well()", (-3.25, 64, 4.75)),
}
GAME = """
    from mgc.survival import NETHER

    class Walker(Player):
        far: int = 12

    class Pin(Entity):
        kind = "marker"

    @dataclass(frozen=True)
    class Well:
        def _context(self):
            return t"in minecraft:overworld positioned -3.25 64.0 4.75"

    home, copy, nowhere, pins = Spot("home"), Spot("copy"), Spot("nowhere"), Entities(Pin)

    @game.function
    def settle() -> bool:
        return home.place_at(Pos(9, 64, 3))

    def visit(p: Walker, place: Place) -> None:
        at, was_near = Block.of(place), p.near(place, 1)
        pins.spawn(place)
        copy.place_at(place)
        p.teleport(place)
        p.tell(t"{at.x} {at.y} {at.z} {at.dimension}, {copy.x} {copy.y} {copy.z}, {was_near} {p.near(place, 0.1)}")

    @game.function
    def turn(p: Walker, how: int) -> None:
        if how == 0:
            p.teleport(home, facing="west")
        elif how == 1:
            players().teleport(home, facing=Pos(9, 64, -20))
        elif how == 2:
            p.teleport(home, facing=Vec(1, 1, 0))
        else:
            p.teleport(home, facing=how)

    @game.function
    def elsewhere(p: Walker) -> None:
        below = Block(0, 64, 0, NETHER)
        copy.place_at(below)
        near = (p.near(below, 50), p.near(copy.offset(0, 1, 0), 50), p.near(Vec(0, 64, 0), 50))
        p.tell(t"{near[0]} {near[1]} {near[2]} {Block.of(copy).dimension == NETHER} {copy.place_at(nowhere)}")

    @game.function
    def flash(p: Walker) -> None:
        p.title("3", fade_in=0, stay=p.far, fade_out=2)

    @game.function
    def announce(p: Walker) -> None:
        p.title("Go")
"""
VISITS = "\n".join(f"@game.function\ndef to_{k}(p: Walker) -> None:\n    visit(p, {v[0]})" for k, v in PLACES.items())


@pytest.fixture
def world():
    server = Server(built(GAME, VISITS))
    ann = server.join("Ann", op=True)
    server.tick(5)
    assert server.run("function demo:settle").value == 1
    return server, ann


def run(server, function):
    assert server.run(f"execute as Ann run function demo:{function}").success


@pytest.mark.parametrize("kind", PLACES)
def test_a_place_serves_to_teleport_measure_spawn_and_find_a_block(world, kind):
    server, ann = world
    run(server, f"to_{kind}")
    where = PLACES[kind][1]
    block = " ".join(str(int(axis // 1)) for axis in where)
    assert tuple(ann.position) == where
    assert [tuple(pin.position) for pin in server.entities("@e[type=marker]")] == [where]
    assert ann.chat[-1] == f"{block} 1, {block}, False True"


@pytest.mark.parametrize(("how", "rotation"), [(0, (90, 0)), (1, (-180, 0)), (2, (-90, -45)), (30, (30, 0))])
def test_a_teleport_can_turn_its_player(world, how, rotation):
    server, ann = world
    run(server, f"turn {{how:{how}}}")
    assert ann.entity.rotation == pytest.approx(rotation, abs=0.01)


def test_a_place_in_another_dimension_is_not_near(world):
    server, ann = world
    run(server, "elsewhere")
    assert ann.chat[-1] == "False False True True False"


def test_the_times_of_a_title_hold_for_that_one_alone(world):
    server, ann = world
    run(server, "flash")
    server.tick(13)
    assert ann.title == "3"
    server.tick(2)
    assert ann.title is None
    run(server, "announce")
    server.tick(99)
    assert ann.title == "Go"
    server.tick(2)
    assert ann.title is None
    run(server, "flash")
    server.tick(100)
    server.run('title Ann title "From the owner"')
    server.tick(90)
    assert ann.title == "From the owner"


def test_a_vec_is_refused_where_nothing_gives_it_a_dimension(mistakes):
    (mistake,) = mistakes("@game.function\ndef f(p: Player) -> None:\n    Block.of(p.location).set('stone')")
    assert "in no dimension" in mistake.message
    assert "Pos(v.x, v.y, v.z)" in mistake.hint
