# Compiled floats, lists and dicts give what CPython gives.
assert result 5189 run function mechanisms:geometry {a: 12, b: 45}
assert result 2923 run function mechanisms:ranking {a: 7, b: 9, c: 2}
