"""Stomp hearts."""
