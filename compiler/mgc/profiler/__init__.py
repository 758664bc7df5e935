"""Measures what a built game costs a server, while bots play it. It sees only the pack's files."""
