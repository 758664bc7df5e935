"""Builds games as their owner asks, and writes or installs the packs."""
