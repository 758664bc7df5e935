"""Each hint works when it is followed: the code that it spells out is put in, and the game then builds."""

import re
import textwrap

import pytest

from mgc.base.diagnostics import InputError
from mgc.minecraft.releases.versions import LATEST
from mgc.project.build import build
from mgc.project.build_all import BuildOptions, build_all
from mgc.sim import Server

PRELUDE = """\
import asyncio, copy, dataclasses, datetime, enum, heapq, itertools, math, random, time
from mgc import *
from mgc.kit import *; from mgc.props import *; from mgc.world import *; from mgc.lowlevel import game_time
game = Game("demo")
class Runner(Member):
    points: int = 0
"""
CLASS = """
class Coin(Entity):
    kind = "pig"
@dataclasses.dataclass
class Lap:
    ticks: int
class Hall(State):
    count: int = 0
hall, coins, LIMIT = Hall(), Entities(Coin), 3
def step() -> None:
    hall.count += 1
async def job() -> None:
    await sleep(5)
first = second = job
class Match(State):
    goal: int = 3
    timer, players = Timer(), players(Runner)
    def pay(self) -> None:
        self.goal += 1
    def hurt(self, attacker: Runner, victim: Runner) -> None:
        attacker.points += 1
    async def rest(self) -> None:
        await sleep(5)
"""

# A body, and what is replaced in it by the hint's first piece of code. Or else the whole body as the hint describes it.
IN_A_FUNCTION = [
    *((f"p.{name}()", f"p.{name}()") for name in ("launch", "hurt", "kill", "tp", "say", "feed", "xp")),
    *((f"p.{name}()", f"p.{name}()") for name in ("add_effect", "remove_effect", "set_gamemode", "play_sound")),
    *((f"n = p.{name}", f"p.{name}") for name in ("hp", "has_item", "online", "is_dead")),
    ("p.subtitle('a')", "p.subtitle('a')"),
    ("p.inventory.clear()", "p.inventory.clear()"),
    ("p.tell(t'{p.uuid}')", "p.uuid"),
    ("at = p.position", "p.position"),
    ("other = p\nn = p.distance(other)", "p.distance(other)"),
    ("for coin in coins: coin.launch()", "coin.launch()"),
    ("p.pionts += 1", "pionts"),
    ("p.location.y += 1", "p.location.y += 1"),
    ("p.location = Vec(1, 2, 3)", "p.location = Vec(1, 2, 3)"),
    ("v = p.location\nv.y = 0", "= v = p.location\nv = dataclasses.replace(v, y=0)"),
    ("for q in players(): q.points += 1", "= for q in players(Runner): q.points += 1"),
    *((f"players().{name}()", f"players().{name}()") for name in ("kill", "broadcast", "filter", "random")),
    ("n = players().count()", "players().count()"),
    ("players().tel('a')", "tel"),
    ("players().points += 1", "= for p in players(): seen_as(Runner, p).points += 1"),
    ("game.tell('a')", "game.tell('a')"),
    ("hall.cuont = 1", "cuont"),
    # Names
    ("goal += 1", "goal"),
    ("pay()", "pay"),
    ("await rest()", "rest"),
    ("points += 1", "points"),
    ("n = count", "count"),
    ("n = LIMT", "LIMT"),
    ("if true: pass", "true"),
    ("p.give(stone)", "stone"),
    ("self.player.tell('a')", "player"),
    ("players.tell('a')", "players.tell"),
    ("for q in players: q.tell('a')", "players"),
    ("Match.goal += 1", "Match.goal"),
    ("Hall.count += 1", "Hall.count"),
    ("Runner.points += 1", "Runner.points"),
    ("LIMIT += 1", "= hall.count += 1"),
    # Collections and strings
    ("xs = [n]\nxs.add(1)", "xs.add"),
    ("xs = [n]\nxs.append(1)\nxs.push(1)", "xs.push"),
    ("xs = {n}\nxs.append(1)", "xs.append"),
    ("xs = [n]\nn = xs.length", "xs.length"),
    ("n = p.name.size()", "p.name.size()"),
    ("xs = [n]\nn = xs(0)", "xs(0)"),
    ("key, value, d = n, n, {}\nd.append(n)", "d.append(n)"),
    ("item, d = n, {n: n}\nif d.has_key(n): pass", "d.has_key(n)"),
    ("d = {n: n}\nfor k, v in d: pass", "d:"),
    ("xs = [n]\nxs = xs.sort()\nn = xs[0]", "xs = xs.sort()"),
    ("xs = sorted(players())", "sorted(players())"),
    ("random.shuffle(players())", "= order = list(players())\nrandom.shuffle(order)"),
    ("grid = [[n]]\nother = copy.deepcopy(grid)", "copy.deepcopy(grid)"),
    ("items = [n, 1]\nn = heapq.heappop(items)", "heapq.heappop(items)"),
    ("items = [n, 1]\npairs = itertools.combinations(items, 2)", "itertools.combinations(items, 2)"),
    ("groups, key, item = {}, n, n\nitertools.groupby([n])", "itertools.groupby([n])"),
    ("xs = []\ntry: n = 1 // n\nexcept ZeroDivisionError as error: xs.append(error )", "error "),
    ("xs = sorted([Lap(n), Lap(1)])", "= xs = sorted([Lap(n), Lap(1)], key=lambda item: item.ticks)"),
    ("n = len(n)", "len(n)"),
    ("if p in Runner: pass", "Runner"),
    ("p.give(random.choices(['stone', 'dirt'], [9, 1]))", "random.choices(['stone', 'dirt'], [9, 1])"),
    ("p.give(p.name)", "p.name"),
    ("x = random.randint(1, 2.5)", "random.randint(1, 2.5)"),
    ("p.tell('a' + n)", "= p.tell('a' + str(n))"),
    ("p.tell(f'{n:red}')", "= p.tell(t'{n:red}')"),
    ("command(f'say {n}')", "= command(t'say {n}')"),
    ("p.points = n / 2", "= p.points = n // 2"),
    # Brackets
    ("self.pay", "self.pay"),
    ("self.players().tell('a')", "self.players()"),
    ("if p.alive(): pass", "p.alive()"),
    ("await job", "await job"),
    ("for i in n: pass", "n:"),
    ("for q in Runner: pass", "Runner"),
    ("if self.players == 1: pass", "self.players"),
    ("if p == 'Ann': pass", "p "),
    ("start(job)", "start(job)"),
    # Waiting
    ("time.sleep(1)", "time.sleep(1)"),
    ("await asyncio.sleep(1)", "await asyncio.sleep(1)"),
    ("asyncio.create_task(job())", "asyncio.create_task(job())"),
    ("await asyncio.gather(job(), job())", "await asyncio.gather(job(), job())"),
    ("await asyncio.wait_for(job(), 5)", "await asyncio.wait_for(job(), 5)"),
    ("asyncio.run(job())", "asyncio.run(job())"),
    ("n = time.time()", "time.time()"),
    ("now = datetime.datetime.now()", "datetime.datetime.now()"),
    ("x = random.betavariate(1, 2)", "random.betavariate(1, 2)"),
    ("exit()", "exit()"),
    ("await sleep(0.5)", "0.5"),
    ("await sleep(seconds=3)", "sleep(seconds=3)"),
    ("await seconds(5)", "await seconds(5)"),
    ("await (n > 3)", "await (n > 3)"),
    ("await step()", "= step()"),
    ("self.rest()", "= await self.rest()"),
    ("if until(lambda: n > 3): pass", "= if await until(lambda: n > 3): pass"),
    ("await until(lambda: job())", "= await job()"),
    # Handlers
    ("await until(hall.count > 3)", "hall.count > 3"),
    ("players(Runner).where(p.points > 3).tell('a')", "p.points > 3"),
    ("players(Runner).top(3, key=p.points).tell('a')", "p.points"),
    ("with every(20, self.pay()): await forever()", "self.pay()"),
    ("with every(20, p.tell('a')): await forever()", "p.tell('a')"),
    ("with every(step, 20): await forever()", "every(step, 20)"),
    ("with on.hit(self.players, self.hurt()): await forever()", "self.hurt()"),
    ("with on.hit(self.hurt, self.players): await forever()", "on.hit(self.hurt, self.players)"),
    ("with on.death(players, lambda q: step()): await forever()", "players"),
    ("with on.death(p, lambda q: step()): await forever()", "p,"),
    ("with on.death(players(), lambda: step()): await forever()", "lambda:"),
    ("await until(lambda q: n > 3)", "lambda q:"),
    ("every(5, step)", "= with every(5, step): await forever()"),
    ("with every(5, step): pass", "pass"),
    ("with self.timer: await forever()", "= with self.timer.counting(5): await forever()"),
    # Arguments
    ("p.give(3, 'stone')", "p.give(3, 'stone')"),
    ("p.give('stone', '3')", "'3'"),
    ("p.give('Iron Sword')", "'Iron Sword'"),
    ("p.give('dimond')", "dimond"),
    ("p.effect('jump', 20)", "jump"),
    ("p.effect(60, 'speed')", "p.effect(60, 'speed')"),
    ("p.effect('speed', 60, 2)", "p.effect('speed', 60, 2)"),
    ("p.effect('speed', levle=2)", "levle"),
    ("p.equip('iron_helmet', 'head')", "p.equip('iron_helmet', 'head')"),
    ("p.set_mode('creatve')", "creatve"),
    ("p.near(5, p)", "p.near(5, p)"),
    ("p.teleport(0, 64, 0)", "p.teleport(0, 64, 0)"),
    ("p.tell('Points:', n)", "p.tell('Points:', n)"),
    ("p.tell('a', color='red')", "'a', color='red'"),
    ("p.tell(t'{n:glod}')", "glod"),
    ("print(n, sep=1)", "sep=1"),
    ("command('sya hi')", "sya"),
    ("command('kill @s')", "= p.run('kill @s')"),
]


def with_bodies(bodies):
    methods = (
        f"async def f{n}(self, p: Runner, n: int):\n{textwrap.indent(b, '    ')}\n" for n, b in enumerate(bodies)
    )
    exports = "".join(f"game.function(match.f{n})\n" for n in range(len(bodies)))
    return f"{PRELUDE}{CLASS}{textwrap.indent(''.join(methods), '    ')}match = Match()\n{exports}"


def built(folder, source):
    (folder / "game.py").write_text(source, "utf-8")
    return build(folder / "game.py", optimise=False, overrides={"arenas": "1"}).files


def refused(folder, source):
    with pytest.raises(InputError) as caught:
        built(folder, source)
    return caught.value.diagnostics


def followed(source, change, hint):
    """A colon, a comma or a space at the end of what is replaced only tells which of several is meant."""
    assert hint, source
    if change.startswith("= "):
        return change.removeprefix("= ")
    kept = change[-1] if change[-1] in ":, " and not change.startswith("lambda") else ""
    assert change in source
    return source.replace(change, re.search(r"`(.+?)`", hint)[1] + kept, 1)


@pytest.fixture(scope="module")
def mended(tmp_path_factory):
    """Each body as its hint has changed it. One build has to report them all, and each once."""
    source = with_bodies([body for body, _ in IN_A_FUNCTION])
    starts = [n for n, line in enumerate(source.splitlines(), 1) if re.match(r" +async def f\d", line)]
    hints = [[] for _ in starts]
    for found in refused(tmp_path_factory.mktemp("faulty"), source):
        hints[sum(start <= found.span.line for start in starts) - 1].append(found.hint)
    assert [body for (body, _), found in zip(IN_A_FUNCTION, hints, strict=True) if len(found) != 1] == []
    return {body: followed(body, change, hint) for (body, change), [hint] in zip(IN_A_FUNCTION, hints, strict=True)}


@pytest.fixture(scope="module")
def pack(mended, tmp_path_factory):
    return built(tmp_path_factory.mktemp("mended"), with_bodies(list(mended.values())))


def test_each_hint_in_a_function_leads_to_a_game_that_builds(pack):
    assert f"data/demo/function/f{len(IN_A_FUNCTION) - 1}.mcfunction" in pack


def test_the_hints_for_what_a_player_lacks_do_the_job(mended, pack):
    server = Server(pack)
    ann = server.join("Ann", op=True)
    server.tick(100)

    def follow(body, ticks=1):
        ann.run(f"function demo:f{list(mended).index(body)} {{n:0}}")
        server.tick(ticks)
        return ann

    assert follow("p.hurt()").health == 17
    assert follow("p.tell(t'{p.uuid}')").chat[-1] == str(server.score(ann, "demo.id"))
    assert follow("p.launch()", 4).position.y > 65
    assert not follow("p.kill()").alive


def test_the_hints_lead_from_an_arena_full_of_mistakes_to_one_that_builds(tmp_path):
    source = PRELUDE + textwrap.dedent("""
        BOXES = (("stone", Pos(0, 0, 0), Pos(5, 0, 4)), ("stoen", Pos(1, 1, 1), Pos(1, 1, 1)))
        HUT = Plot(5, 5, 5, "hut.nbt", Pos(1, 1, 1), Pos(1, 1, 1))
        @game.arena()
        class Bout(Arena(Runner)):
            plot = Plot(5, 5, 5, BOXES, Pos(1, 1, 1), (2, 1, 2))
            icon = "dimond"
            def play(self): pass
        @game.function
        def is_busy(p: Runner) -> bool:
            return Bout.playing
    """)
    for changes in (
        {"HUT =": '"hut.nbt"', "@game": "@game.arena()"},
        {"class Bout": "Arena(Runner)"},
        {"BOXES =": "stoen"},
        {"plot =": "(2, 1, 2)"},
        {"plot =": "Pos(5, 0, 4)"},
        {"@game": "def play(self)"},
        {"icon =": "dimond", "return": "Bout.playing"},
    ):
        for found, (line, change) in zip(refused(tmp_path, source), changes.items(), strict=True):
            assert line in found.span.text
            source = followed(source, change, found.hint)
    built(tmp_path, source)


USE = "\n@game.function\ndef f(p: Runner):\n    {}\n"

# A program, a part of the line that the error is shown at, and the change, as above.
DECLARED = [
    ("KIT = ('stone', 'dimond')" + USE.format("for item in KIT: p.give(item)"), "KIT =", "dimond"),
    ("class C(Entity):\n    kind = 'zombi'\ncs = Entities(C)" + USE.format("cs.spawn(p)"), "kind =", "zombi"),
    ("@function\ndef f(): pass", "@function", "function"),
    ("@game.on_tick\ndef f(): pass", "on_tick", "@game.on_tick"),
    ("@game.on_load\ndef f(p): pass", "def f", "def f(p)"),
    ("@game.function\ndef f(p):\n    p.tell('a')", "p.tell", "= @game.function\ndef f(p: Player):\n    p.tell('a')"),
    ("class S(State):\n    def pay(): pass\ns = S()" + USE.format("s.pay()"), "s.pay()", "def pay()"),
    ("class S(State):\n    n = 0\ns = S()" + USE.format("s.n += 1"), "s.n +=", "n = 0"),
    ("class S(State):\n    n = saved(0)\ns = S()" + USE.format("s.n += 1"), "n = saved", "n = saved(0)"),
    ("class S(State):\n    word = 'a'\ns = S()" + USE.format("s.word = p.name"), "s.word =", "word = 'a'"),
    ("class S:\n    n: int = 0\ns = S()" + USE.format("s.n += 1"), "s.n +=", "class S"),
    ("class S(State):\n    pass\ns = S()" + USE.format("s.n += 1"), "s.n +=", "pass"),
    (
        "def hurt(p): pass\n@game.on_load\nasync def f():\n    with on.hit(players(), hurt): await forever()",
        "def hurt",
        "def hurt(p)",
    ),
    ("from mgc import Timer", "import Timer", "from mgc import Timer"),
    ("from mgc import time", "import time", "from mgc import time"),
    (USE.format("p.points++"), "++", "p.points++"),
    ("@game.function\ndef f():\n    await sleep(1)", "await", "def"),
]


@pytest.mark.parametrize("source, line, change", DECLARED, ids=[change for *_, change in DECLARED])
def test_each_hint_for_a_declaration_leads_to_a_game_that_builds(tmp_path, source, line, change):
    [found] = refused(tmp_path, PRELUDE + source)
    assert (found.span.file, line in found.span.text) == ("game.py", True)
    built(tmp_path, PRELUDE + followed(source, change, found.hint))


def test_independent_mistakes_are_reported_together_and_their_echoes_are_not(tmp_path):
    source = """
        SWORD = Item("iron_swrod")
        KIT = [SWORD, "apple"]
        MORE = []
        MORE.append(Item("dimond"))
        class Side(State):
            score: int = 0
        @game.arena
        class Bout(Arena[Runner]):
            sides = (Side(), Side())
            bar = BossBar("orange")
        @game.function
        async def f(p: Runner) -> None:
            global LIMIT
            LIMIT += 1
            p.give(KIT[0], MORE[0])
            for q in plyers():
                q.tell("a")
                p.tel("a")
                break
            with evry(5, f):
                await slep(5)
    """
    found = refused(tmp_path, PRELUDE + textwrap.dedent(source))
    words = ["iron_swrod", "dimond", "orange", "module variable", "plyers", "tel", "evry", "slep"]
    assert [word in one.message for word, one in zip(words, found, strict=True)] == [True] * len(words)


def test_a_guard_of_the_authors_keeps_the_rest_of_the_module_from_running(tmp_path):
    source = f"if True: raise ValueError('stop')\nopen({str(tmp_path / 'made')!r}, 'w').close()"
    assert len(refused(tmp_path, PRELUDE + source)) == 1
    assert not (tmp_path / "made").exists()


def test_a_plain_string_that_names_a_variable_in_braces_gives_a_warning(tmp_path):
    forgotten = ["p.tell('Points: {p.points}')", "p.title('a', subtitle='{n:red}' if n else '')", "print('{LIMIT}')"]
    meant = ["p.tell('{name} {{n}} {players}')", "p.tell('{ n')", "p.tell('{n}'.format(n=1))", "p.tell(t'{{n}}')"]

    def warnings_for(bodies):
        (tmp_path / "game.py").write_text(with_bodies(bodies), "utf-8")
        found = []
        build_all({tmp_path / "game.py": BuildOptions(LATEST, optimise=False)}, found.append)
        return found

    found = warnings_for(forgotten + meant)
    assert [(one.span.text.strip(), one.severity) for one in found] == [(body, "warning") for body in forgotten]
    changed = [followed(one.span.text.strip(), one.span.text[one.span.start : one.span.end], one.hint) for one in found]
    assert changed[0] == "p.tell(t'Points: {p.points}')"
    assert warnings_for(changed) == []


def test_a_dict_field_takes_a_defaultdict_once_its_default_is_one(tmp_path):
    source = PRELUDE + textwrap.dedent("""
        from collections import defaultdict
        class Hall(State):
            wins: dict[int, int] = {}
        hall = Hall()
        @game.function
        def f(n: int) -> int:
            hall.wins = defaultdict(int)
            hall.wins[n] += 2
            return hall.wins[n]
    """)
    [found] = refused(tmp_path, source)
    server = Server(built(tmp_path, source.replace("{}", re.findall(r"`(.+?)`", found.hint)[1])))
    assert server.run("function demo:f {n:1}").value == 2


def test_a_blueprint_takes_block_states(tmp_path):
    boxes = '(("stone", Pos(0, 0, 0), Pos(2, 1, 2)), (Id("oak_log[axis=x]"), Pos(1, 0, 1), Pos(1, 0, 1)))'
    source = f"hut = Structure('hut', {boxes}, Pos(0, 2, 0))\n@game.function\nasync def f(): await hut.build(1, 64, 1)"
    server = Server(built(tmp_path, PRELUDE + source))
    server.run("function demo:f")
    server.tick_until(lambda: server.block(1, 64, 1) == "minecraft:oak_log[axis=x]", within=100)
    [found] = refused(tmp_path, PRELUDE + source.replace("axis=x", "axis=w"))
    assert "x, y, z" in found.hint
