# `using_item` reports a consumable that someone who is not hungry holds in use, and the last blow names its attacker.
# @skyaccess
# @timeout 300
dummy Killer spawn
dummy Victim spawn
await delay 10t
execute as Killer run function mechanisms:watch
await delay 5t
dummy Killer use
await score Killer mechanisms.Subject.uses matches 1..
damage Victim 100 minecraft:player_attack by Killer
await score Killer mechanisms.Subject.kills matches 1
