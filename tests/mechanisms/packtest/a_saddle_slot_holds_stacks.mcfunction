# A player's saddle slot takes any item that is equippable there, and any item holds more stacks than a bundle could.
# @skyaccess
# @dummy
item replace entity @s saddle with minecraft:knowledge_book[equippable={slot: "saddle"},bundle_contents=[{id: "minecraft:diamond", count: 64}, {id: "minecraft:iron_sword"}, {id: "minecraft:shulker_box"}]]
await delay 5t
assert data entity @s equipment.saddle.components."minecraft:bundle_contents"[{id: "minecraft:diamond", count: 64}]
assert data entity @s equipment.saddle.components."minecraft:bundle_contents"[2]
