"""What the lobby and the death room look like."""

from mgc import Blueprint, Item, Pos
from mgc.world import Decoration

LOBBY_FLOOR, DEATH_ROOM_FLOOR = 280, -64
LOBBY_ROOF, LOBBY_WIDTH = LOBBY_FLOOR + 7, 21

LOBBY: Blueprint = (
    ("glass", Pos(0, 0, 0), Pos(20, 6, 20)),
    ("air", Pos(1, 1, 1), Pos(19, 6, 19)),
    ("barrier", Pos(0, 7, 0), Pos(20, 7, 20)),  # Nobody is scattered onto barriers.
    ("light", Pos(1, 6, 1), Pos(19, 6, 19)),
    ("smooth_quartz", Pos(8, 0, 8), Pos(12, 0, 12)),
    ("sea_lantern", Pos(10, 0, 10), Pos(10, 0, 10)),
)
LOBBY_ENTRANCE = Pos(10, 1, 5)
TROPHY = (
    Decoration(Item("diamond_block", components={"enchantment_glint_override": True}), Pos(10, 2.5, 10), spin=60),
    Decoration("diamond_sword", Pos(10, 4.2, 10), scale=1.5, spin=60),
    Decoration("diamond_sword", Pos(10, 4.2, 10), scale=1.45, roll=90, spin=60),
)

DEATH_ROOM: Blueprint = (
    ("bedrock", Pos(0, 0, 0), Pos(14, 5, 14)),
    ("sea_lantern", Pos(1, 4, 1), Pos(13, 4, 13)),
    ("air", Pos(1, 1, 1), Pos(13, 3, 13)),
)
DEATH_ROOM_ENTRANCE = Pos(7, 1, 7)
