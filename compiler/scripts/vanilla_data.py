"""Mojang's own data pack, as the vanilla-mcdoc package holds it."""

import importlib
import pkgutil
from collections.abc import Iterator
from typing import Any


def vanilla(folder: str) -> Iterator[tuple[str, Any]]:
    """Each file in a folder, such as `tags/block`, by its path without the extension."""
    root = importlib.import_module(f"vanilla_mcdoc.vanilla.data.{folder.replace('/', '.')}")
    below = (importlib.import_module(info.name) for info in pkgutil.walk_packages(root.__path__, f"{root.__name__}."))
    for module in (root, *below):
        prefix = "".join(f"{part}/" for part in module.__name__.removeprefix(root.__name__).split(".") if part)
        for constant, model in vars(module).items():
            if constant.isupper() and hasattr(model, "model_dump"):
                data = model.model_dump(mode="json", exclude_none=True, by_alias=True, warnings=False)
                yield prefix + constant.lower().lstrip("_"), data
