# A health giver, and then a pig that falls on a dummy until it has no hearts. A dummy has no client to report a fall.
# @timeout 400
# @skyaccess true
fill ~ ~ ~ ~2 ~ ~2 minecraft:stone
dummy SmokeAnn spawn
tp SmokeAnn ~1 ~1 ~1
await delay 5t

execute store result score #refused stomp.local as SmokeAnn run function stomp:giver/place {hearts: 1000}
assert score #refused stomp.local matches 0
execute as SmokeAnn run function stomp:giver/place {hearts: 2}
await score SmokeAnn stomp.mgc.Stomper._hearts matches 2
assert entity @e[type=minecraft:text_display,tag=stomp.HeartCount]
execute as SmokeAnn run function stomp:giver/remove
await not entity @e[type=minecraft:text_display,distance=..8]

# The first landing takes a heart, and bounces the pig.
execute at SmokeAnn run summon minecraft:pig ~ ~3 ~ {Tags: ["smoke"], attributes: [{id: "minecraft:movement_speed", base: 0}]}
execute as @e[type=minecraft:pig,tag=smoke] run function stomp:hearts/set {hearts: -1}
await score SmokeAnn stomp.mgc.Stomper._hearts matches 1
assert entity @e[type=minecraft:player,name=SmokeAnn]
execute at SmokeAnn run assert not entity @e[type=minecraft:pig,tag=smoke,distance=..1.5]

# Its bounces on that head take none, and a new fall takes the last.
await delay 40t
assert score SmokeAnn stomp.mgc.Stomper._hearts matches 1
tp @e[type=minecraft:pig,tag=smoke] ~ ~1 ~
await delay 30t
execute at SmokeAnn run tp @e[type=minecraft:pig,tag=smoke] ~ ~3 ~
await not entity @e[type=minecraft:player,name=SmokeAnn]
assert score SmokeAnn stomp.mgc.Stomper._hearts matches 0

kill @e[type=minecraft:pig,tag=smoke]
dummy SmokeAnn leave
