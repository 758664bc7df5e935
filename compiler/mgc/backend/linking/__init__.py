"""Turns the compiled files into the pack's: fewer of them, and with one copy of the code that instances share."""

from collections.abc import Iterator

from mgc.backend.lines import Output
from mgc.backend.linking.instances import Instantiation
from mgc.backend.linking.merging import merge_equal_parts
from mgc.backend.linking.splicing import splice_parts
from mgc.ir.expressions import Family


def link(output: Output, families: list[Family], *, optimised: bool) -> Iterator[tuple[str, str]]:
    """Each function's name and text."""
    if optimised:
        splice_parts(output)
        merge_equal_parts(output.files)
    return Instantiation(output, families).written()
