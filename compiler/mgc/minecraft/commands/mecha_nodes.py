"""Converts mecha's syntax nodes into the plain values of `syntax`."""

from typing import Any

import mecha
from mecha.ast import AstSelectorAdvancements

from mgc.minecraft.commands.syntax import (
    BlockArgument,
    CommandError,
    Coordinate,
    ItemArgument,
    ItemPredicate,
    ItemTest,
    Named,
    Option,
    Particle,
    Range,
    Selector,
)
from mgc.minecraft.nbt import float32
from mgc.minecraft.releases.names import qualified

_TICKS = {"day": 24000, "second": 20, "tick": 1}
_TARGETS = ("minecraft:entity", "minecraft:score_holder", "minecraft:game_profile")


def plain(node: Any, parser: str, text: str) -> Any:
    start, end = node.location.pos, node.end_location.pos
    if parser in _TARGETS and not isinstance(node, mecha.AstSelector):
        return Named(text[start:end])
    if getattr(node, "data_tags", None) and not isinstance(node, mecha.AstBlock):
        hint = 'Since 1.20.5 items have components: `stick[custom_name="Wand"]`.'
        raise CommandError("an item cannot have NBT in `{…}`", start, end, hint, "outdated")
    return _value(node)


def _value(node: Any) -> Any:
    match node:
        case None:
            return None
        case mecha.AstResourceLocation():
            return qualified(node.get_value())
        case mecha.AstSelector():
            options = (Option(option.key.value, option.inverted, _value(option.value)) for option in node.arguments)
            return Selector(node.variable, tuple(options))
        case mecha.AstSelectorScores():
            return tuple((score.key.value, _value(score.value)) for score in node.scores)
        case AstSelectorAdvancements():
            return tuple((_value(entry.key), _value(entry.value)) for entry in node.advancements)
        case mecha.AstChildren():
            return {criterion.key.value: criterion.value.value for criterion in node}
        case mecha.AstRange():
            return Range(node.min, node.max)
        case mecha.AstTime():
            return int(float32(node.value * _TICKS[node.unit]) + 0.5) if node.value >= 0 else -1
        case mecha.AstCoordinate():
            return Coordinate(node.type, node.value)
        case mecha.AstVector2():
            return (_value(node.x), _value(node.y))
        case mecha.AstVector3():
            return (_value(node.x), _value(node.y), _value(node.z))
        case mecha.AstBlock():
            states = tuple((state.key.value, state.value.value) for state in node.block_states)
            return BlockArgument(_value(node.identifier), states, _value(node.data_tags))
        case mecha.AstItemStack():
            components = ((_value(part.key), _value(getattr(part, "value", None))) for part in node.arguments)
            return ItemArgument(_value(node.identifier), tuple(components))
        case mecha.AstItemPredicate():
            groups = (tuple(map(_item_test, group.alternatives)) for group in node.arguments)
            return ItemPredicate(_value(node.identifier), tuple(groups))
        case mecha.AstParticle():
            return Particle(_value(node.name), _value(node.parameters))
    return node.value


def _item_test(test: Any) -> ItemTest:
    key, value = _value(test.key), _value(test.value)
    if isinstance(test, mecha.AstItemPredicateTestPredicate):
        return ItemTest(test.inverted, key, "~", value)
    return ItemTest(test.inverted, key, "" if value is None else "=", value)
