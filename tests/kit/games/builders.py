"""A round in which players may build, on a map of the same kinds of block."""

from mgc import Block, Game, Pos, Region, forever, on
from mgc.kit import Arena, Building, Member, Plot

game = Game("builders")

BOXES = (
    ("stone", Pos(0, 0, 0), Pos(15, 0, 15)),
    ("white_wool", Pos(2, 1, 2), Pos(3, 1, 2)),
    ("torch", Pos(3, 2, 2), Pos(3, 2, 2)),
    ("glass", Pos(2, 1, 4), Pos(2, 1, 4)),
    ("end_stone", Pos(2, 1, 6), Pos(2, 1, 6)),
    ("oak_stairs[facing=east]", Pos(2, 1, 8), Pos(2, 1, 8)),
    ("chest{Items:[{id:'diamond',Slot:0b}]}", Pos(2, 1, 10), Pos(2, 1, 10)),
    ("red_bed[facing=east,part=foot]", Pos(10, 1, 2), Pos(10, 1, 2)),
    ("red_bed[facing=east,part=head]", Pos(11, 1, 2), Pos(11, 1, 2)),
    ("short_grass", Pos(14, 1, 14), Pos(14, 1, 14)),
)


@game.arena
class Yard(Arena[Member]):
    mode = "survival"
    keeps_finds = True
    plot = Plot(16, 12, 16, BOXES, lobby=Pos(7, 1, 7), start=Pos(7, 1, 7))
    spawn = Region()

    def may_break(self, player: Member, block: Block, kind: str) -> bool:
        return kind != "red_bed" or player.name != "Red"

    building = Building(
        places=("white_wool", "glass", "end_stone", "oak_stairs", "tnt", "sand", "water", "oak_door", "fire"),
        breaks="red_bed",
        protect=spawn,
        height=4,
        may_break=may_break,
        blast_proof="glass",
    )

    async def play(self) -> None:
        self.spawn.span(self.start_point.offset(5, 0, 5), self.start_point.offset(8, 3, 8))
        with on.place(None, self.players, self.placed), on.mine("#beds", self.players, self.bed_broken):
            await forever()

    @game.function
    def put_out(self, player: Member) -> None:
        self.spectate(player)

    @game.function
    def crystal(self, player: Member) -> None:
        player.run("summon end_crystal ~ ~ ~-4")

    def placed(self, player: Member, block: Block) -> None:
        player.tell("Placed")

    def bed_broken(self, player: Member, block: Block, kind: str) -> None:
        self.players.tell(f"{player.name} broke {kind}")
