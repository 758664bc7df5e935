# Hunger takes food away within seconds, and a level of Saturation gives back one point.
# @skyaccess
# @dummy
# @timeout 600
effect give @s minecraft:hunger 20 255
await data entity @s {foodLevel: 14}
effect clear @s minecraft:hunger
effect give @s minecraft:saturation 1 1
await delay 3t
assert result 15..16 run data get entity @s foodLevel
