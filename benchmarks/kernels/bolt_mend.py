"""A beet plugin. bolt-expressions cannot parse a command of its own that ends in `..`, unless a line break follows."""

from typing import Any

from bolt_expressions.ast_converter import AstConverter


def beet_default(_context: object) -> None:
    add_result = AstConverter.add_result

    def with_line_break(self: Any, command: str, *others: Any, **named: Any) -> Any:
        return add_result(self, command + "\n" * command.endswith(".."), *others, **named)

    AstConverter.add_result = with_line_break
