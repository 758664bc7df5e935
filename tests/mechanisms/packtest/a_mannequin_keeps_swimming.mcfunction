# A mannequin stays in the pose of a corpse.
summon minecraft:mannequin ~0.5 ~ ~0.5 {pose: "swimming", immovable: true, Tags: ["mechanisms.corpse"]}
await delay 20t
assert data entity @n[tag=mechanisms.corpse] {pose: "swimming"}
