"""Tells when a local that holds one of several strings is better off with one string in storage.

Whatever uses a choice is compiled once for each option, and `text += "!"` makes up new options without end.
"""

import ast
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from mgc.frontend.model.flow import Spread, Variable
from mgc.frontend.model.values import Choice, InStorage, Static, Value, is_formatted
from mgc.frontend.source.sources import Definition, per_node

if TYPE_CHECKING:
    from mgc.frontend.model.builder import Builder

_MOST_UNBUILT = 4
_LEAST_GROWN = 3
_MOST_COMPARED = 200


@per_node
def _extended_names(function: Definition) -> frozenset[str]:
    """The locals that are given a value that is made from their own."""
    found = set()
    for node in ast.walk(function):
        match node:
            case ast.AugAssign(ast.Name(name)):
                found.add(name)
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                if any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(value)):
                    found.add(name)
    return frozenset(found)


def is_growing(variable: Variable, held: Mapping[int, Value]) -> bool:
    options, origin = held.values(), variable.origin
    if len(options) <= _MOST_UNBUILT or type(origin) is not tuple or variable.name not in _extended_names(origin[0]):
        return False
    if any(map(is_formatted, options)):
        return True
    # A few endings on each of many ids are no growth. That takes several rounds, and far more results than starts.
    earlier = sorted(_words_among(variable.alternatives[:_MOST_COMPARED]) - {""}, key=len)
    rounds = [sum(shorter in word for shorter in earlier[:position]) for position, word in enumerate(earlier)]
    return max(rounds, default=0) >= _LEAST_GROWN and len(options) > _MOST_UNBUILT * rounds.count(0)


def is_repeating(text: Value, addition: Value) -> bool:
    """Whether the options of a choice have come from adding this before, as happens to an object's attribute."""
    words, ends = _words_of(text), _words_of(addition)
    return sum(word + end in words for word in words for end in ends if word and end) >= _LEAST_GROWN


def _words_of(text: Value) -> set[str]:
    return _words_among(text.options.values() if type(text) is Choice else (text,))


def _words_among(options: Iterable[Value]) -> set[str]:
    return {option.value for option in options if type(option) is Static and type(option.value) is str}


def gathered(b: Builder, variable: Variable, options: Mapping[int, Value]) -> dict[int, Value]:
    """For a local that stores its constant strings too: the one string that stands for several options."""
    texts = [
        index
        for index, option in options.items()
        if index == variable.indices.get(Spread(str)) or (type(option) is Static and type(option.value) is str)
    ]
    return dict.fromkeys(texts, InStorage(b.copied(variable.registers[str][0]), str)) if len(texts) > 1 else {}
