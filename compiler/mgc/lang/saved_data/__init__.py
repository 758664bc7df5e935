"""Keeps saved fields right across logouts, changes of name and new builds."""
