# Health is cut to its maximum as soon as any effect is removed, which is how it is set without a hit.
# @skyaccess
# @dummy
# @timeout 200
await delay 10t
function mechanisms:set_health {health: 7}
await data entity @s {Health: 7.0f}
await result 20 run attribute @s minecraft:max_health get
assert data entity @s {HurtTime: 0s}
