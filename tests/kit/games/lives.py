"""Whoever dies comes back after a wait, unless they have no lives left."""

from mgc import Cause, Game, forever, on, seconds, shoot, sleep
from mgc.kit import Arena, Member, Respawns

game = Game("brawl")


class Brawler(Member):
    lives: int = 2


@game.function
def fire(player: Brawler) -> None:
    shoot(player, "fireball")


@game.arena
class Brawl(Arena[Brawler]):
    mode = "survival"
    respawns = Respawns(delay=seconds(2), protection=seconds(3), items="keep")

    async def play(self) -> None:
        with on.death(self.players, self.died), on.escape(self.players, self.fled):
            await forever()

    async def died(self, victim: Brawler, killer: Brawler | None, cause: Cause) -> None:
        self.audience.tell(t"{victim} died by {killer}: {cause.name}" if killer else t"{victim} died: {cause.name}")
        victim.lives -= 1
        if victim.lives == 0:
            self.spectate(victim)
        await sleep(seconds(1))
        self.audience.tell("Mourned")

    def fled(self, victim: Brawler, attacker: Brawler) -> None:
        attacker.tell(f"{victim.name} fled")

    def respawned(self, player: Brawler) -> None:
        player.clear_effect()
        player.teleport(self.start_point.offset(3, 0, 0))
        player.tell("Back")
