"""Number providers. From 26.3 they are typed, and fail on overflow; before, every one was a float."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import TYPE_CHECKING

from mgc.minecraft import nbt
from mgc.minecraft.nbt import float32, paths
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import V26_3
from mgc.sim.engine.resources import Json
from mgc.sim.errors import NotModelled
from mgc.sim.state.geometry import sine

if TYPE_CHECKING:
    from mgc.sim.data.predicates import Context

type Reader = Callable[[Json, Context], float]

_AGGREGATES: dict[str, Callable[[float, float], float]] = {
    "add": operator.add,
    "mul": operator.mul,
    "min": min,
    "max": max,
}
_FLOAT_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sqrt": lambda x: math.sqrt(x) if x >= 0 else math.nan,
    "sin": sine,
    "cos": lambda x: sine(x, 1),
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda x: math.floor(x + 0.5),
    "truncate": math.trunc,
}


def kind_of(provider: Json) -> str:
    return qualified(provider.get("type", "uniform")).removeprefix("minecraft:")


def whole(provider: Json, context: Context) -> int:
    if context.world.version < V26_3:
        if isinstance(provider, dict) and kind_of(provider) == "uniform":
            low, high = whole(provider["min"], context), whole(provider["max"], context)
            return context.world.random.randint(low, max(low, high))
        return nbt.floored(decimal(provider, context) + 0.5)
    provider = context.world.resources.inline_or_named("context_int_provider", provider)
    value = int(_whole(provider, context) if isinstance(provider, dict) else provider)
    if nbt.wrapped(value) != value:
        raise OverflowError("integer overflow")
    return value


def decimal(provider: Json, context: Context) -> float:
    if context.world.version >= V26_3:
        provider = context.world.resources.inline_or_named("context_float_provider", provider)
    if isinstance(provider, dict):
        provider = (_decimal if context.world.version >= V26_3 else _legacy)(provider, context)
    value = float32(provider)
    if not math.isfinite(value):
        raise ArithmeticError("the value is not finite")
    return value


def _whole(node: Json, context: Context) -> float:
    kind, random = kind_of(node), context.world.random
    if "left" in node:
        left, right = whole(node["left"], context), whole(node["right"], context)
        if kind in ("div", "mod"):
            quotient = abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
            return quotient if kind == "div" else left - quotient * right
        if kind in ("floor_div", "floor_mod"):
            return left // right if kind == "floor_div" else left % right
        return _shared(node | {"left": left, "right": right}, context, whole)
    match kind:
        case "score":
            return _score(node, context, whole)
        case "uniform":
            low, high = whole(node["min"], context), whole(node["max"], context)
            return random.randint(low, max(low, high))
        case "binomial":
            return _binomial(node, context)
        case "from_float":
            return math.trunc(decimal(node["input"], context))
        case "pow":
            base, exponent = whole(node["base"], context), whole(node["exponent"], context)
            if exponent < 0 or (exponent > 31 and abs(base) > 1):
                raise OverflowError("the power is not an int")
            return int(base**exponent)
    return _shared(node, context, whole)


def _decimal(node: Json, context: Context) -> float:
    match kind := kind_of(node):
        case "from_int":
            return whole(node["input"], context)
        case "div" | "mod":
            left, right = decimal(node["left"], context), decimal(node["right"], context)
            return math.nan if right == 0 else left / right if kind == "div" else math.fmod(left, right)
        case "pow":
            try:
                return math.pow(decimal(node["base"], context), decimal(node["exponent"], context))
            except ValueError:
                return math.nan
        case "length":
            return math.hypot(*(decimal(term, context) for term in node["inputs"]))
        case "uniform":
            return context.world.random.uniform(decimal(node["min"], context), decimal(node["max"], context))
        case _ if kind in _FLOAT_FUNCTIONS:
            return _FLOAT_FUNCTIONS[kind](decimal(node["input"], context))
    return _shared(node, context, decimal)


def _shared(node: Json, context: Context, read: Reader) -> float:
    match kind := kind_of(node):
        case "constant":
            return read(node["value"], context)
        case "enchantment_level":
            return at_level(node["amount"], context.enchantment_level)
        case "sub":
            return read(node["left"], context) - read(node["right"], context)
        case "abs" | "negate":
            return (abs if kind == "abs" else operator.neg)(read(node["input"], context))
        case "add" | "mul" | "min" | "max" | "avg" if isinstance(node["inputs"], list):
            terms = [read(term, context) for term in node["inputs"]]
            if kind == "avg":
                return sum(terms) / len(terms)
            return reduce(lambda left, right: read(_AGGREGATES[kind](left, right), context), terms)
        case "storage":
            return _stored(node, context, read)
        case "conditional":
            return read(node["on_true"] if context.satisfies(node["condition"]) else node.get("on_false", 0), context)
        case "number_dispatcher":
            chosen = (case["value"] for case in node["cases"] if context.satisfies(case["condition"]))
            return read(next(chosen, node.get("default", 0)), context)
        case "weighted_list":
            weights = [entry["weight"] for entry in node["distribution"]]
            return read(context.world.random.choices(node["distribution"], weights)[0]["data"], context)
    raise NotModelled(f"the number provider `{kind}`")


def _legacy(node: Json, context: Context) -> float:
    match kind := kind_of(node):
        case "constant":
            return float(node["value"])
        case "uniform":
            return context.world.random.uniform(decimal(node["min"], context), decimal(node["max"], context))
        case "binomial":
            return _binomial(node, context)
        case "score":
            return _score(node, context, decimal) * float(node.get("scale", 1))
        case "storage":
            return _stored(node, context, decimal)
        case "enchantment_level":
            return at_level(node["amount"], context.enchantment_level)
        case "sum":
            return sum(decimal(term, context) for term in node["summands"])
    raise NotModelled(f"the number provider `{kind}`")


def at_level(value: Json, level: int) -> float:
    """A value that depends on an enchantment's level."""
    if not isinstance(value, dict):
        return float(value)
    match kind_of(value):
        case "linear":
            return float(value["base"] + value["per_level_above_first"] * (level - 1))
        case "levels_squared":
            return float(level**2 + value["added"])
        case "clamped":
            return float(min(max(at_level(value["value"], level), value["min"]), value["max"]))
        case "fraction":
            denominator = at_level(value["denominator"], level)
            return at_level(value["numerator"], level) / denominator if denominator else 0
        case "exponent":
            return math.pow(at_level(value["base"], level), at_level(value["power"], level))
    return at_level(value["values"][level - 1] if level <= len(value["values"]) else value["fallback"], level)


def _binomial(node: Json, context: Context) -> int:
    chance = min(max(decimal(node["p"], context), 0), 1)
    return context.world.random.binomialvariate(max(whole(node["n"], context), 0), chance)


def _score(node: Json, context: Context, read: Reader) -> float:
    target = node["target"]
    if isinstance(target, dict) and "name" in target:
        holder = target["name"]
    else:
        entity = context.entities.get(target["target"] if isinstance(target, dict) else target)
        holder = entity and entity.holder
    objective = context.world.scoreboard.objectives.get(node["score"])
    return (
        objective.scores[holder] if objective and holder in objective.scores else read(node.get("fallback", 0), context)
    )


def _stored(node: Json, context: Context, read: Reader) -> float:
    match paths.parse(node["path"]).get(context.world.storage.get(qualified(node["storage"]), {})):
        case [int() | float() as number]:
            return nbt.floored(number) if read is whole else number
    return read(node.get("fallback", 0), context)
