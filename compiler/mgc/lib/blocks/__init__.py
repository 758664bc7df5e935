"""Blocks, and boxes of them."""
