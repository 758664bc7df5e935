"""Builds Bookshelf's modules with their tests into a folder. conformance.py runs it where the library is installed."""

import sys
from pathlib import Path
from unittest.mock import patch

from bookshelf.definitions import MODULES
from bookshelf.services.builder import ModuleBuilder

# These generate their files from data that they download.
UNBUILDABLE = ("bs.block", "bs.environment", "bs.hitbox", "bs.move", "bs.raycast", "bs.view")
FORMATS_OF_26_2 = {"data": 107, "assets": 88}


def main(output: Path) -> None:
    settings = {"build": {"output": output, "link": False}}
    with (
        patch("socket.getaddrinfo", side_effect=OSError("this build uses no network")),
        patch("bookshelf.plugins.update_mcmeta.get_supported_formats", return_value=FORMATS_OF_26_2),
    ):
        for module in sorted(name for name in MODULES if name not in UNBUILDABLE):
            ModuleBuilder(require=["bookshelf.plugins.build_pack"], meta=settings).build([module])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
