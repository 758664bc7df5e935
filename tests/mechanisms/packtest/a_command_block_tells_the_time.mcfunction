# A command block that fails writes the server's time of day into its last output.
# @skyaccess
# @dummy
# @timeout 200
await result 0..1439 run function mechanisms:read_clock
