# A mob that is hurt in a bed stands up lower inside the world border than outside it.
# @environment mechanisms:border
worldborder center 1000 1000
worldborder set 64
await delay 5t
await result 0..1 run function mechanisms:is_inside {x: 1010, z: 990}
assert result 1 run function mechanisms:is_inside {x: 1010, z: 990}
await result 0..1 run function mechanisms:is_inside {x: 1100, z: 990}
assert result 0 run function mechanisms:is_inside {x: 1100, z: 990}
