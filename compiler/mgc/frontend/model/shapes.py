"""The shape of a call: which arguments are passed in the game, and which are fixed at build time."""

from mgc.base.immutable import by_value
from mgc.frontend.model.item_types import Form
from mgc.frontend.model.values import Static


@by_value
class Passed:
    """A parameter that arrives in scores and stored strings, or as the executor."""

    kind: Form
    is_bound: bool = False


type Shape = dict[str, Passed | Static]
