"""Modules import each other in one direction, so that any of them can be imported first."""

import grimp

# An expression holds calls, a call is compiled from its function's statements, and statements hold expressions.
SYNTAX = "mgc.frontend.python"


def packages_of(module):
    parts = module.split(".")
    return {".".join(parts[:length]) for length in range(1, len(parts) + 1)}


def test_the_only_cycle_is_among_the_modules_that_walk_the_syntax_tree():
    """Imports inside functions count, and so do the packages that Python runs on its way to a module."""
    graph = grimp.build_graph("mgc", exclude_type_checking_imports=True, cache_dir=None)
    for module in graph.modules:
        for imported in graph.find_modules_directly_imported_by(module):
            for package in packages_of(imported) - packages_of(module):
                graph.add_import(importer=module, imported=package)
    reached = {module: graph.find_upstream_modules(module) for module in graph.modules}
    in_a_cycle = {module for module in reached if any(module in reached[other] for other in reached[module])}
    assert {module.rpartition(".")[0] for module in in_a_cycle} == {SYNTAX}
    for module in in_a_cycle:
        for imported in graph.find_modules_directly_imported_by(module) & in_a_cycle:
            lines = [found["line_contents"] for found in graph.get_import_details(importer=module, imported=imported)]
            # A name taken from a module that is only half run would depend on which was imported first.
            assert all(line.startswith(f"from {SYNTAX} import") for line in lines), module
