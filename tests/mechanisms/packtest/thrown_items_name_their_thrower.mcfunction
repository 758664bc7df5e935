# A thrown item has its thrower as its origin and cannot be picked up for 40 ticks. The emptied slot is reported.
# @skyaccess
# @dummy
item replace entity @s weapon.mainhand with minecraft:nautilus_shell
await delay 2t
advancement revoke @s only mechanisms:changed
dummy @s drop
assert entity @e[type=minecraft:item,distance=..3,nbt={PickupDelay: 40s}]
assert run execute as @n[type=minecraft:item,distance=..3] on origin if entity @s[type=minecraft:player]
await entity @s[advancements={mechanisms:changed=true}]
