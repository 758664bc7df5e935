"""The guide that players read in the game. Its figures are those of the build."""

import bombs
import cover
import geck
import radiation
import radio
import towers
import universe
from core import game, is_at_home

from mgc import Dialog, Player
from mgc.kit import refuse

BOOSTERS = ", ".join(f"{metal} {percent}%" for metal, percent in towers.CLARITY.items())
PAGES = {
    "Speech and radio": (
        "Write in your Voice and press Done to speak. Begin with /support to reach the admins.",
        f"Your {radio.NAME} is a radio. Sneak and right-click to tune it. It receives from anywhere in your inventory.",
        f"Each iron bar in a column beside your feet adds {radio.RECEPTION_PER_BAR} blocks of reception.",
    ),
    "Towers": (
        "A radio tower is a jukebox with iron bars on top. Put a sign on its side, with a frequency such as 3.55 on "
        "the first line and your message on the other three.",
        f"Power it with a lever or a button right beside it. It sends at once, then every {towers.PERIOD} seconds.",
        f"Each bar adds {towers.RANGE_PER_BAR} blocks of range, up to {towers.MOST_BARS} bars.",
        f"A booster block between the jukebox and the bars makes part of the range clear: {BOOSTERS}. It also adds "
        f"that share of {towers.BOOSTER_RANGE} blocks.",
    ),
    "Radiation": (
        f"Craters radiate, and rain and water hurt too. Right-click with your {radio.NAME} to read the rads. "
        f"Each {radiation.RADS_PER_DAMAGE} deal half a heart a second, which armour takes as wear.",
        f"A solid roof, five blocks across and within {cover.HEIGHT} of your head, shields you from craters. Glass, "
        "leaves and the Nether's ceiling do not.",
    ),
    "The G.E.C.K.": (
        "A trapdoor in the wilds leads down to a fallout shelter. Its single chest holds a sponge.",
        "A G.E.C.K. is a sponge with a piston on each of its four sides, facing away. Power all five, the sponge with "
        "a lever or the like right on it. Then right-click the sponge once to register it.",
        f"While it is powered, it shields {geck.RADIUS} blocks from craters, rain and water.",
    ),
    "Bombs": (
        f"One smelted snow block in {bombs.ODDS:,} is fissile. Each that you carry gives {radiation.FISSILE_RADS} rads "
        "a second, however it is packed.",
        f"TNT that destroys a chest of them is a dirty bomb. Each {bombs.CRITICAL_MASS} make a new crater.",
    ),
    "Temporal mesh": (
        f"More than {universe.PORTAL_RADS:,} rads, as at a crater's centre, throw you into the alternate universe, "
        "blind and ill.",
        "Smelt gold armour in a furnace to get temporal mesh. A full set, worn, spares you the illness.",
        f"In a full set, right-click with a clock to cross either way. That takes {universe.TRIP_PERCENT}% of its "
        "durability. Radiation repairs mesh that you carry and do not wear.",
    ),
}


@game.command
def guide(player: Player) -> None:
    """Explains radio, towers, radiation, the G.E.C.K., bombs and mesh."""
    if not is_at_home(player):
        refuse("Leave the game that you are in first.")
        return
    dialog = Dialog("Survivor's guide")
    for number, title in enumerate(PAGES):
        dialog.button(title, show_page, number)
    dialog.show(player)


def show_page(player: Player, wanted: int) -> None:
    for number, (title, paragraphs) in enumerate(PAGES.items()):
        if number == wanted:
            dialog = Dialog(title)
            for paragraph in paragraphs:
                dialog.text(paragraph)
            dialog.button("Back", guide)
            dialog.show(player)
