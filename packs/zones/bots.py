"""How bots use Zones, for `mgc chaos`. The script counts the players itself, and holds the pack to that."""

from collections import Counter
from functools import partial
from itertools import product
from typing import Any

from mgc.bots import Bot, Script

type Drawn = dict[str, Any]
type Corners = tuple[int, int, int, int, int, int]

ROOMS = ((2, 64, 2, 7, 65, 7), (5, 64, 5, 10, 65, 10), (-9, 64, -9, -3, 65, -3), (-9, 64, 3, -4, 65, 8))
GATES = ((-1, 64, -1, 0, 65, 0), (3, 64, -4, 5, 65, -4), (5, 64, -4, 5, 65, -2), (900, 64, 900, 901, 65, 900))
VAULT = (-6, 64, 12, -4, 65, 12)
"""A door that bots tamper with. It is put up last, and only a stray click of the builder edits it."""
KINDS = ("maximum", "minimum")
MATERIAL = "minecraft:gold_block"
WAND = "minecraft:stick"
REACTION = 4


def cells(x1: int, y1: int, z1: int, x2: int, y2: int, z2: int) -> set[tuple[int, int, int]]:
    return set(product(range(x1, x2 + 1), range(y1, y2 + 1), range(z1, z2 + 1)))


BUILT = {cell for gate in (*GATES, VAULT) for cell in cells(*gate)}


class Visitors(Script):
    """The first bot is a builder, so stray clicks and typed numbers reach the editor."""

    ticks = 400
    changes = ("items", "entities")  # The builder takes a wand, and glass from a doorway lies about.

    def set_up(self) -> None:
        self._wrong_for: Counter[str] = Counter()
        if not self.is_profiled:
            self.server.run(f"execute as {self.bots[0].name} run function zones:admin")
        gates = GATES if self.is_profiled else (*GATES, VAULT)
        for gate in gates:
            self.server.run(f"forceload add {gate[0]} {gate[2]} {gate[3]} {gate[5]}")
            self.server.tick_until(partial(self._fill, gate))
            self.server.run(f"forceload remove {gate[0]} {gate[2]} {gate[3]} {gate[5]}")
        for gate in gates:
            self._add("door", gate, number=self.random.randint(1, 3))
        for room in ROOMS * 2:
            self._add("zone", room)
        if not self.is_profiled:
            self.call("door/show_count", id=1, shown=True)
            self.server.tick(REACTION)  # Only now has the pack seen how all the doors are built.

    def builds_at(self, dimension: str, x: int, y: int, z: int) -> bool:
        return (x, y, z) in BUILT

    def _fill(self, gate: Corners) -> bool:
        return self.server.run(f"fill {' '.join(map(str, gate))} {MATERIAL}").success

    def _select(self, box: Corners) -> None:
        self.call("zone/select", **dict(zip(("x1", "y1", "z1", "x2", "y2", "z2"), box, strict=True)))

    def _any_layer(self) -> dict[str, object]:
        return {"kind": self.random.choice(KINDS), "layer": self.random.randint(1, 2)}

    def _add(self, noun: str, box: Corners, **more: int) -> None:
        self._select(box)
        self.call(f"{noun}/add", **self._any_layer(), **more)

    def play(self, bot: Bot) -> None:
        if bot is self.bots[0] and not self.is_profiled and self.chance(0.6):
            self._build(bot)
        elif not self.is_profiled and self.chance(0.1):
            self._tamper(bot)
        elif self.chance(0.02 if self.is_profiled else 0.25):
            x1, _, z1, x2, _, z2 = self.random.choice((*ROOMS, *ROOMS, *GATES))
            self.server.run(f"tp {bot.name} {self.random.randint(x1, x2)} 64 {self.random.randint(z1, z2)}")
        else:
            bot.wander(around=(0, 0))

    def _tamper(self, bot: Bot) -> None:
        """Stands by the vault's door, and breaks it for its gold, or wedges it open with glass."""
        x, y, z = self.random.choice(sorted(cells(*VAULT)))
        self.server.run(f"tp {bot.name} {x} 64 {z + 2}")
        doors = [door for door in self._drawn("door") if (door["x"], door["y"], door["z"]) == VAULT[:3]]
        if len(doors) == 1 and self.is_open:
            is_open = self._score(f"door.{doors[0]['id']}", "open")
            self.server.run(f"setblock {x} {y} {z} {'glass keep' if is_open else 'air destroy'}")

    def _build(self, bot: Bot) -> None:
        if bot.dialog is None and (held := bot.item()) and held.id == WAND and self.chance(0.8):
            bot.look_at(self.random.uniform(-6, 6), 64, self.random.uniform(-6, 6))
            bot.use_item()
            return
        if bot.dialog is None:
            self.server.run(f"execute as {bot.name} run function zones:zone/editor")
            return
        label = self.random.choice([button.label for button in bot.dialog.buttons])
        if label == "OK" and bot.dialog.inputs:
            bot.click("OK", value=str(self.random.choice((1, 2, 2, 3, 0, -1, 1001))))
        else:
            bot.choose(label)
        if slots := [slot for slot in range(9) if (stack := bot.item(f"hotbar.{slot}")) and stack.id == WAND]:
            bot.select(slots[0])

    def disturb(self) -> str:
        noun, id = self.random.choice(("zone", "door")), self.random.choice((1, 2, 3, 4, 6))
        box = self.random.choice(ROOMS if noun == "zone" else GATES)
        number = {"number": self.random.randint(1, 3)} if noun == "door" else {}
        match edit := self.random.choice(("add", "set", "move", "delete")):
            case "add":
                self._add(noun, box, **number)
            case "set":
                self.call(f"{noun}/set", id=id, **self._any_layer(), **number)
            case _:
                self._select(box)
                self.call(f"{noun}/{edit}", id=id)
        return f"the op runs {noun}/{edit} ({id}, {box})"

    def _drawn(self, noun: str) -> list[Drawn]:
        saved = self.server.storage("zones:mgc").get("saved", {})
        return list(saved.get(f"mgc.Register-{noun}.items", []))

    def _inside(self, box: Drawn) -> set[str]:
        def overlaps(body: tuple[float, ...]) -> bool:
            return all(body[i] < box[a] + box[f"d{a}"] + 1 and body[i + 3] > box[a] for i, a in enumerate("xyz"))

        return {p.name for p in self.server.players if p.alive and p.mode != "spectator" and overlaps(p.hitbox)}

    def _score(self, holder: str, objective: str) -> int:
        return self.server.score(holder, f"zones.{objective}") or 0

    def check(self) -> None:
        """No count and no door stays wrong for longer than the pack has to react, while the same players stay."""
        zones, doors = self._drawn("zone"), self._drawn("door")
        assert not any(bot.count(MATERIAL) for bot in self.bots if bot.online), "a door has been farmed"
        present: dict[int, set[str]] = {}
        for zone in zones:
            present.setdefault(zone["layer"], set()).update(self._inside(zone))
        wrong = [
            f"{holder} should count {sorted(names)}"
            for layer, names in present.items()
            if self._score(holder := f"{KINDS[layer // 1000]}.{layer % 1000}", "count") != len(names)
        ]
        for door in doors:
            names = present.get(door["layer"], set())
            is_on = (len(names) >= door["number"]) == (door["layer"] < 1000)
            can_move = self._is_loaded(door) and (is_on or not self._inside(door))
            if can_move and self._score(f"door.{door['id']}", "open") != is_on:
                wrong.append(f"{door} should be {'open' if is_on else 'closed'} for {sorted(names)}")
        self._wrong_for = Counter({fault: self._wrong_for[fault] + 1 for fault in wrong})
        # Players and chunks move after the pack's turn in a tick, which adds one.
        assert max(self._wrong_for.values(), default=0) <= REACTION + 1, self._wrong_for.most_common(1)

    def _is_loaded(self, door: Drawn) -> bool:
        corners = product((door["x"], door["x"] + door["dx"]), (door["z"], door["z"] + door["dz"]))
        return all(self.server.run(f"execute if loaded {x} 64 {z}").success for x, z in corners)

    def wind_down(self) -> None:
        for bot in self.bots:
            self.server.run(f"tp {bot.name} 30 64 -30")
        self.server.run(f"tp {self.op.name} 30 64 -30")
        self.server.run(f"execute as {self.bots[0].name} run function zones:zone/stop")
        for door in self._drawn("door"):
            self.call("door/delete", id=door["id"])

    def at_rest(self) -> bool:
        return not (self._drawn("door") or self.server.storage("zones:mgc").get("saved", {}).get("shelves"))

    def check_at_rest(self) -> None:
        """With every door deleted, each of their blocks is where it was built, and none is left on a shelf."""
        missing = [cell for cell in sorted(BUILT) if self.server.block(*cell) != MATERIAL]
        assert not missing, f"door blocks are missing: {missing}"
        assert not self.server.entities("@e[type=text_display,tag=zones.DoorCount]"), "a count is left floating"
        shelves = product(range(-1_000_000, -999_968, 4), range(239, 308))
        assert all(self.server.block(x, y, -1_000_000) == "minecraft:air" for x, y in shelves), "a shelf is in use"
