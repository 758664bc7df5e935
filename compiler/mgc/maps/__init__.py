"""Maps as data: reading them from files and worlds, and writing them as structures.

It knows only `minecraft` and `base`. Import from its modules, since only `model` is cheap enough for every build.
"""
