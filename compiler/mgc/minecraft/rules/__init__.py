"""Judges one command or one file by the rules of a release. The checker, the simulator and the compiler share them."""
