"""Makes a resource pack from a game's `assets/` folder and its translations. Only a game with those loads the rest."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mgc.base.messages import Wording
    from mgc.project.resources.assets import Assets

FOLDER = "assets"


def assets_of(entry: Path, added: Mapping[str, Mapping[str, Wording]] | None = None) -> Assets | None:
    """`added` has the owner's translations, by language."""
    root = entry.with_name(FOLDER)
    if not (added or root.is_dir()):
        return None
    from mgc.project.resources.assets import read

    return read(root, added or {})
