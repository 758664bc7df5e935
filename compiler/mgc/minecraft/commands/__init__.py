"""The syntax of commands and function files."""
