"""Subclasses of an entity's class, and tasks that run for each entity."""

import pytest

from mgc.project.build import build
from support.games import PRELUDE, Demo

GAME = """
class Creep(Entity):
    kind = "marker"
    bounty = 1
    hp: int = 20
    weight: float = saved(1.5)
    steps: int = 0

    def damage(self) -> int:
        return 2 * self.bounty

    async def walk(self, steps: int) -> None:
        try:
            for step in range(steps):
                await sleep(2)
                self.steps = step + 1
            creeps.remove(self)
            await sleep(1)
            tally.too_late += 1
        finally:
            tally.ended += 1

class Boss(Creep):
    kind = "text_display"
    bounty = 10
    hp: int = 200
    weight = 8.25
    rage: int = 7

    def damage(self) -> int:
        return super().damage() + self.rage

class Runner(Creep):
    hp = 5

    async def walk(self, steps: int) -> None:
        self.steps = 100
        await super().walk(1)

class Tally(State):
    ended: int = 0
    too_late: int = 0
    last: Creep | None = None

creeps, bosses, tally = Entities(Creep), Entities(Boss), Tally()

@game.function
def spawn(p: Player) -> None:
    creeps.spawn(p)
    creeps.spawn(p, member=Runner)
    tally.last = bosses.spawn(p)

@game.function
def measure(what: int) -> int:
    if what == 0:
        return 10 * len(creeps) + len(bosses)
    if what == 1:
        return sum(c.hp for c in creeps)
    if what == 2:
        return sum(c.damage() for c in creeps)
    if what == 3:
        return sum(c.rage for c in creeps if isinstance(c, Boss))
    if what == 4:
        return sum(int(4 * c.weight) for c in creeps)
    if what == 5:
        return sum(c.steps for c in creeps)
    if what == 6:
        return sum(running(c.walk) for c in creeps)
    return tally.last.damage()

@game.function
def enrage() -> None:
    for c in creeps:
        c.rage += 1

@game.function
def heal() -> None:
    for c in creeps:
        c.hp = 0
        reset(c)

@game.function
def march() -> None:
    for c in creeps:
        start(c.walk(c.hp // 10 + 1))

async def count(c: Creep, name: str) -> None:
    seen = [[c.hp]]
    await sleep(3)
    seen.append([len(name)])
    c.steps = sum(map(sum, seen))

@game.function
def count_all(p: Player) -> None:
    for c in creeps:
        start(count(c, p.name))

@game.function
def halt() -> None:
    cancel(Creep.walk)

@game.function
def remove_last() -> None:
    creeps.remove(tally.last)

@game.function
def clear() -> None:
    creeps.clear()
"""
COUNT, HP, DAMAGE, RAGE, WEIGHT, STEPS, WALKING, LAST_DAMAGE = range(8)


@pytest.fixture(scope="module", params=[False, True], ids=["-O0", "optimised"])
def pack(request, tmp_path_factory):
    (path := tmp_path_factory.mktemp("creeps") / "game.py").write_text(PRELUDE + GAME)
    return build(path, optimise=request.param).files


@pytest.fixture
def demo(pack):
    demo = Demo(pack, players=1)
    demo.call("spawn", demo.everyone[0])
    demo.measure = lambda *asked: [demo.call("measure", what=what) for what in asked]
    return demo


def test_a_set_holds_its_subclasses_with_their_own_defaults_and_methods(demo):
    assert demo.measure(COUNT, HP, DAMAGE, RAGE, WEIGHT, LAST_DAMAGE) == [31, 225, 31, 7, 45, 27]
    demo.call("heal")
    assert demo.measure(HP) == [225]
    assert not demo.attempt("enrage", demo.everyone[0]).success
    assert "'Creep' object has no attribute 'rage'" in demo.everyone[0].chat[-1]


def test_a_set_removes_those_of_its_subclasses(demo):
    demo.call("remove_last")
    assert demo.measure(COUNT) == [20]
    demo.call("spawn", demo.everyone[0])
    demo.call("clear")
    demo.tick(5)
    assert demo.measure(COUNT) == [0]
    assert demo.entities("@e[type=!player]") == []


def test_each_entity_runs_its_own_task(demo):
    demo.call("march")
    demo.call("march")
    assert demo.measure(STEPS, WALKING) == [100, 3]
    demo.tick(4)
    assert demo.measure(COUNT, STEPS) == [21, 4]
    demo.tick(4)
    assert demo.measure(COUNT, STEPS, WALKING) == [11, 4, 1]
    demo.call("remove_last")
    demo.tick(4)
    assert (demo.cell("Tally.ended"), demo.cell("Tally.too_late")) == (3, 0)


def test_an_entitys_task_stands_still_while_its_chunk_is_not_loaded(demo):
    player = demo.everyone[0]
    demo.call("march")
    demo.tick(8)
    player.move_to(5000, 64, 0)
    demo.tick(100)
    player.move_to(0, 64, 0)
    demo.tick_until(lambda: demo.measure(COUNT) == [11], within=100)
    (before,) = demo.measure(STEPS)
    demo.tick(10)
    assert demo.measure(STEPS)[0] - before in (3, 4, 5)

    player.move_to(5000, 64, 0)
    demo.tick_until(lambda: demo.measure(COUNT) == [0], within=100)
    demo.call("halt")
    player.move_to(0, 64, 0)
    demo.tick(40)
    assert (demo.measure(COUNT, WALKING), demo.cell("Tally.ended")) == ([11, 0], 3)


def test_an_entitys_strings_and_lists_are_its_own_and_go_with_its_task(demo):
    demo.call("count_all", demo.everyone[0])
    demo.tick(4)
    assert demo.measure(STEPS) == [225 + 3 * len("P0")]
    storage = demo.storage("demo:mgc")
    assert storage["heap"]["plain"]["roots"] == []
    assert [kept for name, kept in storage["scratch"].items() if name.startswith("task.")] == [{}, {}]


def test_killed_entities_leave_no_work_behind(demo):
    demo.tick(8)
    demo.call("march")
    demo.run("kill @e[type=!player]")
    demo.tick(60)
    assert demo.cell("mgc.due") == 2**31 - 1
