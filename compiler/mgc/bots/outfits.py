"""What a bot is given to lose."""

from mgc.bots.bot import Bot
from mgc.bots.script import RoundScript, Script
from mgc.sim.state.items import ItemStack

SERVER_TEAM = "locals"
_MARK = "belongs_to"
_TRAVELLING_LIGHT = (
    ("inventory.0", "diamond", 3),
    ("inventory.13", "written_book[custom_name='\"Bob\\'s\" $(x) \\\\ é',", 1),
    ("inventory.26", "iron_pickaxe[damage=17,enchantments={efficiency:2},", 1),
)
_IN_USE = (
    ("hotbar.0", "cobblestone", 64),
    ("hotbar.8", "bundle[bundle_contents=[{id:'minecraft:emerald',count:2}],", 1),
    ("weapon.offhand", "torch", 9),
    ("armor.head", "carved_pumpkin", 1),
    ("armor.feet", "golden_boots[unbreakable={},", 1),  # Wear from a blow outside a game would look like its doing.
    ("player.crafting.2", "stick", 5),
)
_IN_THE_ENDER_CHEST = (("enderchest.5", "netherite_ingot", 7), ("enderchest.26", "elytra[damage=5,", 1))
_FILLING = tuple((f"container.{slot}", "dirt", 64) for slot in range(36))
_BODIES = ((20, 20, 5), (20, 20, 5), (20, 18, 0), (13.5, 17, 2), (6, 11, 0), (15, 20, 9))
"""Health, food and saturation. Below 18 food, nobody heals."""


def owner_of(stack: ItemStack) -> str | None:
    owner: str | None = (stack.given("custom_data") or {}).get(_MARK)
    return owner


def _hand_out(script: Script, bot: Bot, stacks: list[tuple[str, str, int]]) -> None:
    for slot, item, count in stacks:
        marked = f"{item if '[' in item else item + '['}custom_data={{{_MARK}:{bot.name}}}]"
        script.server.run(f"item replace entity {bot.name} {slot} with {marked} {count}")


def equip(script: Script, bot: Bot, *, with_items: bool) -> None:
    """Gives what a death takes. A game with rounds has to cope with more."""
    random, has_rounds, name = script.random, isinstance(script, RoundScript), bot.name
    stacks = [stack for stack in (*_TRAVELLING_LIGHT, *(_IN_USE if has_rounds else ())) if script.chance(0.7)]
    stacks = [*_FILLING, *stacks] if has_rounds and script.chance(0.15) else stacks
    _hand_out(script, bot, stacks if with_items else [])
    commands = [f"experience set {name} {random.choice((0, 7, 31))} levels"]
    if script.chance(0.5):
        commands.append(f"effect give {name} night_vision {random.choice(('infinite', '9000'))} 1")
    if has_rounds:
        commands.append(f"gamemode {random.choice(('survival', 'survival', 'adventure', 'creative'))} {name}")
    for command in commands:
        script.server.run(command)
    if script.restores_players:
        player = bot.entity
        player.health, player.food, player.saturation = random.choice(_BODIES)
        if script.chance(0.25):
            script.server.run(f"effect give {name} absorption infinite 1")
            player.absorption = random.choice((8, 2.5))


def settle(script: Script, bot: Bot) -> None:
    """Gives what outlasts a death: a team, things in the ender chest, and a spawn point."""
    if not isinstance(script, RoundScript):
        return
    if script.chance(0.3):
        script.server.run(f"team join {SERVER_TEAM} {bot.name}")
    _hand_out(script, bot, [stack for stack in _IN_THE_ENDER_CHEST if script.chance(0.5)])
    x, y, z = bot.position.block
    x, z = x + 3 * int(bot.name.removeprefix("Bot")), z - 20
    if script.restores_players and script.chance(0.25):
        script.server.run(f"spawnpoint {bot.name} {x} {y} {z}")
    elif script.restores_players and script.chance(0.4):
        home = bot.position
        bot.move_to(x + 1.5, y, z)
        click_a_bed(bot, (x, y, z))
        bot.move_to(*home)


def click_a_bed(bot: Bot, head: tuple[int, int, int]) -> bool:
    """Puts a bed there first. Its foot is to the south."""
    x, y, z = head
    for part, south in (("head", 0), ("foot", 1)):
        bot._stage.run(f"execute at {bot.name} run setblock {x} {y} {z + south} red_bed[facing=north,part={part}]")
    return bot.use_block(x, y, z)
