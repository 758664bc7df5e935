"""A new build converts the saved fields whose change is clear, and refuses to run for any other."""

import pytest

from support.builds import World, built, enum, unrecorded_world

RANKS = enum("GUEST MEMBER OWNER")
RANK = "Rank = saved(Rank.GUEST)"


def game(field, value=None, before="", after="", **options):
    """A player and a state that both have the field `c`."""
    return built(
        before,
        f"""
        class Runner(Player):
            c: {field}
        class Club(State):
            c: {field if "counted" not in field else "int = saved(0)"}
        club = Club()
        @game.function
        def put(p: Runner) -> None:
            {f"p.c = club.c = {value}" if value else "pass"}
        @game.function
        def show(p: Runner) -> None:
            p.tell(t"{{p.c}} {{club.c}}")
        """,
        after,
        **options,
    )


def played(pack):
    """Ann and Bob have each been given the value, and Bob has left."""
    world = World(pack)
    ann, bob = world.enter("Ann", "Bob")
    for player in (ann, bob):
        player.run("function demo:put")
    bob.leave()
    world.tick(5)
    return world, ann, bob


def shown_to_both(world, ann, bob):
    bob.rejoin()
    return {world.heard(ann), world.heard(bob)}


CLEAR = {
    "inserted": ((RANK, "Rank.MEMBER", RANKS), (RANK, None, enum("BANNED GUEST MEMBER OWNER")), "MEMBER"),
    "swapped": ((RANK, "Rank.MEMBER", RANKS), (RANK, None, enum("GUEST OWNER MEMBER")), "MEMBER"),
    "removed": ((RANK, "Rank.MEMBER", RANKS), (RANK, None, enum("OWNER GUEST")), "GUEST"),
    "to words": ((RANK, "Rank.MEMBER", RANKS), (RANK, None, enum("GUEST MEMBER OWNER", "'NAME'")), "MEMBER"),
    "alias": ((RANK, "Rank.MEMBER", RANKS), (RANK, None, enum("GUEST OWNER PAL") + "    MEMBER = PAL"), "PAL"),
    "to float": (("int = saved(0)", "-250"), ("float = saved(0.0)",), "-250.000"),
    "to whole": (("float = saved(0.0)", "-2.0"), ("int = saved(0)",), "-2"),
    "to int": (("bool = saved(False)", "True"), ("int = saved(0)",), "1"),
    "to plain": (("int = saved(0)", "5"), ("int = 3",), "3"),
    "from plain": (("int = 0", "5"), ("float = saved(1.0)",), "1.000"),
}


@pytest.mark.parametrize("change", CLEAR)
def test_a_clear_change_is_converted_once(change):
    old, new, expected = CLEAR[change]
    world, ann, bob = played(game(*old))
    world.install(game(*new))
    world.reload()
    assert shown_to_both(world, ann, bob) == {f"{expected} {expected}"}
    assert world.run("gamerule max_command_sequence_length").value == 65536


def lasting(world):
    """A function's second result passes through a score that nothing reads later."""
    world.run("scoreboard players reset #mgc.result.1")
    return world.contents()


def test_flags_keep_their_names():
    flagged = """
        class Runner(Player):
            c: Rank = saved(Rank(0))
        @game.function
        def put(p: Runner) -> None: p.c = Rank.A | Rank.C
        @game.function
        def show(p: Runner) -> None: p.tell(t"{p.c == Rank.A | Rank.C}")
        """
    world, ann, bob = played(built(enum("A B C", base="Flag"), flagged))
    world.install(built(enum("C NEW B A", base="Flag"), flagged))
    assert shown_to_both(world, ann, bob) == {"True"}


@pytest.mark.parametrize("optimise", [False, True])
def test_a_player_goes_through_every_build_that_they_missed(optimise):
    world, ann, bob = played(game("int = saved(0)", "7", optimise=optimise))
    double = "@game.migration(2)\ndef double(p: Runner) -> None: p.c *= 2"
    world.install(game("int = saved(0)", None, "", double, layout=2, optimise=optimise))
    world.install(game("float = saved(0.0)", None, "", double, layout=2, optimise=optimise))
    world.install(
        built("class Other(Player):\n    d: int = saved(0)\n@game.function\ndef f(p: Other): p.d = 1", layout=2)
    )
    world.install(game("int = saved(0)", None, "", double, layout=2, optimise=optimise))
    assert shown_to_both(world, ann, bob) == {"14 7"}


def test_a_changed_criterion_keeps_every_score_and_counts():
    world, ann, bob = played(game("int = saved(0)", "5"))
    world.install(game("int = counted('deathCount')"))
    bob.rejoin()
    world.run("kill @a")
    assert {world.heard(ann), world.heard(bob)} == {"6 5"}
    world.install(game("int = saved(0)"))
    ann.respawn()
    world.run("kill Ann")
    assert world.heard(ann) == "6 5"


UNCLEAR = {
    "fraction": (("float = saved(0.0)", "2.5"), ("int = saved(0)", None, ""), "{0} //= 1000", "2"),
    "to enum": (("int = saved(0)", "2"), (RANK, None, RANKS), "{0} = Rank.OWNER", "OWNER"),
    "renamed": ((RANK, "Rank.MEMBER", RANKS), (RANK, None, enum("GUEST PAL OWNER")), "{0} = {0}", "PAL"),
    "to bool": (("int = saved(0)", "2"), ("bool = saved(False)", None, ""), "{0} = True", "True"),
}


@pytest.mark.parametrize("change", UNCLEAR)
def test_an_unclear_change_waits_for_its_migration(change):
    old, new, statement, expected = UNCLEAR[change]
    world, ann, bob = played(game(*old))
    shown, before = world.heard(ann), lasting(world)
    world.install(game(*new))
    assert any("Runner.c" in line and "@game.migration(2) that takes a player" in line for line in ann.chat)
    assert "@game.migration(2) that sets Club.c" in world.heard(ann, "put")
    assert lasting(world) == before

    world.install(game(*new, "@game.migration(2)\ndef unrelated(p: Runner) -> None: p.tell('hi')", layout=2))
    assert "Runner.c" in world.heard(ann) and lasting(world) == before
    world.install(game(*old))
    assert world.heard(ann) == shown

    migrations = f"""
        @game.migration(2)
        def of_players(p: Runner) -> None: {statement.format("p.c")}
        def helper() -> None: {statement.format("club.c")}
        @game.migration(2)
        def of_the_club() -> None: helper()
        """
    world.install(game(*new, migrations, layout=2))
    assert shown_to_both(world, ann, bob) == {f"{expected} {expected}"}


def test_an_offline_players_fraction_is_not_cut_off():
    world, ann, _ = played(game("float = saved(0.0)", "2.0"))
    world.run("scoreboard players set Bob demo.Runner.c+2 1")
    world.install(game("int = saved(0)"))
    assert "Runner.c was saved as float, and is now int" in world.heard(ann)


def shelf(fields, put, show, ranks=RANKS, after="", **options):
    record = "@dataclass(frozen=True)\nclass Mark:\n" + "".join(f"    {field}\n" for field in fields.split(";"))
    return built(
        ranks,
        record,
        f"""
        class Shelf(State):
            marks: list[Mark] = saved([])
            ranks: list[Rank] = saved([])
        shelf = Shelf()
        @game.function
        def put(p: Player) -> None:
            {put}
        @game.function
        def show(p: Player) -> None:
            for m in {show[0]}:
                p.tell(t"{show[1]}")
            for rank in shelf.ranks:
                p.tell(t"{{rank}}")
        """,
        after,
        **options,
    )


STOCKED = (
    "a: int;r: Rank",
    "shelf.marks.append(Mark(4, Rank.MEMBER)); shelf.ranks.append(Rank.OWNER)",
    ("shelf.marks", "{m.a}"),
)


def test_lists_and_their_records_are_converted():
    world, ann, _ = played(shelf(*STOCKED))
    show = ("matching(shelf.marks, 'b', 7)", "{m.a} {m.r} {m.word}")
    world.install(shelf("a: float;r: Rank;b: int = 7;word: str = 'new'", "pass", show, enum("OWNER MEMBER GUEST")))
    assert world.heard(ann) == "4.000 MEMBER new | 4.000 MEMBER new | OWNER | OWNER"


def test_a_long_list_is_converted_whole():
    world, ann, _ = played(shelf(*STOCKED))
    for _ in range(7):
        world.run('data modify storage demo:mgc saved."Shelf.ranks" append from storage demo:mgc saved."Shelf.ranks"[]')
    world.run("gamerule max_command_sequence_length 2000")
    world.install(shelf(STOCKED[0], "pass", STOCKED[2], enum("OWNER MEMBER GUEST")))
    assert world.storage("demo:mgc")["saved"]["Shelf.ranks"] == [1] * 256
    assert world.run("gamerule max_command_sequence_length").value == 2000
    assert "not running" not in world.heard(ann, "put")


@pytest.mark.parametrize(
    ("fields", "ranks", "named"),
    [
        ("a: int;r: Rank;b: int", RANKS, "Shelf.marks.b"),
        ("a: str;r: Rank", RANKS, "Shelf.marks.a"),
        ("a: int;r: Rank", enum("GUEST MEMBER"), "Shelf.ranks"),
    ],
)
def test_a_list_is_refused_only_if_it_holds_what_has_no_meaning(fields, ranks, named):
    world, ann, _ = played(shelf(*STOCKED))
    before = world.contents()
    world.install(new := shelf(fields, "pass", STOCKED[2], ranks))
    assert f"sets {named}." in world.heard(ann) and world.contents() == before

    empty = World(shelf(*STOCKED))
    (ann,) = empty.enter("Ann")
    empty.install(new)
    assert empty.heard(ann) == ""


def test_a_string_cannot_become_a_list_without_a_migration():
    def with_field(field, put, after="", **options):
        state = f"class Club(State):\n    c: {field}\nclub = Club()"
        show = '@game.function\ndef show(p: Player) -> None: p.tell(t"{len(club.c)}")'
        return built(state, f"@game.function\ndef put(p: Player) -> None: {put}", show, after, **options)

    world, ann, _ = played(with_field("str = saved('')", "club.c = 'word'"))
    world.install(with_field("list[int] = saved([])", "pass"))
    assert "Club.c was saved as str, and is now list" in world.heard(ann)
    world.install(
        with_field("list[int] = saved([])", "pass", "@game.migration(2)\ndef m(): club.c.append(1)", layout=2)
    )
    assert world.heard(ann) == "1"


def test_each_arena_is_converted_and_its_settings_are_narrowed():
    def arenas(ranks, limit):
        return built(
            ranks,
            f"""
            @game.arena
            class Yard(Arena):
                rank: Rank = setting(Rank.GUEST)
                size: int = setting(5, min=0, max={limit})
                past: list[Rank] = saved([])
                async def play(self): self.past.append(self.rank)
            """,
        )

    world = World(arenas(RANKS, 50))
    for command in ("rank {arena:2,value:2}", "rank {arena:8,value:3}", "size {arena:2,value:40}"):
        assert world.run(f"function demo:set/{command}").success
    world.run("data modify storage demo:mgc saved.arena2.past set value [1,3]")
    world.install(arenas(enum("BANNED GUEST MEMBER OWNER"), 10))
    fields = ("arena1.rank", "arena2.rank", "arena8.rank", "arena2.size")
    assert [world.score(f"#{field}", "demo.state") for field in fields] == [2, 3, 4, 10]
    assert world.storage("demo:mgc")["saved"]["arena2"]["past"] == [2, 4]


def test_an_entity_is_converted_when_its_chunk_loads():
    def with_ranks(ranks):
        return built(
            ranks,
            """
            class Post(Entity):
                kind = "marker"
                c: Rank = saved(Rank.GUEST)
            posts = Entities(Post, lasting=True)
            @game.function
            def put(p: Player) -> None: posts.spawn(p).c = Rank.MEMBER
            @game.function
            def show(p: Player) -> None:
                for post in posts:
                    p.tell(t"{post.c}")
            """,
        )

    world = World(with_ranks(RANKS))
    (ann,) = world.enter("Ann")
    ann.run("function demo:put")
    ann.move_to(5000, 64, 0)
    world.tick(5)
    for ranks in ("BANNED GUEST MEMBER OWNER", "MEMBER BANNED GUEST OWNER"):
        world.install(with_ranks(enum(ranks)))
    ann.move_to(0, 64, 0)
    world.tick(10)
    ann.run("function demo:put")
    assert world.heard(ann) == "MEMBER | MEMBER"


CENTS = "@game.migration(2)\ndef cents(p: Runner) -> None: p.c *= 100"


def test_no_code_sees_a_player_before_their_migration():
    world, ann, bob = played(game("int = saved(1)", "5"))
    total = "@game.migration(2)\ndef total() -> None: club.c = sum(p.c for p in players(Runner))\n"
    world.install(game("int = saved(100)", None, "", total + CENTS, layout=2))
    assert shown_to_both(world, ann, bob) == {"500 500"}


@pytest.mark.parametrize("how", ["reset(Runner, 'c')", "reset(Runner, 'c', named=name)"])
def test_a_reset_is_not_migrated(how):
    world, ann, bob = played(game("int = saved(1)", "5"))
    world.install(game("int = saved(100)", None, "", f"{CENTS}\n@game.function\ndef wipe(name: str): {how}", layout=2))
    ann.run('function demo:wipe {name:"Bob"}')
    bob.rejoin()
    assert world.heard(bob) == "100 5"


def test_the_default_of_a_field_that_a_player_never_had_is_not_migrated():
    world, _, bob = played(
        built("class Runner(Player):\n    d: int = saved(0)\n@game.function\ndef put(p: Runner): p.d = 1")
    )
    world.install(game("int = saved(1)"))
    world.install(game("int = saved(100)", None, "", CENTS, layout=2))
    bob.rejoin()
    assert world.heard(bob) == "100 1"


def test_a_world_without_a_record_opens_whole_and_is_converted_from_then_on():
    world = unrecorded_world()
    ann, bob = world.players
    world.restart(shelf("a: int;r: Rank;b: int = 7", "pass", ("matching(shelf.marks, 'b', 7)", "{m.a} {m.r}")))
    ann.rejoin()
    assert world.heard(ann) == "4 MEMBER | 4 MEMBER | OWNER | OWNER"
    world.install(game(RANK, None, RANKS))
    world.install(game(RANK, None, enum("BANNED GUEST MEMBER OWNER")))
    assert shown_to_both(world, ann, bob) == {"MEMBER MEMBER"}


def test_a_field_that_a_record_has_lost_makes_no_difference():
    world, ann, _ = played(shelf(*STOCKED))
    show = ("[1]", "{Mark(4) in shelf.marks} {shelf.marks == [Mark(4), Mark(4)]} {shelf.marks.count(Mark(4))}")
    world.install(shelf("a: int", "pass", show))
    assert world.heard(ann) == "True True 2 | OWNER | OWNER"


def test_a_saved_field_that_becomes_a_setting_keeps_its_value():
    def with_field(field):
        functions = """
            @game.function
            def put(p: Player) -> None: club.c = 8
            @game.function
            def show(p: Player) -> None: p.tell(t"{club.c}")
            """
        return built(f"class Club(State):\n    c: int = {field}\nclub = Club()", functions)

    world, ann, _ = played(with_field("saved(1)"))
    world.install(with_field("setting(1, max=6)"))
    assert world.heard(ann) == "6"


def test_skipping_a_build_runs_the_migrations_in_their_order():
    steps = """
@game.migration(2)
def bonus(p: Runner) -> None: p.c += club.c
@game.migration(3)
def tip() -> None:
    club.c = 1
    with_id(Runner, 2).c += 1
@game.migration(4)
def cents(p: Runner) -> None: p.c *= 100
"""
    world, ann, bob = played(game("int = saved(1)", "5"))
    world.install(game("int = saved(1)", None, "from mgc.lang.primitives import with_id", steps, layout=4))
    bob.rejoin()
    # Bob's first migration runs when he is first reached, and so sees the world as it is then.
    assert (world.heard(ann), world.heard(bob)) == ("1000 1", "700 1")


def failing(migration):
    return game("int = saved(1)", None, "", f"@game.on_join\ndef visit(p: Runner): p.c += 1\n{migration}", layout=2)


def test_a_players_migration_that_fails_stops_the_game_and_is_run_again():
    world, ann, bob = played(game("int = saved(1)", "5"))
    ann.leave()
    world.install(failing("@game.migration(2)\ndef m(p: Runner):\n    p.c *= 100\n    club.c //= p.c - 500"))
    ann.rejoin()
    world.tick(8)
    assert "its migration to layout 2 has failed" in world.heard(ann)
    world.reload()
    assert "has failed" in world.heard(ann)
    world.install(game("int = saved(1)", None, "", CENTS, layout=2))
    assert shown_to_both(world, ann, bob) == {"500 5"}


def test_a_migration_of_the_world_that_fails_waits_for_another_build():
    mended = "@game.migration(2)\ndef m():\n    command('say ran')\n    club.c *= 100"
    world, ann, _ = played(game("int = saved(1)", "5"))
    world.install(failing(f"{mended}\n    assert club.c < 100"))
    world.reload()
    assert sum("ran" in line for line in ann.chat) == 1
    assert "has failed" in world.heard(ann)
    for _ in range(2):
        world.install(game("int = saved(1)", None, "", mended, layout=2))
    assert world.heard(ann) == "5 500"


def test_a_float_that_is_too_large_for_a_migration_is_left_alone():
    old = game("float = saved(0.0)", "5000000.5")
    world, ann, bob = played(old)
    world.install(game("int = saved(0)", None, "", "@game.migration(2)\ndef m(p: Runner): p.c = club.c = 1", layout=2))
    assert "too large" in world.heard(ann)
    world.install(old)
    assert shown_to_both(world, ann, bob) == {"5000000.500 5000000.500"}
