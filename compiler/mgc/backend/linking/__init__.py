"""Turns the compiled files into the pack's: fewer of them, and with one copy of the code that instances share."""

from collections.abc import Iterator

from mgc.backend.lines import Output
from mgc.backend.linking.instances import Instantiation
from mgc.backend.linking.merging import merge_equal_parts
from mgc.backend.linking.splicing import splice_parts
from mgc.ir.expressions import InstanceSet


def link(output: Output, instance_sets: list[InstanceSet], *, optimised: bool) -> Iterator[tuple[str, str]]:
    """Each function's name and text."""
    if optimised:
        splice_parts(output)
        merge_equal_parts(output.files)
    return Instantiation(output, instance_sets).written()
