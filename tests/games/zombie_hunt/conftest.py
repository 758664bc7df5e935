import pytest

from support.arenas import POLL, Arenas


class Hunt(Arenas):
    def quick_arena(self, name="Field", **settings):
        """One whose round starts after a second, and picks its zombies a second later."""
        return self.own_map(name, **{"countdown": 1, "grace": 6} | settings)

    def points(self, player):
        return self.score(player, "Hunter.points")

    def set_points(self, player, points):
        self.set_score(player, "Hunter.points", points)

    def is_zombie(self, player):
        return player.count("zombie_head") > 0

    def scatter(self, players, arena=1):
        """Out of each other's reach, and inside a plot's walls."""
        x, y, z = self.spot("start_point", arena)
        for number, player in enumerate(players):
            player.move_to(x - 9 + 3 * (number % 7), y, z - 6 + 3 * (number // 7))

    def begin(self, players, arena=1):
        self.start(*players, arena=arena)
        self.scatter(players, arena)

    def sides(self, players):
        return [p for p in players if self.is_zombie(p)], [p for p in players if not self.is_zombie(p)]

    def await_outbreak(self, players):
        """Stops on its first tick, and gives the zombies and the survivors."""
        self.server.tick_until(lambda: any(map(self.is_zombie, players)))
        return self.sides(players)

    def outbreak(self, players, arena=1):
        self.begin(players, arena)
        return self.await_outbreak(players)

    def touch(self, zombie, *victims):
        for victim in victims:
            victim.move_to(*zombie.position)
        self.server.tick()

    def click(self, player, words, **inputs):
        player.click(words, **inputs)
        self.server.tick(POLL)

    def villager(self, kind):
        """The box around it, which is what a click meets."""
        return self.server.entities(f"@e[type=interaction,tag=zombie_hunt.npc.{kind}]")[0]

    def visit(self, player, kind):
        if not self.server.entities(f"@e[tag=zombie_hunt.npc.{kind}]"):
            self.do(f"place/{kind}", player)
        player.interact(self.villager(kind))
        self.server.tick(POLL)

    def buy(self, player, *labels):
        self.visit(player, "shop")
        for label in labels:
            self.click(player, label)
        self.click(player, "Close")


@pytest.fixture
def hunt(build_game, start_server):
    """Every scenario gets its server here."""
    return Hunt(start_server(build_game("zombie_hunt")), "zombie_hunt")


@pytest.fixture
def server(hunt):
    return hunt.server
