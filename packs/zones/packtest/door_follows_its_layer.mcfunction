#> A maximum door opens for a player in its zone, and comes back once they spectate
# @dummy
# @skyaccess
# @timeout 100
# An open door is kept in this chunk, which Ward would forget if it unloaded.
forceload add -1000000 -1000000
setblock ~ ~3 ~ minecraft:gold_block
await delay 5t

# The functions take the world's coordinates, and a test does not know where it stands.
execute store result storage zones:test box.x1 int 1 store result storage zones:test box.x2 int 1 run data get entity @s Pos[0]
execute store result storage zones:test box.y1 int 1 store result storage zones:test box.y2 int 1 run data get entity @s Pos[1]
execute store result storage zones:test box.z1 int 1 store result storage zones:test box.z2 int 1 run data get entity @s Pos[2]
function zones:zone/select with storage zones:test box
execute store result storage zones:test zone.id int 1 run function zones:zone/add {kind: "maximum", layer: 999}
await score maximum.999 zones.count matches 1

scoreboard objectives add zones.test dummy
execute store result score #y zones.test run data get storage zones:test box.y1
execute store result storage zones:test box.y1 int 1 store result storage zones:test box.y2 int 1 run scoreboard players add #y zones.test 3
scoreboard objectives remove zones.test
function zones:zone/select with storage zones:test box
execute store result storage zones:test door.id int 1 run function zones:door/add {kind: "maximum", layer: 999, number: 1}
await block ~ ~3 ~ minecraft:air

gamemode spectator @s
await block ~ ~3 ~ minecraft:gold_block

function zones:door/delete with storage zones:test door
function zones:zone/delete with storage zones:test zone
setblock ~ ~3 ~ minecraft:air
forceload remove -1000000 -1000000
