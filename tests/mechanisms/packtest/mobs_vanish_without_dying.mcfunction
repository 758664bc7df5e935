# A mob that is given no health and the last tick of its death goes with no drops, and a slime of size 0 does not split.
# @skyaccess
summon minecraft:cow ~0.5 ~10 ~0.5 {NoAI: true, Tags: ["mechanisms.vanishing"]}
summon minecraft:slime ~0.5 ~10 ~0.5 {NoAI: true, Size: 3, Tags: ["mechanisms.vanishing"]}
assert result 2 run execute if entity @e[tag=mechanisms.vanishing]
data merge entity @n[type=minecraft:slime,tag=mechanisms.vanishing] {Size: 0}
execute as @e[tag=mechanisms.vanishing] run data merge entity @s {Health: 0f, DeathTime: 19s}
await delay 3t
execute positioned ~0.5 ~10 ~0.5 run assert not entity @e[distance=..3]
