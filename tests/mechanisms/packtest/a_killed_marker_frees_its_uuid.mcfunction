# A marker's UUID can be used again in the tick in which it is killed, and not before.
assert run summon minecraft:marker ~ ~ ~ {UUID: [I; 7, 7, 7, 7]}
assert not run summon minecraft:marker ~ ~ ~ {UUID: [I; 7, 7, 7, 7]}
kill 00000007-0000-0007-0000-000700000007
assert run summon minecraft:marker ~ ~ ~ {UUID: [I; 7, 7, 7, 7], Tags: ["mechanisms.second"]}
assert run execute as 00000007-0000-0007-0000-000700000007 if entity @s[tag=mechanisms.second]
