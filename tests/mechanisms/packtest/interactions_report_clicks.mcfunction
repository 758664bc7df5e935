# Either click on an interaction entity fires a trigger, and the entity remembers who it was.
# @skyaccess
# @dummy
summon minecraft:interaction ~0.5 ~ ~0.5 {Tags: ["mechanisms.clicked"]}
assert entity @s[advancements={mechanisms:left=false,mechanisms:right=false}]
dummy @s attack @n[tag=mechanisms.clicked]
assert entity @s[advancements={mechanisms:left=true,mechanisms:right=false}]
dummy @s use entity @n[tag=mechanisms.clicked]
assert entity @s[advancements={mechanisms:right=true}]
assert run execute as @n[tag=mechanisms.clicked] on attacker if entity @s[type=minecraft:player]
assert run execute as @n[tag=mechanisms.clicked] on target if entity @s[type=minecraft:player]
