"""How the names of cells and columns are spelled in a world."""

import re
from functools import lru_cache


@lru_cache(maxsize=4096)
def word(name: str) -> str:
    """Fit for an objective, a holder or a tag. Different names stay different."""
    return re.sub(r"[^A-Za-z0-9_.\x01-]", lambda found: "+" if found[0] == "+" else f"+{ord(found[0]):x}+", name)
