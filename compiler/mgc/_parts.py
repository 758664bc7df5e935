"""The pieces of the language that only the kit may use. They can change in any release."""

from mgc.lang import motion
from mgc.lang.areas import Area
from mgc.lang.attacks import was_attacked
from mgc.lang.boxes import Box, box_between
from mgc.lang.captions import Captions
from mgc.lang.cloakroom import Cloakroom
from mgc.lang.config_text import show_settings
from mgc.lang.copies import Copies, SharedByCopies
from mgc.lang.creatures import Creature, creatures, executor
from mgc.lang.declarations import Mistake, build_time, current, one_of, shared
from mgc.lang.enclosures import Enclosure, Posts
from mgc.lang.handover import hand_over
from mgc.lang.headcounts import Headcounts, Scores
from mgc.lang.inside_border import BorderProbe, here
from mgc.lang.leases import Lease
from mgc.lang.litter import Litter, remove_dropped
from mgc.lang.phantoms import remove_phantoms_over
from mgc.lang.players import answer
from mgc.lang.primitives import call_action, copy_number, id_of, isolate
from mgc.lang.reports import report
from mgc.lang.routines import Routine
from mgc.lang.sites import Use, survey
from mgc.lang.source_lines import is_library, is_named, is_spelled, line_of
from mgc.lang.state import Setting, game_settings, settings_of
from mgc.lang.stowage import Stowage
from mgc.lang.time import OnWaking, game_time
from mgc.lang.tosses import send_tossed
from mgc.lang.undo import Undoable
from mgc.lang.winding_down import is_uninstalling

__all__ = [
    "Area",
    "BorderProbe",
    "Box",
    "Captions",
    "Cloakroom",
    "Copies",
    "Creature",
    "Enclosure",
    "Headcounts",
    "Lease",
    "Litter",
    "Mistake",
    "OnWaking",
    "Posts",
    "Routine",
    "Scores",
    "Setting",
    "SharedByCopies",
    "Stowage",
    "Undoable",
    "Use",
    "answer",
    "box_between",
    "build_time",
    "call_action",
    "copy_number",
    "creatures",
    "current",
    "executor",
    "game_settings",
    "game_time",
    "hand_over",
    "here",
    "id_of",
    "is_library",
    "is_named",
    "is_spelled",
    "is_uninstalling",
    "isolate",
    "line_of",
    "motion",
    "one_of",
    "remove_dropped",
    "remove_phantoms_over",
    "report",
    "send_tossed",
    "settings_of",
    "shared",
    "show_settings",
    "survey",
    "was_attacked",
]
