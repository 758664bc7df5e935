# Leaving spectator mode runs an enchantment's `apply_impulse`.
# @dummy
# @skyaccess
# @timeout 200
await delay 10t
assert entity @s[distance=..1.5]
function mechanisms:launch
await entity @s[distance=3..,gamemode=survival]
