"""Tells whether an op has asked to uninstall, while the game still has something to clear up or to give back."""

from mgc.lang.declarations import namespace
from mgc.lang.primitives import query

__library__ = "inline"

TRIES = "mgc.uninstalling"
"""The saved score that counts the tries."""
RETRYING = "mgc.is_retrying"
"""The scratch score that is 1 during each try that nobody has asked for."""


def is_uninstalling() -> bool:
    return query(t"execute if score #{TRIES:raw} {namespace()}.state matches 1..") > 0
