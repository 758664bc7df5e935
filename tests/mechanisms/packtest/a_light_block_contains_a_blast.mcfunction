# TNT that explodes inside a light block breaks nothing. Without the light block it does.
# @skyaccess
setblock ~ ~61 ~ minecraft:glass
setblock ~ ~60 ~ minecraft:light[level=0] strict
summon minecraft:tnt ~0.5 ~60.5 ~0.5 {fuse: 1s, NoGravity: true, Tags: ["mechanisms.blast"]}
await not entity @e[tag=mechanisms.blast]
assert block ~ ~61 ~ minecraft:glass
setblock ~ ~60 ~ minecraft:air
summon minecraft:tnt ~0.5 ~60.5 ~0.5 {fuse: 1s, NoGravity: true}
await block ~ ~61 ~ minecraft:air
