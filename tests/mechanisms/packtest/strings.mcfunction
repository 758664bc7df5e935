# Strings keep quotes, backslashes and emoji through macros, and a filled head gives a player's name.
# @skyaccess
# @timeout 200
dummy Strings spawn
await delay 10t
execute as Strings run function mechanisms:echo {text: "añ😀b"}
assert chat "Strings: 10 AÑ😀B .Q. .[|]ñ😀[|]6" Strings
