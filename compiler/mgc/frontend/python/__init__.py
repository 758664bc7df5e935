"""Python's expressions, statements and built-in functions."""
