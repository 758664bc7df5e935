"""Libraries that users write with `mgc.lowlevel`."""

import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from mgc.base.diagnostics import InputError
from mgc.project.build import build
from mgc.sim import Server

PAGE = (Path(__file__).parents[2] / "docs/lowlevel.md").read_text("utf-8")
*STEPS, CAMP = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
CAMPFIRES = "\n\n".join(STEPS)
KINDS = ["inline", "shared"]


@pytest.fixture
def built(tmp_path):
    def make(library, game, kind="inline"):
        header = f"from mgc import *\nfrom mgc.lowlevel import *\n__library__ = {kind!r}\n"
        (tmp_path / "extra.py").write_text(header + textwrap.dedent(library))
        prelude = "from mgc import *\ngame = Game('demo')\nfrom extra import *\n"
        (tmp_path / "game.py").write_text(prelude + textwrap.dedent(game))
        return build(tmp_path / "game.py").files

    return make


@pytest.fixture
def refused(built):
    def first(*arguments):
        with pytest.raises(InputError) as caught:
            built(*arguments)
        return caught.value.diagnostics[0]

    return first


def camp(folder, game=CAMP, library=CAMPFIRES):
    (folder / "campfires.py").write_text(library)
    (folder / "game.py").write_text(game)
    return build(folder / "game.py").files


def light(files):
    server = Server(files)
    ann = server.join("Ann")
    for line in ("tp Ann 8 64 8", "fill 0 63 0 5 63 0 stone", "setblock 1 63 0 sand", "function camp:evening"):
        server.run(line)
    return server, ann


def fires(server):
    return {x: re.split(r"[:[]", block)[1] for x in range(6) if "fire" in (block := server.block(x, 64, 0))}


@pytest.mark.parametrize("kind", KINDS)
def test_the_manuals_fires_burn_for_an_evening(tmp_path, kind):
    server, ann = light(camp(tmp_path, library=CAMPFIRES.replace('"inline"', f'"{kind}"')))
    assert fires(server) == {0: "campfire", 2: "campfire", 5: "soul_campfire"}
    for wait, count in ((4, 3), (600, 0)):
        server.tick(wait)
        ann.run("trigger camp.fires")
        server.tick(4)
        assert ann.chat[-1] == f"Fires burning: {count}"
    assert fires(server) == {}


def test_uninstalling_puts_the_fires_out_and_removes_their_storage(tmp_path):
    server, _ = light(camp(tmp_path))
    assert server.run("execute if data storage camp:mgc campfires").success
    assert server.run("function camp:uninstall").success
    assert fires(server) == {} and not server.run("execute if data storage camp:mgc campfires").success


def test_a_build_without_the_library_puts_the_fires_out(tmp_path):
    server, _ = light(camp(tmp_path))
    assert fires(server)
    server.reload(camp(tmp_path, "from mgc import Game\ngame = Game('camp')\n"))
    server.tick(2)
    assert fires(server) == {}


def test_a_feature_that_nothing_uses_adds_nothing(tmp_path):
    files = camp(tmp_path, CAMP.partition("@game.function")[0])
    assert not [path for path, data in files.items() if "campfires/" in path or b"camp.fires" in data]


def test_a_librarys_complaint_is_shown_at_the_games_line(tmp_path):
    with pytest.raises(InputError) as caught:
        camp(tmp_path, CAMP.replace('"soul"', '"blue"'))
    (found,) = caught.value.diagnostics
    assert (found.message, found.span.file, found.span.line) == ("'blue' is not a kind of fire", "game.py", 13)


def test_an_installed_library_serves_each_build_of_a_process(tmp_path):
    """The library makes its state as it is imported, which Python by itself would do only for the first build."""
    installed, project = tmp_path / "site-packages", tmp_path / "project"
    (installed / "campfires").mkdir(parents=True), project.mkdir()
    (installed / "campfires/__init__.py").write_text("from campfires.core import fires\n")
    (installed / "campfires/core.py").write_text(CAMPFIRES + "\n\nfires = Campfires()\n")
    (project / "game.py").write_text(CAMP.replace("fires = Campfires()", "").replace("Campfires", "fires"))
    script = """
        from pathlib import Path
        from mgc.project.build import build
        from mgc.sim import Server
        import campfires.core
        first, second = (build(Path("game.py")).files for _ in range(2))
        server = Server(second)
        server.join("Ann")
        server.run("setblock 0 63 0 stone")
        server.run("function camp:evening")
        names_the_folder = any(b"site-packages" in data for data in second.values())
        print(first == second, server.block(0, 64, 0).partition("[")[0], names_the_folder)
    """
    command, environment = [sys.executable, "-c", textwrap.dedent(script)], os.environ | {"PYTHONPATH": str(installed)}
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "True minecraft:campfire False\n")


@pytest.mark.parametrize("kind", ["fast", "in-line", "", True])
def test_a_wrong_kind_of_library_is_refused_at_its_line(refused, kind):
    found = refused("def f(): reply('hi')", "game.on_load(f)", kind)
    assert (found.message, found.span.file, found.span.line) == ("this is no kind of library", "extra.py", 3)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "body, error",
    [("return 6 // n", "ZeroDivisionError"), ("return with_id(Runner, n).laps", "AttributeError")],
)
def test_a_library_has_the_faults_of_a_game(built, kind, body, error):
    library = f"class Runner(Player):\n    laps: int = 0\ndef f(n: int) -> int:\n    {body}"
    server = Server(built(library, "@game.function\ndef go(n: int) -> int:\n    return f(n)", kind))
    ann = server.join("Ann", op=True)
    assert not ann.run("function demo:go {n: 0}").success
    assert error in ann.chat[-1] and "game.py:6" in ann.chat[-1]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "line, words",
    [
        ('change(t"setblok 0 0 0 stone")', "does not parse"),
        ('show(t"say hi", context=t"az {p}")', "does not parse"),
        ('change(t"kill @s")', "`@s` could be anyone"),
        ('change(t"say {text:paste}")', "could change what a command does"),
        ('p.run(t"say {text:paste}")', "could change what a command does"),
        ('p.run(t"say {SCRATCH:paste}")', "could change what a command does"),
        ('p.run(t"say {text}")', "could change what a command does"),
        ("p.run(PASTING)", "could change what a command does"),
        ('undo.on_close(t"say {text:paste}")', "could change what a command does"),
        ('undo.on_close(t"kill {p}")', "only constants and numbers"),
        ("undo.on_close(t'say \"hi\"')", "cannot hold"),
        ('undo.on_close(t"setblok 0 0 0 air")', "does not parse"),
    ],
)
def test_a_faulty_command_in_a_library_is_refused(refused, kind, line, words):
    library = f"undo = Undoable()\nPASTING = t'say {{SCRATCH:paste}}'\ndef f(p: Player, text: str):\n    {line}"
    found = refused(library, "@game.function\ndef go(p: Player, text: str):\n    f(p, text)", kind)
    assert words in found.message and (found.span.file, found.span.line) == ("game.py", 6)


def test_an_inline_library_copies_a_string_without_reading_it(built):
    library = """
        NOTE = Stored("note")
        def keep(text: str) -> None:
            change(t"data modify {NOTE} set from {text}")
        def kept() -> str:
            return as_string(NOTE)
    """
    server = Server(built(library, "@game.function\ndef go(text: str):\n    keep(text)\n    reply(kept())"))
    ann = server.join("Ann", op=True)
    ann.run('function demo:go {text: "a} run say $(b)"}')
    assert ann.chat[-1] == "a} run say $(b)"


def test_handlers_run_in_the_order_that_they_ask_for(built):
    library = """
        def says(word):
            return lambda: players().tell(word)
        game = current_game()
        game.on_load(says("load"))
        game.on_load(says("first load"), first=True)
        game.on_poll(says("poll"))
        game.on_poll(says("first poll"), first=True)
        game.before_poll(says("early poll"))
        game.on_uninstall(says("farewell"))
        game.on_uninstall(says("first farewell"), first=True)
        game.before_uninstall(says("last guard"), last=True)
        game.before_uninstall(says("guard"))
    """
    server = Server(files := built(library, "class Kept(State):\n    n: int = 0\nkept = Kept()"))
    ann = server.join("Ann")
    server.reload(files)
    server.tick(8)
    server.run("function demo:uninstall")
    heard = " / ".join(ann.chat)
    for order in (
        "first load / load",
        "early poll / first poll / poll",
        "guard / last guard / first farewell / farewell",
    ):
        assert order in heard


def test_a_feature_can_add_a_function_while_the_game_is_being_compiled(built):
    library = """
        def _ring() -> None:
            players().tell("Ring")
        def _install(game):
            return game.add_internal_function("bells/ring", _ring)
        def ring_soon() -> None:
            change(t"schedule function {require(_install)} 5")
    """
    server = Server(built(library, "@game.function\ndef go():\n    ring_soon()"))
    ann = server.join("Ann")
    server.run("function demo:go")
    server.tick(6)
    assert ann.chat == ["Ring"]


def test_a_library_follows_what_the_game_does_to_players(built):
    library = """
        def _moved(player): player.tell("moved")
        def _mode(player, mode): player.tell(t"{mode}")
        def _cleared(who, effect): who.tell(t"cleared {effect}")
        def _lasting(who, effect, amplifier, hidden): who.tell(t"{effect} {amplifier} {hidden}")
        handlers = dict(teleport=_moved, set_mode=_mode, clear_effect=_cleared, lasting_effect=_lasting)
        for action, handler in handlers.items():
            current_game().on_action(action, handler)
    """
    game = """
        @game.function
        def go(p: Player):
            p.teleport(Pos(1, 64, 1))
            p.set_mode("creative")
            p.clear_effect("speed")
            p.effect("speed", level=2)
    """
    server = Server(built(library, game))
    ann = server.join("Ann")
    server.run("execute as Ann run function demo:go")
    assert ann.chat == ["moved", "creative", "cleared minecraft:speed", "minecraft:speed 1 true"]
    assert not ann.effects


def test_uninstalling_waits_for_a_cleanup(built):
    library = """
        game = current_game()
        begin = game.add_commands("mess/begin.1", "data modify storage demo:mgc mess set value 1")
        game.add_cleanup(start=f"function {begin}", unfinished="data storage demo:mgc {mess:1}", storage=("mess",))
    """
    server = Server(built(library, "class Kept(State):\n    n: int = 0\nkept = Kept()"))
    server.join("Ann")
    assert not server.run("function demo:uninstall").success
    server.run("data modify storage demo:mgc mess set value 2")
    server.tick(25)
    assert not server.run("execute if data storage demo:mgc mess").success


@pytest.mark.parametrize(
    "line, words",
    [
        ('game.add_json("predicate", "../out", {})', "cannot name a resource"),
        ('game.add_json("../x", "a", {})', "not a kind of file"),
        ('game.add_json("predicate", "a", {1, 2})', "is not JSON"),
        ('game.add_commands("../out", "say hi")', "cannot name a function"),
        ('game.add_commands("mgc/undo", "say hi")', "already has"),
        ('game.add_internal_function("undo", f)', "already has"),
        ('game.add_trigger("online", f)', "is taken"),
        ('game.add_cleanup(storage="key")', "tuple of plain keys"),
        ('game.on_action("teleported", f)', "not a kind of action"),
        ("game.on_load(lambda: (players().set_mode('creative'), require(late)))", "too late"),
        ("after_import(lambda: one_of('c', ('a', 'b'), 'letter'))", "not a letter"),
        ("game.arena(Player)", "subclass of `Arena`"),
    ],
)
def test_a_faulty_registration_is_refused(refused, line, words):
    library = "def f(): pass\ndef late(game): game.on_action('set_mode', lambda p, mode: None)"
    assert words in refused(library, line).message


@pytest.mark.parametrize("kind", KINDS)
def test_a_shared_function_can_call_itself_and_takes_its_ints_at_run_time(built, refused, kind):
    library = """
        @shared
        def total(n: int) -> int:
            return n + total(n - 1) if n else 0
        @shared
        def checked(n: int) -> int:
            reply("checking")
            return between(n, 0, 9, "it")
    """
    server = Server(built(library, "@game.function\ndef go() -> int:\n    return total(4)", kind))
    server.join("Ann")
    assert server.run("function demo:go").value == 10
    assert "build time" in refused(library, "game.on_load(lambda: checked(3))", kind).message


@pytest.mark.parametrize("kind", KINDS)
def test_a_library_asks_for_the_class_of_a_value_as_a_game_does(built, kind):
    library = "def is_text(value) -> bool:\n    return isinstance(value, str)"
    server = Server(built(library, "@game.function\ndef go(n: int) -> bool:\n    return is_text(f'{n}!')", kind))
    server.join("Ann")
    assert server.run("function demo:go {n: 1}").value == 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_fault_in_a_librarys_own_handler_is_reported(built, kind):
    library = """
        def _share(player: Player, n: int) -> None:
            player.tell(t"{6 // n}")
        current_game().function(_share, name="share")
    """
    server = Server(built(library, "", kind))
    ann = server.join("Ann", op=True)
    assert not ann.run("function demo:share {n: 0}").success
    assert "ZeroDivisionError at extra.py:" in ann.chat[-1]


def test_selects_joins_a_groups_selector(built):
    files = built(
        "def is_red(p): return selects(p, 'tag=red')", "game.on_load(lambda: players().where(is_red).tell('hi'))"
    )
    assert any(b"tellraw @a[tag=red]" in data for data in files.values())


def test_each_arena_has_its_own_of_the_states_in_a_librarys_plain_object(built):
    library = """
        class Count(State):
            ticks: int = 0
        class Total(SharedState):
            ticks: int = 0
        class Meter:
            def __init__(self):
                self.own, self.all = Count(), Total()
            def running(self):
                return Watcher(self.count)
            def count(self) -> None:
                self.own.ticks += instance_number(self.own)
                self.all.ticks += 1
    """
    game = """
        from mgc.lang.instances import Instances
        class Room(State):
            meter = Meter()
            def open(self) -> None:
                start(self.run())
            async def run(self) -> None:
                with self.meter.running():
                    await sleep(5)
        rooms = Instances("room", 2, room := Room())
        @game.function
        def begin(number: int) -> None:
            rooms.visit(number, room.open)
    """
    server = Server(built(library, game))
    for number in (1, 2):
        server.run(f"function demo:begin {{number:{number}}}")
    server.tick(9)
    holders = ("#room1.meter.own.ticks", "#room2.meter.own.ticks", "#extra.Total.ticks")
    assert [server.score(holder, "demo.state") for holder in holders] == [5, 10, 10]
