"""Floats as IEEE 754 doubles, worked out in 32-bit scores.

Every module is ordinary Python over ints, so mgc compiles it and CPython runs it. A float is passed as two ints and
returned as a pair, which `form` describes. No value leaves 32 bits, except on its way into `bits.low_bits`.

`addition`, `multiplication`, `division`, `remainders`, `roots.sqrt`, `building`, `rounding` and `digits` give what
CPython gives, bit for bit. `roots.hypot`, `exponentials`, `powers` and `trigonometry` are within 1e-7 of it.
"""
