"""Compiles one function's statements and expressions to commands."""
