# Two dummies play a round on a plot. It needs a world without arenas, and leaves none behind.
# @timeout 2400
assert not score #arena1.exists zombie_hunt.state matches 1
# Ward forgets a chunk that unloads, so the plot is kept loaded.
forceload add 8192 8832 8255 8895
function zombie_hunt:create_plot {name: "Smoke"}
function zombie_hunt:set/countdown {arena: 1, value: 1}
function zombie_hunt:set/grace {arena: 1, value: 6}
dummy SmokeAnn spawn
dummy SmokeBob spawn
await score #arena1._map.job zombie_hunt.state matches 0
await delay 5t
function zombie_hunt:reset_score {player: "SmokeAnn"}
function zombie_hunt:reset_score {player: "SmokeBob"}
tag SmokeAnn add smoke
tag SmokeBob add smoke
clear @a[tag=smoke]
give @a[tag=smoke] minecraft:diamond 3

# Joining puts their things away.
execute as @a[tag=smoke] run trigger zombie_hunt.join set 1
await score SmokeBob zombie_hunt.mgc.Member.arena matches 1
assert not items entity @a[tag=smoke] container.* minecraft:diamond

# At the outbreak, one of them is in costume.
await score #arena1.playing zombie_hunt.state matches 1
execute as SmokeBob at @s run tp @s ~5 ~ ~
await items entity @a[tag=smoke] armor.head minecraft:zombie_head
assert entity @a[tag=smoke,scores={zombie_hunt.Hunter.zombie=0}]

# A touch takes 45% and ends the round.
tp SmokeBob SmokeAnn
await score #arena1.playing zombie_hunt.state matches 0
assert entity @a[tag=smoke,scores={zombie_hunt.Hunter.points=550}]
assert entity @a[tag=smoke,scores={zombie_hunt.Hunter.points=1450}]

# They are back as they came.
await items entity SmokeAnn container.* minecraft:diamond[count=3]
await items entity SmokeBob container.* minecraft:diamond[count=3]
assert not items entity @a[tag=smoke] armor.* *
assert entity @a[name=SmokeAnn] inside

dummy SmokeAnn leave
dummy SmokeBob leave
await score #arena1._map.job zombie_hunt.state matches 0
function zombie_hunt:delete {arena: 1}
await score #arena1._map.job zombie_hunt.state matches 0
assert score #arena1.exists zombie_hunt.state matches 0
forceload remove 8192 8832 8255 8895
