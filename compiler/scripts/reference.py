"""Turns the line `::: mgc.kit` of a reference page into an mkdocstrings block for each public name of that module.

Left to itself, mkdocstrings would show members that are no promise, and miss those that come from private bases.
"""

import ast
import inspect
import json
import re
from collections.abc import Iterator

from docstrings import definition_of
from python_surface import LOW_LEVEL, MODULES, Public, everything

PAGES = {module: f"reference/{module.removeprefix('mgc.')}.md" for module in (*MODULES, LOW_LEVEL)}


def entries(module: str) -> dict[str, Public]:
    """Gives a page's names by their anchors. A constant's members are left to its class."""
    found: dict[str, Public] = {}
    owner = ""
    for public in (public for public in everything() if public.module == module):
        if not public.member:
            path = f"{public.value.__module__}.{public.value.__name__}" if public.name[0] == "<" else public.name
            owner = path if isinstance(public.value, type) else ""
            found[path] = public
        elif owner:
            found[f"{owner}.{public.member}"] = public
    return found


def expanded(page: str) -> str:
    modules = "|".join(map(re.escape, PAGES))
    return re.sub(rf"^::: ({modules})$", lambda line: "\n\n".join(_blocks(line[1])), page, flags=re.MULTILINE)


def _blocks(module: str) -> Iterator[str]:
    is_handed_out = False
    for path, public in entries(module).items():
        if public.name[0] == "<" and not is_handed_out:
            is_handed_out = True
            yield "## Other classes\n\nThe names above give you objects of the classes below, which you do not import."
        yield f"::: {path}\n    options: {json.dumps(_options(path, public))}"
        if base := public.details.partition(" is a ")[2]:
            yield f"It also has all that [`{base.rpartition('.')[2]}`][{base}] has."


def _options(path: str, public: Public) -> dict[str, object]:
    is_made = inspect.isclass(public.value) and not public.member and public.details.startswith("(")
    return {
        "heading": ".".join(path.split(".")[-2 if public.member else -1 :]),
        "toc_label": path.rpartition(".")[2],
        "heading_level": 3 if public.member else 2,
        "merge_init_into_class": is_made,
        "show_attribute_values": _has_a_telling_value(public),
        # The signature of a type of ids would list them all.
        "show_signature": public.value is not str,
        "separate_signature": public.value is not str,
    }


def _has_a_telling_value(public: Public) -> bool:
    """A default is worth showing, but not how a constructor works a value out, or what private names hold."""
    match definition_of(public).node:
        case ast.Assign([ast.Name()], value) | ast.AnnAssign(ast.Name(), _, ast.expr() as value):
            return public.value is not str and not re.search(r"\b_", ast.unparse(value))
        case _:
            return False
