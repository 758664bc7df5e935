"""The lower-level pieces that the kit is built from, for authors who write kit parts of their own."""

from mgc.lang.areas import Area, Blueprint
from mgc.lang.cloakroom import Cloakroom
from mgc.lang.config_text import show_settings
from mgc.lang.copies import Copies
from mgc.lang.primitives import call_action, copy_number, id_of, seen_as
from mgc.lang.state import Setting, game_settings, settings_of
from mgc.lang.undo import Undoable

__all__ = [
    "Area",
    "Blueprint",
    "Cloakroom",
    "Copies",
    "Setting",
    "Undoable",
    "call_action",
    "copy_number",
    "game_settings",
    "id_of",
    "seen_as",
    "settings_of",
    "show_settings",
]
