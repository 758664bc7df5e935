"""A change of type in a saved collection keeps its entries, or else the build says what would go and does not run."""

import pytest

from support.builds import World, built

FIELDS = "d: dict[str, R] = saved({}); top: list[R | None] = saved([])"
PUT = "h.d['a'] = R(1, 5); h.d['b'] = R(2, 6); h.top.append(h.d['a']); p.own.append(R(3, 7))"
SHOW = "h.d, h.top, p.own"
OWN = "own: list[R] = saved([])"


def game(record, put="pass", migration="", frozen=False, fields=FIELDS, own="", show=SHOW, layout=1):
    return built(
        f"""
        from dataclasses import field
        @dataclass(frozen={frozen})
        class R: {record}
        class H(State): {fields}
        class Runner(Player): {own or "pass"}
        h = H()
        @game.function
        def put(p: Runner) -> None: {put}
        @game.function
        def show(p: Runner) -> None: p.tell(" ".join([{", ".join(f"str({one})" for one in show.split(", "))}]))
        """,
        migration and f"@game.migration({layout})\ndef mend(p: Runner) -> None:\n    {migration}",
        layout=layout,
    )


def played(pack):
    world = World(pack)
    (ann,) = world.enter("Ann")
    ann.run("function demo:put")
    return world, ann


def refusal(world, pack):
    before = world.storage("demo:mgc").get("heap")
    world.install(pack)
    assert world.storage("demo:mgc").get("heap") == before
    return " ".join(world.storage("demo:mgc")["refusal"])


def test_an_attribute_of_another_type_leaves_the_records_for_the_migration():
    world, ann = played(game("a: int; x: int", PUT, own=OWN))
    said = refusal(world, game("a: float; x: str = '?'", own=OWN))
    assert "finds the default in H.d.value.x. The records and their other attributes stay." in said
    assert "takes a player and sets Runner.own.item.x" in said
    migration = "for r in [*h.d.values(), *p.own]: r.x += str(len(h.top))"
    world.install(game("a: float; x: str = '?'", migration=migration, own=OWN, layout=2))
    first = "R(a=1.0, x='?1')"  # Two fields lead to it.
    assert world.heard(ann) == f"{{'a': {first}, 'b': R(a=2.0, x='?1')}} [{first}] [R(a=3.0, x='?1')]"


def test_a_record_keeps_the_default_that_it_was_first_given_when_thawed_or_frozen():
    small = {"fields": "d: dict[int, R] = saved({})", "show": "h.d"}
    world, ann = played(game("a: int", "h.d[1] = R(1)", frozen=True, **small))
    gained = "a: int | None; c: int = {0}; t: tuple[int, list[int]] = field(default_factory=lambda: (0, [{0}]))"
    world.install(game(gained.format(100), "h.d[1].a = (h.d[1].a or 0) + 1", **small))
    ann.run("function demo:put")
    world.install(game(gained.format(5), frozen=True, **small))
    assert world.heard(ann) == "{1: R(a=2, c=100, t=(0, [100]))}"


def test_records_that_hold_their_like_are_converted_at_every_depth():
    tree = {"fields": "d: list[R] = saved([])", "show": "h.d[0].kids[0].kids[0].a"}
    put = "r = R(1, [R(2, [R(3, [])])]); r.kids.append(r); h.d.append(r)"
    world, ann = played(game("a: int; kids: list[R]", put, **tree))
    world.install(game("a: float; kids: list[R]", **tree))
    assert world.heard(ann) == "3.0"


@pytest.mark.parametrize(
    ("old", "put", "new", "empty"),
    [
        ("dict[int, int]", "h.d[1] = 2", "dict[str, int]", "{}"),
        ("set[int]", "h.d.add(2)", "list[int]", None),
        ("list[int]", "h.d.append(2)", "list[R]", None),
    ],
)
def test_only_a_migration_that_resets_a_collection_can_empty_it(old, put, new, empty):
    def holding(kind, **more):
        return game("a: int", fields=f"d: {kind} = saved({kind.partition('[')[0]}())", show="h.d", **more)

    world, ann = played(holding(old, put=put))
    said = refusal(world, holding(new, migration="p.tell(str(len(h.d)))", layout=2))
    assert "every entry would be lost" in said and "@game.migration(2) that calls reset(..., 'd')" in said
    if empty:
        world.install(holding(new, migration="reset(h, 'd')", layout=2))
        assert world.heard(ann) == empty
