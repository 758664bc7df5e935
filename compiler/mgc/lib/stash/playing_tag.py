"""The tag that keeps a player in one game at a time, across all packs, and that a pack which has gone cannot hold."""

from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, Stored, change, current_game, namespace, query, selects, shared
from mgc.minecraft.releases.names import RESTRAINTS

__library__ = "inline"

_PLAYING = "mgc.playing"
_VOUCHED = "mgc.vouched"
"""Their game answers the roll call, which packs of the first release do not."""
_STRANDED = "mgc.stranded"
"""A pack that has gone still has their things. It may be put back."""
_ON_OWN_TEAM = "mgc.own_team"
"""They are still on a team of the server's, which no game could put them back in."""
_RESTRAINTS = [
    {"attribute": f"minecraft:{attribute}", "ending": f":{name}", "start": -len(name) - 1}
    for name, attributes in RESTRAINTS.items()
    for attribute in attributes
]
_TO_LIFT = SCRATCH.at("restraints")
_ROLL_CALL = "mgc:roll_call"
_HOLDERS = Stored("holders", "mgc:guests")
_PACKS, _LEFT = Stored("packs", "mgc:registry"), SCRATCH.at("packs")


def answer(game: Game) -> None:
    holds_them = "execute if entity @s[tag=<ns>.away] if data storage <ns>:mgc objectives"
    name = raw_function("roll_call", f"{holds_them} run data modify storage mgc:guests holders.<ns> set value true")
    current_game().add_json("tags/function", _ROLL_CALL, {"values": [name]})


def is_playing(player: Player) -> bool:
    return selects(player, f"tag={_PLAYING}")


def sign_in(player: Player) -> None:
    for tag in (f"{namespace()}.away", _PLAYING, _VOUCHED):
        change(t"tag {player} add {tag}")
    if selects(player, f"tag={_STRANDED}"):
        change(t"tag {player} add {namespace()}.on_top")


def keep_on_own_team(player: Player) -> None:
    for tag in (f"{namespace()}.own_team", _ON_OWN_TEAM):
        change(t"tag {player} add {tag}")


def is_on_own_team(player: Player) -> bool:
    return selects(player, f"tag={namespace()}.own_team")


def sign_out(player: Player) -> None:
    if not selects(player, f"tag={namespace()}.on_top"):
        change(t"tag {player} remove {_STRANDED}")
    ns = namespace()
    for tag in (f"{ns}.away", f"{ns}.on_top", f"{ns}.own_team", _PLAYING, _VOUCHED, _ON_OWN_TEAM):
        change(t"tag {player} remove {tag}")


def has_gone_on(player: Player) -> bool:
    """Whether a guest joined another game while this pack was away, and is still in it."""
    return selects(player, f"tag={_STRANDED}", f"tag=!{namespace()}.on_top") and _count_holders(player) > 1


@shared
def free_if_stranded(player: Player) -> None:
    if is_playing(player) and _count_holders(player) == 0 and not _is_with_an_older_pack(player):
        change(t"tag {player} remove {_PLAYING}")
        change(t"tag {player} remove {_VOUCHED}")
        change(t"tag {player} add {_STRANDED}")
        # It is that game's, and no other would take them on it.
        change(t"team leave @s[tag=!{_ON_OWN_TEAM}]", context=t"as {player}")
        _TO_LIFT.assign(_RESTRAINTS)
        while _TO_LIFT.at("[0]").exists():
            _lift(player, _TO_LIFT.at("[0]"))
            _TO_LIFT.at("[0]").remove()


def _lift(player: Player, restraint: Stored) -> None:
    """Removes a modifier such as that of `set_frozen`, whatever the namespace of the game that put it there."""
    attribute, modifier, ending = restraint.at("attribute"), _LEFT.at("[0].id"), SCRATCH.at("ending")
    _LEFT.assign([])
    change(
        t'data modify {_LEFT} set from entity {player} attributes[{{id:"{attribute:paste}"}}].modifiers',
        costly="only data lists an attribute's modifiers",
    )
    while modifier.exists():
        ending.assign("")
        change(t"data modify {ending} set string {modifier} {restraint.at('start'):paste}")
        if query(t'execute if data {SCRATCH}{{ending:"{restraint.at("ending"):paste}"}}'):
            change(t"attribute {player} {attribute:paste} modifier remove {modifier:paste}")
        _LEFT.at("[0]").remove()


@shared
def _count_holders(player: Player) -> int:
    change(t"function #{_ROLL_CALL:raw}", context=t"as {player}")
    count = len(_HOLDERS)
    _HOLDERS.remove()
    return count


def _is_with_an_older_pack(player: Player) -> bool:
    _LEFT.assign([])
    if not selects(player, f"tag={_VOUCHED}"):
        _LEFT.assign(_PACKS)
    while _LEFT.at("[0]").exists():
        if query(t"execute if entity @s[tag={_LEFT.at('[0].id'):paste}.away]", context=t"as {player}"):
            return True
        _LEFT.at("[0]").remove()
    return False
