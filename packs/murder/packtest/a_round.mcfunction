# Three dummies play a round on a plot. It needs a world without arenas, and leaves none behind.
# @timeout 2400
assert not score #arena1.exists murder.state matches 1
# Ward forgets a chunk that unloads, so the plot is kept loaded.
forceload add 8192 8832 8255 8895
function murder:create_plot {name: "Smoke"}
function murder:set/countdown {arena: 1, value: 1}
dummy SmokeAnn spawn
dummy SmokeBob spawn
dummy SmokeCid spawn
await score #arena1._map.job murder.state matches 0
await delay 5t
tag SmokeAnn add smoke
tag SmokeBob add smoke
tag SmokeCid add smoke
clear @a[tag=smoke]
give @a[tag=smoke] minecraft:diamond 3

# Everyone is in costume, under a name, and two have a weapon.
execute as @a[tag=smoke] run trigger murder.join set 1
await items entity @a[tag=smoke,scores={murder.Suspect.guilty=1}] hotbar.* minecraft:stick[item_model="minecraft:iron_sword"]
assert items entity @a[tag=smoke,scores={murder.Suspect.has_gun=1}] hotbar.* minecraft:stick
assert items entity SmokeAnn armor.head minecraft:player_head
assert entity @e[type=minecraft:text_display,tag=murder.NameTag]
await score #arena1.smokes_at murder.state matches 1..

# A stab leaves a corpse, and no spectator.
tag @a[tag=smoke,scores={murder.Suspect.guilty=1}] add smoke.killer
tag @a[tag=smoke,scores={murder.Suspect.has_gun=1}] add smoke.victim
item replace entity @a[tag=smoke.killer] weapon.mainhand from entity @a[tag=smoke.killer,limit=1] hotbar.1
item replace entity @a[tag=smoke.killer] hotbar.1 with minecraft:air
execute at @a[tag=smoke.killer] run tp @a[tag=smoke.victim] ~ ~ ~
damage @a[tag=smoke.victim,limit=1] 1 minecraft:player_attack by @a[tag=smoke.killer,limit=1]
await entity @e[type=minecraft:mannequin,tag=murder.CorpseBody]
assert entity @a[tag=smoke.victim,gamemode=adventure,scores={murder.Suspect.living=0}]
assert not entity @a[tag=smoke.killer,scores={murder.Suspect.has_gun=1}]

# The murderer gives up, and everyone is back as they came.
execute as @a[tag=smoke.killer] run trigger murder.leave
await score #arena1.playing murder.state matches 0
await items entity SmokeAnn container.* minecraft:diamond[count=3]
await items entity SmokeBob container.* minecraft:diamond[count=3]
await items entity SmokeCid container.* minecraft:diamond[count=3]
assert not items entity @a[tag=smoke] armor.* *
assert not entity @e[type=minecraft:text_display,tag=murder.NameTag]

tag @a remove smoke.killer
tag @a remove smoke.victim
dummy SmokeAnn leave
dummy SmokeBob leave
dummy SmokeCid leave
await score #arena1._map.job murder.state matches 0
function murder:delete {arena: 1}
await score #arena1._map.job murder.state matches 0
assert score #arena1.exists murder.state matches 0
forceload remove 8192 8832 8255 8895
