import pytest

from support.arenas import POLL, Arenas

GROUND = 64
HEAD = 1.8


class Yard(Arenas):
    def hearts(self, who):
        return self.server.run(f"execute as {_holder(who)} run function stomp:hearts/get").value

    def give(self, who, hearts):
        return self.server.run(f"execute as {_holder(who)} run function stomp:hearts/set {{hearts: {hearts}}}").value

    def stompers(self, *hearts):
        """A player for each count, standing in a row four blocks apart, with no count showing.

        Called again, it lines up the same players for another try, which is cheaper than another server.
        """
        players = self.server.players or self.crowd(len(hearts))
        self.server.run("effect clear @a")
        self.server.run("kill @e[type=!player,type=!text_display]")
        for number, (player, count) in enumerate(zip(players, hearts, strict=True)):
            player.move_to(4 * number + 0.5, GROUND, 0.5)
            self.give(player, count)
        self.server.tick_until(lambda: not self.counts(), within=40)
        return players

    def mob(self, kind, x, y, z, hearts=0):
        assert self.server.run(f"summon {kind} {x:f} {y:f} {z:f} {{Tags:[newest]}}").success
        (mob,) = self.server.entities("@e[tag=newest]")
        self.server.run("tag @e remove newest")
        if hearts:
            assert self.give(mob, hearts)
        return mob

    def counts(self):
        """The heart counts that show now."""
        return self.server.entities("@e[type=text_display,tag=stomp.HeartCount]")

    def givers(self):
        return self.server.entities("@e[type=text_display,tag=stomp.HealthGiver]")

    def place_giver(self, builder, x, z, hearts):
        """The builder is back where they were before the game has seen them in it."""
        home = builder.position
        builder.move_to(x, GROUND, z)
        placed = self.call("giver/place", builder, hearts=hearts).value
        builder.move_to(*home)
        return placed

    def drop(self, jumper, victim, height=3.0, aside=0.0):
        """Lets go of a player whose feet are that far above the victim's."""
        x, y, z = victim.position
        jumper.move_to(x + aside, y + height, z)

    def await_bounce(self, jumper, within=200):
        self.server.tick_until(lambda: "minecraft:levitation" in _entity(jumper).effects, within=within)

    def stomp(self, jumper, victim):
        """One landing, after which the jumper is back where they stood."""
        home = jumper.position
        self.wait_out_safety(victim)
        self.drop(jumper, victim)
        self.await_bounce(jumper)
        self.server.tick(3)
        jumper.move_to(*home)
        self.server.tick(3)

    def wait_out_safety(self, who):
        safe_until = self.server.score(_holder(who), "stomp.mgc.Stomper._safe_until")
        self.server.tick(max(safe_until - self.server.run("time query gametime").value, 0))

    def quick_arena(self, name="Field", **settings):
        return self.own_map(name, **{"countdown": 1} | settings)

    def begin(self, players, arena=1):
        self.start(*players, arena=arena)
        x, y, z = self.spot("start_point", arena)
        for number, player in enumerate(players):
            player.move_to(x + 4 * number, y, z)
        self.server.tick()

    def click(self, player, words, **inputs):
        player.click(words, **inputs)
        self.server.tick(POLL)


def _entity(who):
    return getattr(who, "entity", who)


def _holder(who):
    return _entity(who).holder


@pytest.fixture
def yard(build_game, start_server):
    return Yard(start_server(build_game("stomp", arenas=2)), "stomp")


@pytest.fixture
def server(yard):
    return yard.server
