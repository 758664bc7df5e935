"""The G.E.C.K.: a powered sponge between four extended pistons, which shields its surroundings once registered."""

from core import Survivor, is_at_home

from mgc import Entities, Entity, Player, Vec, option, players, saved
from mgc.survival import SIDES, Block, Condition, Happening, tag, take_click

RADIUS = option("geck_radius", 50, min=1, max=128, doc="Blocks that a G.E.C.K. shields")

PISTONS = tag("block", "pistons", "piston", "sticky_piston")
SPONGE = Condition.block("sponge")
SHAPE = SPONGE & Condition.all_of([Condition.block(PISTONS).at(*side) for side in SIDES.values()])
PART = SPONGE | Condition.block(PISTONS) & Condition.any_of([SPONGE.at(*side) for side in SIDES.values()])
PUSHING = Condition.all_of([Condition.block(PISTONS, extended=True).at(*side) for side in SIDES.values()])
# The box reaches a little below the sponge, so that it takes a click from there too.
IS_ACTIVE = (SPONGE & PUSHING & Condition.powered()).at(0, 1, 0)
IS_GONE = (Condition.loaded() & ~SPONGE).at(0, 1, 0)
OPEN, SHUT = {"width": 1.02, "height": 1.02, "response": True}, {"width": 0, "height": 0}


class Geck(Entity):
    """The game reports no click on a sponge. While one waits to be registered, this box covers it."""

    kind = "interaction"
    data = SHUT
    is_registered: bool = saved(False)
    takes_clicks: bool = saved(False)

    def take_clicks(self, takes: bool) -> None:
        self.takes_clicks = takes
        self.update(OPEN if takes else SHUT)


gecks = Entities(Geck, lasting=True)
clicked = Happening.entity_clicked(Geck)


def adopt(sponge: Block) -> None:
    if not sponge.has(Geck):
        gecks.spawn(sponge, Vec(0, -0.01, 0))


def notice_power() -> None:
    for geck in gecks.where(lambda g: not g.is_registered and not g.takes_clicks and IS_ACTIVE(g)):
        geck.take_clicks(True)


def step() -> None:
    clicked.each(players(Survivor), register)


def tidy_up() -> None:
    for geck in gecks.where(lambda g: g.takes_clicks and not IS_ACTIVE(g)):
        geck.take_clicks(False)
    for geck in gecks.where(IS_GONE):
        gecks.remove(geck)


def register(player: Player) -> None:
    for geck in gecks.where(lambda g: g.takes_clicks and g.near(player, 10)):
        if take_click(geck, player) and is_at_home(player):
            geck.take_clicks(False)
            if IS_ACTIVE(geck):
                geck.is_registered = True
                player.tell(t"{t'You have registered the G.E.C.K. While active, it shields {RADIUS} blocks.':green}")
                player.sound("block.beacon.activate")
            else:
                player.tell(t"{'Power the sponge and all four pistons first.':red}")


def shields(player: Player) -> bool:
    return bool(gecks.where(lambda g: g.is_registered and g.near(player, RADIUS) and IS_ACTIVE(g)))
