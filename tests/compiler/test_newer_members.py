"""A game keeps the names that players, entities and arenas have gained since the first release."""

from mgc import Entity, Player
from mgc.kit import Arena, Member
from mgc.lang.newer_members import is_newer
from mgc.lang.state import Declared
from mgc.project.build import build
from mgc.sim import Server
from support.arenas import Arenas


def gained(kind):
    return [name for name in dir(kind) if is_newer(kind, name) and not name.startswith("_arena_")]


def test_what_they_gain_is_no_field():
    """A game's field can hide a method or a property, but two fields of one name would be one."""
    for kind in (Player, Entity, Member, Arena):
        values = (next(vars(base)[name] for base in kind.__mro__ if name in vars(base)) for name in gained(kind))
        assert [value for value in values if isinstance(value, int | Declared)] == []


def test_a_game_may_hide_every_one_of_them(write_game):
    def fields(kind):
        return "".join(f"    {name}: int = 3\n" for name in gained(kind))

    def total(owner, kind):
        return " + ".join(f"{owner}.{name}" for name in gained(kind))

    source = f"""
from mgc.kit import Arena, Member
class Runner(Member):
{fields(Member)}
class Coin(Entity):
    kind = "marker"
{fields(Entity)}
@game.arena
class Match(Arena[Runner]):
    coins = Entities(Coin)
{fields(Arena)}
    async def play(self) -> None:
        for p in self.players:
            coin = self.coins.spawn(p)
            p.id += 1
            p.tell(t"{{{total("p", Member)}}} {{{total("coin", Entity)}}} {{{total("self", Arena)}}}")
"""
    game = Arenas(Server(build(write_game(source)).files), "demo")
    ann, bob = game.connect("Ann", "Bob")
    game.join(ann, bob, arena=game.own_map(countdown=1))
    game.server.tick(30)
    assert f"{3 * len(gained(Member)) + 1} {3 * len(gained(Entity))} {3 * len(gained(Arena))}" in ann.chat


def test_it_may_be_a_list_a_field_without_a_default_or_a_method_of_a_later_base(play):
    demo = play(
        """
        class Numbered:
            def id(self) -> int:
                return 7
        class First(Player, Numbered):
            pass
        class Second(Player):
            id: list[int]
        class Third(Player):
            id: int
        @game.function
        def tell(p: First) -> int:
            seen_as(Second, p).id.append(20)
            seen_as(Third, p).id += 300
            return p.id() + seen_as(Second, p).id[0] + seen_as(Third, p).id
        """,
        players=1,
    )
    assert demo.call("tell", demo.everyone[0]) == 327
