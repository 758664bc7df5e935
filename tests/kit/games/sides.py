"""An arena whose parts are in collections. `sides-shared.mcfunction` is a world saved while arenas shared them."""

from mgc import Entities, Entity, Game, Player, State, Vec, forever, saved, setting
from mgc.kit import Arena, Landmark, Member

game = Game("sides")


class Statue(Entity):
    kind = "marker"


class Side(State):
    wins: int = saved(0)
    motto: str = saved("")
    results: list[int] = saved([])
    corner: Vec = saved(Vec(0, 0, 0))
    champion: Player | None = saved(None)
    goal: int = setting(3)
    lives: int = setting(5)


@game.arena
class Match(Arena[Member]):
    minimum_players = 1
    countdown = 0
    sides = (Side("red"), Side("blue"))
    hills = (Landmark(),)
    props = (Entities(Statue, lasting=True),)

    async def play(self) -> None:
        red = self.sides[0]
        self.players.tell(t"{red.wins} {red.motto} {len(red.results)} {red.goal} {len(self.props[0])}")
        if red.champion is not None:
            self.players.tell(t"champion {red.champion}")
        for player in self.players:
            red.wins += 1
            red.motto = "onward"
            red.results.append(7)
            red.corner = Vec(1, 2, 3)
            red.champion = player
            self.hills[0].place_at(player)
            self.props[0].spawn(player)
        await forever()
