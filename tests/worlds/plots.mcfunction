# game time 57
worldborder set 59999968
forceload add 8192 8704
forceload add 8192 8720
forceload add 8192 8736
forceload add 8192 8960
forceload add 8192 8976
forceload add 8192 8992
forceload add 8208 8704
forceload add 8208 8720
forceload add 8208 8736
forceload add 8208 8960
forceload add 8208 8976
forceload add 8208 8992
forceload add 8224 8704
forceload add 8224 8720
forceload add 8224 8736
forceload add 8224 8960
forceload add 8224 8976
forceload add 8224 8992
forceload add 8448 8704
forceload add 8448 8720
forceload add 8448 8736
forceload add 8464 8704
forceload add 8464 8720
forceload add 8464 8736
forceload add 8480 8704
forceload add 8480 8720
forceload add 8480 8736
forceload add 8704 8704
forceload add 8704 8720
forceload add 8704 8736
forceload add 8720 8704
forceload add 8720 8720
forceload add 8720 8736
forceload add 8736 8704
forceload add 8736 8720
forceload add 8736 8736
fill 8192 208 8704 8232 208 8744 minecraft:moss_block
fill 8448 208 8704 8459 208 8715 minecraft:dark_oak_planks
fill 8460 208 8704 8471 208 8715 minecraft:polished_andesite
fill 8472 208 8704 8484 208 8715 minecraft:spruce_planks
fill 8704 208 8704 8744 208 8744 minecraft:moss_block
fill 8448 208 8716 8459 208 8727 minecraft:spruce_planks
fill 8460 208 8716 8471 208 8727 minecraft:dark_oak_planks
fill 8472 208 8716 8484 208 8727 minecraft:polished_andesite
fill 8448 208 8728 8459 208 8740 minecraft:polished_andesite
fill 8460 208 8728 8471 208 8740 minecraft:spruce_planks
fill 8472 208 8728 8484 208 8740 minecraft:dark_oak_planks
fill 8192 208 8960 8203 208 8971 minecraft:dark_oak_planks
fill 8204 208 8960 8215 208 8971 minecraft:polished_andesite
fill 8216 208 8960 8228 208 8971 minecraft:spruce_planks
fill 8192 208 8972 8203 208 8983 minecraft:spruce_planks
fill 8204 208 8972 8215 208 8983 minecraft:dark_oak_planks
fill 8216 208 8972 8228 208 8983 minecraft:polished_andesite
fill 8192 208 8984 8203 208 8996 minecraft:polished_andesite
fill 8204 208 8984 8215 208 8996 minecraft:spruce_planks
fill 8216 208 8984 8228 208 8996 minecraft:dark_oak_planks
fill 8192 209 8704 8232 210 8704 minecraft:stone_bricks
fill 8448 209 8704 8484 212 8704 minecraft:bricks
fill 8704 209 8704 8744 210 8704 minecraft:stone_bricks
fill 8192 209 8705 8192 210 8743 minecraft:stone_bricks
fill 8232 209 8705 8232 210 8743 minecraft:stone_bricks
fill 8448 209 8705 8448 212 8715 minecraft:bricks
fill 8460 209 8705 8460 211 8708 minecraft:bricks
fill 8472 209 8705 8472 211 8708 minecraft:bricks
fill 8484 209 8705 8484 212 8715 minecraft:bricks
fill 8704 209 8705 8704 210 8743 minecraft:stone_bricks
fill 8744 209 8705 8744 210 8743 minecraft:stone_bricks
fill 8194 209 8706 8194 209 8706 minecraft:chest[type=single,facing=north,waterlogged=false]{Items:[{Slot:0b,count:5,id:"minecraft:diamond"}]}
fill 8450 209 8706 8450 209 8706 minecraft:chest[type=single,facing=north,waterlogged=false]{Items:[{Slot:0b,count:5,id:"minecraft:diamond"}]}
fill 8706 209 8706 8706 209 8706 minecraft:chest[type=single,facing=north,waterlogged=false]{Items:[{Slot:0b,count:5,id:"minecraft:diamond"}]}
fill 8451 209 8707 8452 212 8708 minecraft:bookshelf
fill 8463 209 8707 8464 212 8708 minecraft:bookshelf
fill 8475 209 8707 8476 212 8708 minecraft:bookshelf
fill 8199 209 8711 8203 211 8715 minecraft:mossy_cobblestone
fill 8221 209 8711 8225 211 8715 minecraft:mossy_cobblestone
fill 8711 209 8711 8715 211 8715 minecraft:mossy_cobblestone
fill 8733 209 8711 8737 211 8715 minecraft:mossy_cobblestone
fill 8460 209 8712 8460 211 8715 minecraft:bricks
fill 8472 209 8712 8472 211 8715 minecraft:bricks
fill 8208 209 8713 8216 210 8713 minecraft:oak_planks
fill 8720 209 8713 8728 210 8713 minecraft:oak_planks
fill 8448 209 8716 8452 211 8716 minecraft:bricks
fill 8456 209 8716 8464 211 8716 minecraft:bricks
fill 8468 209 8716 8476 211 8716 minecraft:bricks
fill 8480 209 8716 8484 211 8716 minecraft:bricks
fill 8448 209 8717 8448 212 8727 minecraft:bricks
fill 8460 209 8717 8460 211 8720 minecraft:bricks
fill 8472 209 8717 8472 211 8720 minecraft:bricks
fill 8484 209 8717 8484 212 8727 minecraft:bricks
fill 8451 209 8719 8452 212 8720 minecraft:bookshelf
fill 8463 209 8719 8464 212 8720 minecraft:bookshelf
fill 8475 209 8719 8476 212 8720 minecraft:bookshelf
fill 8201 209 8720 8201 210 8728 minecraft:oak_planks
fill 8223 209 8720 8223 210 8728 minecraft:oak_planks
fill 8713 209 8720 8713 210 8728 minecraft:oak_planks
fill 8735 209 8720 8735 210 8728 minecraft:oak_planks
fill 8460 209 8724 8460 211 8727 minecraft:bricks
fill 8472 209 8724 8472 211 8727 minecraft:bricks
fill 8448 209 8728 8452 211 8728 minecraft:bricks
fill 8456 209 8728 8464 211 8728 minecraft:bricks
fill 8468 209 8728 8476 211 8728 minecraft:bricks
fill 8480 209 8728 8484 211 8728 minecraft:bricks
fill 8448 209 8729 8448 212 8739 minecraft:bricks
fill 8460 209 8729 8460 211 8732 minecraft:bricks
fill 8472 209 8729 8472 211 8732 minecraft:bricks
fill 8484 209 8729 8484 212 8739 minecraft:bricks
fill 8451 209 8731 8452 212 8732 minecraft:bookshelf
fill 8463 209 8731 8464 212 8732 minecraft:bookshelf
fill 8475 209 8731 8476 212 8732 minecraft:bookshelf
fill 8199 209 8733 8203 211 8737 minecraft:mossy_cobblestone
fill 8221 209 8733 8225 211 8737 minecraft:mossy_cobblestone
fill 8711 209 8733 8715 211 8737 minecraft:mossy_cobblestone
fill 8733 209 8733 8737 211 8737 minecraft:mossy_cobblestone
fill 8208 209 8735 8216 210 8735 minecraft:oak_planks
fill 8720 209 8735 8728 210 8735 minecraft:oak_planks
fill 8460 209 8736 8460 211 8739 minecraft:bricks
fill 8472 209 8736 8472 211 8739 minecraft:bricks
fill 8448 209 8740 8484 212 8740 minecraft:bricks
fill 8192 209 8744 8232 210 8744 minecraft:stone_bricks
fill 8704 209 8744 8744 210 8744 minecraft:stone_bricks
fill 8192 209 8960 8228 212 8960 minecraft:bricks
fill 8192 209 8961 8192 212 8971 minecraft:bricks
fill 8204 209 8961 8204 211 8964 minecraft:bricks
fill 8216 209 8961 8216 211 8964 minecraft:bricks
fill 8228 209 8961 8228 212 8971 minecraft:bricks
fill 8194 209 8962 8194 209 8962 minecraft:chest[type=single,facing=north,waterlogged=false]{Items:[{Slot:0b,count:5,id:"minecraft:diamond"}]}
fill 8195 209 8963 8196 212 8964 minecraft:bookshelf
fill 8207 209 8963 8208 212 8964 minecraft:bookshelf
fill 8219 209 8963 8220 212 8964 minecraft:bookshelf
fill 8204 209 8968 8204 211 8971 minecraft:bricks
fill 8216 209 8968 8216 211 8971 minecraft:bricks
fill 8192 209 8972 8196 211 8972 minecraft:bricks
fill 8200 209 8972 8208 211 8972 minecraft:bricks
fill 8212 209 8972 8220 211 8972 minecraft:bricks
fill 8224 209 8972 8228 211 8972 minecraft:bricks
fill 8192 209 8973 8192 212 8983 minecraft:bricks
fill 8204 209 8973 8204 211 8976 minecraft:bricks
fill 8216 209 8973 8216 211 8976 minecraft:bricks
fill 8228 209 8973 8228 212 8983 minecraft:bricks
fill 8195 209 8975 8196 212 8976 minecraft:bookshelf
fill 8207 209 8975 8208 212 8976 minecraft:bookshelf
fill 8219 209 8975 8220 212 8976 minecraft:bookshelf
fill 8204 209 8980 8204 211 8983 minecraft:bricks
fill 8216 209 8980 8216 211 8983 minecraft:bricks
fill 8192 209 8984 8196 211 8984 minecraft:bricks
fill 8200 209 8984 8208 211 8984 minecraft:bricks
fill 8212 209 8984 8220 211 8984 minecraft:bricks
fill 8224 209 8984 8228 211 8984 minecraft:bricks
fill 8192 209 8985 8192 212 8995 minecraft:bricks
fill 8204 209 8985 8204 211 8988 minecraft:bricks
fill 8216 209 8985 8216 211 8988 minecraft:bricks
fill 8228 209 8985 8228 212 8995 minecraft:bricks
fill 8195 209 8987 8196 212 8988 minecraft:bookshelf
fill 8207 209 8987 8208 212 8988 minecraft:bookshelf
fill 8219 209 8987 8220 212 8988 minecraft:bookshelf
fill 8204 209 8992 8204 211 8995 minecraft:bricks
fill 8216 209 8992 8216 211 8995 minecraft:bricks
fill 8192 209 8996 8228 212 8996 minecraft:bricks
fill 8192 211 8704 8232 219 8704 minecraft:barrier[waterlogged=false]
fill 8704 211 8704 8744 219 8704 minecraft:barrier[waterlogged=false]
fill 8192 211 8705 8192 219 8743 minecraft:barrier[waterlogged=false]
fill 8232 211 8705 8232 219 8743 minecraft:barrier[waterlogged=false]
fill 8704 211 8705 8704 219 8743 minecraft:barrier[waterlogged=false]
fill 8744 211 8705 8744 219 8743 minecraft:barrier[waterlogged=false]
fill 8192 211 8744 8232 219 8744 minecraft:barrier[waterlogged=false]
fill 8704 211 8744 8744 219 8744 minecraft:barrier[waterlogged=false]
fill 8193 212 8705 8231 212 8743 minecraft:light[level=15,waterlogged=false]
fill 8449 212 8705 8459 212 8706 minecraft:light[level=15,waterlogged=false]
fill 8460 212 8705 8460 212 8715 minecraft:bricks
fill 8461 212 8705 8471 212 8706 minecraft:light[level=15,waterlogged=false]
fill 8472 212 8705 8472 212 8715 minecraft:bricks
fill 8473 212 8705 8483 212 8706 minecraft:light[level=15,waterlogged=false]
fill 8705 212 8705 8743 212 8743 minecraft:light[level=15,waterlogged=false]
fill 8449 212 8707 8450 212 8708 minecraft:light[level=15,waterlogged=false]
fill 8453 212 8707 8459 212 8708 minecraft:light[level=15,waterlogged=false]
fill 8461 212 8707 8462 212 8708 minecraft:light[level=15,waterlogged=false]
fill 8465 212 8707 8471 212 8708 minecraft:light[level=15,waterlogged=false]
fill 8473 212 8707 8474 212 8708 minecraft:light[level=15,waterlogged=false]
fill 8477 212 8707 8483 212 8708 minecraft:light[level=15,waterlogged=false]
fill 8449 212 8709 8459 212 8715 minecraft:light[level=15,waterlogged=false]
fill 8461 212 8709 8471 212 8715 minecraft:light[level=15,waterlogged=false]
fill 8473 212 8709 8483 212 8715 minecraft:light[level=15,waterlogged=false]
fill 8448 212 8716 8484 212 8716 minecraft:bricks
fill 8449 212 8717 8459 212 8718 minecraft:light[level=15,waterlogged=false]
fill 8460 212 8717 8460 212 8727 minecraft:bricks
fill 8461 212 8717 8471 212 8718 minecraft:light[level=15,waterlogged=false]
fill 8472 212 8717 8472 212 8727 minecraft:bricks
fill 8473 212 8717 8483 212 8718 minecraft:light[level=15,waterlogged=false]
fill 8449 212 8719 8450 212 8720 minecraft:light[level=15,waterlogged=false]
fill 8453 212 8719 8459 212 8720 minecraft:light[level=15,waterlogged=false]
fill 8461 212 8719 8462 212 8720 minecraft:light[level=15,waterlogged=false]
fill 8465 212 8719 8471 212 8720 minecraft:light[level=15,waterlogged=false]
fill 8473 212 8719 8474 212 8720 minecraft:light[level=15,waterlogged=false]
fill 8477 212 8719 8483 212 8720 minecraft:light[level=15,waterlogged=false]
fill 8449 212 8721 8459 212 8727 minecraft:light[level=15,waterlogged=false]
fill 8461 212 8721 8471 212 8727 minecraft:light[level=15,waterlogged=false]
fill 8473 212 8721 8483 212 8727 minecraft:light[level=15,waterlogged=false]
fill 8448 212 8728 8484 212 8728 minecraft:bricks
fill 8449 212 8729 8459 212 8730 minecraft:light[level=15,waterlogged=false]
fill 8460 212 8729 8460 212 8739 minecraft:bricks
fill 8461 212 8729 8471 212 8730 minecraft:light[level=15,waterlogged=false]
fill 8472 212 8729 8472 212 8739 minecraft:bricks
fill 8473 212 8729 8483 212 8730 minecraft:light[level=15,waterlogged=false]
fill 8449 212 8731 8450 212 8732 minecraft:light[level=15,waterlogged=false]
fill 8453 212 8731 8459 212 8732 minecraft:light[level=15,waterlogged=false]
fill 8461 212 8731 8462 212 8732 minecraft:light[level=15,waterlogged=false]
fill 8465 212 8731 8471 212 8732 minecraft:light[level=15,waterlogged=false]
fill 8473 212 8731 8474 212 8732 minecraft:light[level=15,waterlogged=false]
fill 8477 212 8731 8483 212 8732 minecraft:light[level=15,waterlogged=false]
fill 8449 212 8733 8459 212 8739 minecraft:light[level=15,waterlogged=false]
fill 8461 212 8733 8471 212 8739 minecraft:light[level=15,waterlogged=false]
fill 8473 212 8733 8483 212 8739 minecraft:light[level=15,waterlogged=false]
fill 8193 212 8961 8203 212 8962 minecraft:light[level=15,waterlogged=false]
fill 8204 212 8961 8204 212 8971 minecraft:bricks
fill 8205 212 8961 8215 212 8962 minecraft:light[level=15,waterlogged=false]
fill 8216 212 8961 8216 212 8971 minecraft:bricks
fill 8217 212 8961 8227 212 8962 minecraft:light[level=15,waterlogged=false]
fill 8193 212 8963 8194 212 8964 minecraft:light[level=15,waterlogged=false]
fill 8197 212 8963 8203 212 8964 minecraft:light[level=15,waterlogged=false]
fill 8205 212 8963 8206 212 8964 minecraft:light[level=15,waterlogged=false]
fill 8209 212 8963 8215 212 8964 minecraft:light[level=15,waterlogged=false]
fill 8217 212 8963 8218 212 8964 minecraft:light[level=15,waterlogged=false]
fill 8221 212 8963 8227 212 8964 minecraft:light[level=15,waterlogged=false]
fill 8193 212 8965 8203 212 8971 minecraft:light[level=15,waterlogged=false]
fill 8205 212 8965 8215 212 8971 minecraft:light[level=15,waterlogged=false]
fill 8217 212 8965 8227 212 8971 minecraft:light[level=15,waterlogged=false]
fill 8192 212 8972 8228 212 8972 minecraft:bricks
fill 8193 212 8973 8203 212 8974 minecraft:light[level=15,waterlogged=false]
fill 8204 212 8973 8204 212 8983 minecraft:bricks
fill 8205 212 8973 8215 212 8974 minecraft:light[level=15,waterlogged=false]
fill 8216 212 8973 8216 212 8983 minecraft:bricks
fill 8217 212 8973 8227 212 8974 minecraft:light[level=15,waterlogged=false]
fill 8193 212 8975 8194 212 8976 minecraft:light[level=15,waterlogged=false]
fill 8197 212 8975 8203 212 8976 minecraft:light[level=15,waterlogged=false]
fill 8205 212 8975 8206 212 8976 minecraft:light[level=15,waterlogged=false]
fill 8209 212 8975 8215 212 8976 minecraft:light[level=15,waterlogged=false]
fill 8217 212 8975 8218 212 8976 minecraft:light[level=15,waterlogged=false]
fill 8221 212 8975 8227 212 8976 minecraft:light[level=15,waterlogged=false]
fill 8193 212 8977 8203 212 8983 minecraft:light[level=15,waterlogged=false]
fill 8205 212 8977 8215 212 8983 minecraft:light[level=15,waterlogged=false]
fill 8217 212 8977 8227 212 8983 minecraft:light[level=15,waterlogged=false]
fill 8192 212 8984 8228 212 8984 minecraft:bricks
fill 8193 212 8985 8203 212 8986 minecraft:light[level=15,waterlogged=false]
fill 8204 212 8985 8204 212 8995 minecraft:bricks
fill 8205 212 8985 8215 212 8986 minecraft:light[level=15,waterlogged=false]
fill 8216 212 8985 8216 212 8995 minecraft:bricks
fill 8217 212 8985 8227 212 8986 minecraft:light[level=15,waterlogged=false]
fill 8193 212 8987 8194 212 8988 minecraft:light[level=15,waterlogged=false]
fill 8197 212 8987 8203 212 8988 minecraft:light[level=15,waterlogged=false]
fill 8205 212 8987 8206 212 8988 minecraft:light[level=15,waterlogged=false]
fill 8209 212 8987 8215 212 8988 minecraft:light[level=15,waterlogged=false]
fill 8217 212 8987 8218 212 8988 minecraft:light[level=15,waterlogged=false]
fill 8221 212 8987 8227 212 8988 minecraft:light[level=15,waterlogged=false]
fill 8193 212 8989 8203 212 8995 minecraft:light[level=15,waterlogged=false]
fill 8205 212 8989 8215 212 8995 minecraft:light[level=15,waterlogged=false]
fill 8217 212 8989 8227 212 8995 minecraft:light[level=15,waterlogged=false]
fill 8448 213 8704 8484 213 8740 minecraft:glass
fill 8192 213 8960 8228 213 8996 minecraft:glass
fill 8448 214 8704 8484 216 8704 minecraft:barrier[waterlogged=false]
fill 8448 214 8705 8448 216 8739 minecraft:barrier[waterlogged=false]
fill 8484 214 8705 8484 216 8739 minecraft:barrier[waterlogged=false]
fill 8448 214 8740 8484 216 8740 minecraft:barrier[waterlogged=false]
fill 8192 214 8960 8228 216 8960 minecraft:barrier[waterlogged=false]
fill 8192 214 8961 8192 216 8995 minecraft:barrier[waterlogged=false]
fill 8228 214 8961 8228 216 8995 minecraft:barrier[waterlogged=false]
fill 8192 214 8996 8228 216 8996 minecraft:barrier[waterlogged=false]
fill 8207 216 8719 8217 216 8729 minecraft:glass
fill 8719 216 8719 8729 216 8729 minecraft:glass
fill 8207 217 8719 8217 219 8719 minecraft:glass
fill 8719 217 8719 8729 219 8719 minecraft:glass
fill 8207 217 8720 8207 219 8728 minecraft:glass
fill 8217 217 8720 8217 219 8728 minecraft:glass
fill 8719 217 8720 8719 219 8728 minecraft:glass
fill 8729 217 8720 8729 219 8728 minecraft:glass
fill 8207 217 8729 8217 219 8729 minecraft:glass
fill 8719 217 8729 8729 219 8729 minecraft:glass
forceload remove 8192 8704
forceload remove 8192 8720
forceload remove 8192 8736
forceload remove 8192 8960
forceload remove 8192 8976
forceload remove 8192 8992
forceload remove 8208 8704
forceload remove 8208 8720
forceload remove 8208 8736
forceload remove 8208 8960
forceload remove 8208 8976
forceload remove 8208 8992
forceload remove 8224 8704
forceload remove 8224 8720
forceload remove 8224 8736
forceload remove 8224 8960
forceload remove 8224 8976
forceload remove 8224 8992
forceload remove 8448 8704
forceload remove 8448 8720
forceload remove 8448 8736
forceload remove 8464 8704
forceload remove 8464 8720
forceload remove 8464 8736
forceload remove 8480 8704
forceload remove 8480 8720
forceload remove 8480 8736
forceload remove 8704 8704
forceload remove 8704 8720
forceload remove 8704 8736
forceload remove 8720 8704
forceload remove 8720 8720
forceload remove 8720 8736
forceload remove 8736 8704
forceload remove 8736 8720
forceload remove 8736 8736
scoreboard objectives add zombie_hunt.local dummy
scoreboard objectives add zombie_hunt.state dummy
scoreboard players set #mgc.format zombie_hunt.state 1
scoreboard players set #mgc.layout zombie_hunt.state 1
scoreboard players set #mgc.found_layout zombie_hunt.state 1
scoreboard players set #mgc.clock zombie_hunt.state 57
scoreboard players set #mgc.next_poll zombie_hunt.state 60
scoreboard players set #mgc.due zombie_hunt.state 2147483647
scoreboard players set #mgc.soonest zombie_hunt.state 2147483647
scoreboard players set #mgc.stirred zombie_hunt.state 0
scoreboard players set #task.0._host.started.last zombie_hunt.state 0
scoreboard players set #task.1._work.started zombie_hunt.state 0
scoreboard players set #task.0._host.started zombie_hunt.state 0
scoreboard players set #task.1._work.started.last zombie_hunt.state 0
scoreboard players set #task.1._work-1.wake zombie_hunt.state 2147483647
scoreboard players set #task.1._work-1.cancelled zombie_hunt.state 0
scoreboard players set #task.1._work-1 zombie_hunt.state 0
scoreboard players set #task.0._host-1.wake zombie_hunt.state 2147483647
scoreboard players set #task.0._host-1.cancelled zombie_hunt.state 0
scoreboard players set #task.0._host-1 zombie_hunt.state 0
scoreboard players set #mgc.next_unlocking zombie_hunt.state 101
scoreboard players set #mgc.Hall.stacks_moved zombie_hunt.state 0
scoreboard players set #mgc.Menu.digest zombie_hunt.state 0
scoreboard players set #mgc.Menu.has_old_names zombie_hunt.state 1
scoreboard players set #arena1.playing zombie_hunt.state 0
scoreboard players set #arena1.exists zombie_hunt.state 1
scoreboard players set #arena1.lobby_point.placed zombie_hunt.state 1
scoreboard players set #arena1.start_point.placed zombie_hunt.state 1
scoreboard players set #arena1._map.job zombie_hunt.state 0
scoreboard players set #arena1.minimum_players zombie_hunt.state 2
scoreboard players set #arena1.maximum_players zombie_hunt.state 50
scoreboard players set #arena1.starts_in zombie_hunt.state 0
scoreboard players set #mgc.Npc-menu._placed zombie_hunt.state 0
scoreboard players set #mgc.Npc-shop._placed zombie_hunt.state 0
scoreboard players set #arena1.grace zombie_hunt.state 20
scoreboard players set #arena1.grace+changed zombie_hunt.state 0
scoreboard players set #arena1.outbreak zombie_hunt.state 180
scoreboard players set #arena1.outbreak+changed zombie_hunt.state 0
scoreboard players set #arena1.minimum_players+changed zombie_hunt.state 0
scoreboard players set #arena1.maximum_players+changed zombie_hunt.state 0
scoreboard players set #arena1.countdown zombie_hunt.state 1
scoreboard players set #arena1.countdown+changed zombie_hunt.state 1
scoreboard players set #arena1.allow_spectators zombie_hunt.state 1
scoreboard players set #arena1.allow_spectators+changed zombie_hunt.state 0
scoreboard players set #arena1._arena_phase zombie_hunt.state 0
scoreboard players set #arena1.broken_out zombie_hunt.state 0
scoreboard players set #mgc.Panel._was_loaded_before zombie_hunt.state 1
scoreboard players set #arena1._map.is_littered zombie_hunt.state 0
scoreboard players set #mgc.Panel._has_had_an_admin zombie_hunt.state 0
scoreboard players set #arena1._map.owns_plot zombie_hunt.state 1
scoreboard players set #arena1._map.owns_backup zombie_hunt.state 0
scoreboard players set #arena1.start_point.x zombie_hunt.state 8212
scoreboard players set #arena1.start_point.y zombie_hunt.state 209
scoreboard players set #arena1.start_point.z zombie_hunt.state 8724
scoreboard players set #arena1.start_point.yaw zombie_hunt.state 0
scoreboard players set #arena1.lobby_point.x zombie_hunt.state 8212
scoreboard players set #arena1.lobby_point.y zombie_hunt.state 217
scoreboard players set #arena1.lobby_point.z zombie_hunt.state 8724
scoreboard players set #arena1.lobby_point.yaw zombie_hunt.state 0
scoreboard players set #arena1.team._is_open zombie_hunt.state 0
scoreboard players set #arena1.team._drawn_by zombie_hunt.state 0
scoreboard players set #arena1.horde._is_open zombie_hunt.state 0
scoreboard players set #arena1.horde._drawn_by zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.placed zombie_hunt.state 0
scoreboard players set #arena1._map.second_corner.placed zombie_hunt.state 0
scoreboard players set #arena1._map.second_corner.x zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.x zombie_hunt.state 0
scoreboard players set #arena1._map.second_corner.z zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.z zombie_hunt.state 0
scoreboard players set #arena1._map.second_corner.y zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.y zombie_hunt.state 0
scoreboard players set #arena1._map.is_saved zombie_hunt.state 0
scoreboard players set #arena1._map.played_on zombie_hunt.state 0
scoreboard players set #arena1.team._sidebar_rows zombie_hunt.state 0
scoreboard players set #arena1.horde._sidebar_rows zombie_hunt.state 0
scoreboard players set #arena1.timer.left zombie_hunt.state 0
scoreboard players set #arena1.loot._any_lying zombie_hunt.state 0
scoreboard players set #arena1._map.bounds.width zombie_hunt.state 41
scoreboard players set #arena1.return_point.placed zombie_hunt.state 0
scoreboard players set #arena1.return_point.x zombie_hunt.state 0
scoreboard players set #arena1.return_point.y zombie_hunt.state 0
scoreboard players set #arena1.return_point.z zombie_hunt.state 0
scoreboard players set #arena1.return_point.yaw zombie_hunt.state 0
scoreboard players set #arena1._map.plot.x zombie_hunt.state 8192
scoreboard players set #arena1._map.plot.y zombie_hunt.state 208
scoreboard players set #arena1._map.plot.z zombie_hunt.state 8704
scoreboard players set #arena1._map.bounds.height zombie_hunt.state 12
scoreboard players set #arena1._map.bounds.depth zombie_hunt.state 41
scoreboard players set #arena1._map.bounds.x zombie_hunt.state 8192
scoreboard players set #arena1._map.bounds.y zombie_hunt.state 208
scoreboard players set #arena1._map.bounds.z zombie_hunt.state 8704
scoreboard players set #arena1._map.backup.x zombie_hunt.state 0
scoreboard players set #arena1._map.backup.y zombie_hunt.state 0
scoreboard players set #arena1._map.backup.z zombie_hunt.state 0
scoreboard players set #arena1._map.backup.width zombie_hunt.state 0
scoreboard players set #arena1._map.backup.height zombie_hunt.state 0
scoreboard players set #arena1._map.backup.depth zombie_hunt.state 0
scoreboard players set #arena1._map.plot.height zombie_hunt.state 12
scoreboard players set #arena1._map.plot.depth zombie_hunt.state 41
scoreboard players set #arena1._map.plot.width zombie_hunt.state 41
scoreboard players set #arena1._map.second_corner.yaw zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.yaw zombie_hunt.state 0
scoreboard objectives add zombie_hunt.const dummy
scoreboard objectives add zombie_hunt.mgc.joined dummy
scoreboard objectives add zombie_hunt.mgc.Member.arena dummy
scoreboard objectives add zombie_hunt.mgc.Member._arena_deaths deathCount
scoreboard objectives add zombie_hunt.menu trigger
scoreboard objectives add zombie_hunt.admin trigger
scoreboard objectives add zombie_hunt.join trigger
scoreboard objectives add zombie_hunt.spectate trigger
scoreboard objectives add zombie_hunt.leave trigger
scoreboard objectives add zombie_hunt.click trigger
scoreboard objectives add zombie_hunt.mgc._Reader.has_asked dummy
scoreboard objectives add zombie_hunt.mgc._Viewer.screen dummy
scoreboard objectives add zombie_hunt.mgc._Viewer.question dummy
scoreboard objectives add zombie_hunt.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard objectives add zombie_hunt.mgc.Member.spectating dummy
scoreboard objectives add zombie_hunt.Hunter.speed dummy
scoreboard objectives add zombie_hunt.Hunter.zombie dummy
scoreboard objectives add zombie_hunt.mgc.Editor.position dummy
scoreboard objectives add zombie_hunt.mgc.Editor.page dummy
scoreboard objectives add zombie_hunt.Hunter.points dummy
scoreboard objectives add zombie_hunt.mgc.Member._arena_left dummy
scoreboard objectives add zombie_hunt.mgc.Member._arena_phase dummy
scoreboard objectives add zombie_hunt.Hunter.picked dummy
scoreboard objectives add zombie_hunt.mgc.mark.4 dummy
scoreboard objectives add zombie_hunt.mgc.mark.1 dummy
scoreboard objectives add zombie_hunt.mgc.mark.2 dummy
scoreboard objectives add zombie_hunt.mgc.mark.3 dummy
scoreboard objectives add zombie_hunt.mgc.mark.5 dummy
scoreboard objectives add zombie_hunt.mgc.mark.6 dummy
scoreboard objectives add zombie_hunt.mgc.mark.7 dummy
scoreboard objectives add zombie_hunt.mgc.layout dummy
scoreboard objectives add zombie_hunt.id dummy
scoreboard objectives add zombie_hunt.online minecraft.custom:minecraft.leave_game
scoreboard objectives add murder.local dummy
scoreboard objectives add murder.state dummy
scoreboard players set #mgc.format murder.state 1
scoreboard players set #mgc.layout murder.state 1
scoreboard players set #mgc.found_layout murder.state 1
scoreboard players set #mgc.clock murder.state 57
scoreboard players set #mgc.next_poll murder.state 60
scoreboard players set #mgc.due murder.state 2147483647
scoreboard players set #mgc.soonest murder.state 2147483647
scoreboard players set #mgc.stirred murder.state 0
scoreboard players set #task.0._host.started.last murder.state 0
scoreboard players set #task.1.spread_out.started murder.state 0
scoreboard players set #task.2._work.started murder.state 0
scoreboard players set #task.0._host.started murder.state 0
scoreboard players set #task.1.spread_out.started.last murder.state 0
scoreboard players set #task.2._work.started.last murder.state 0
scoreboard players set #task.2._work-1.wake murder.state 2147483647
scoreboard players set #task.2._work-1.cancelled murder.state 0
scoreboard players set #task.2._work-1 murder.state 0
scoreboard players set #task.1.spread_out-1.wake murder.state 2147483647
scoreboard players set #task.1.spread_out-1.cancelled murder.state 0
scoreboard players set #task.1.spread_out-1 murder.state 0
scoreboard players set #task.0._host-1.wake murder.state 2147483647
scoreboard players set #task.0._host-1.cancelled murder.state 0
scoreboard players set #task.0._host-1 murder.state 0
scoreboard players set #mgc.next_unlocking murder.state 101
scoreboard players set #mgc.Census-NameTag.enrolled murder.state 0
scoreboard players set #mgc.Census-NameTag.leased murder.state 0
scoreboard players set #mgc.Census-Corpse.enrolled murder.state 0
scoreboard players set #mgc.Census-Corpse.leased murder.state 0
scoreboard players set #mgc.Census-CorpseBody.enrolled murder.state 0
scoreboard players set #mgc.Census-CorpseBody.leased murder.state 0
scoreboard players set #mgc.Census-FlyingKnife.enrolled murder.state 0
scoreboard players set #mgc.Census-FlyingKnife.leased murder.state 0
scoreboard players set #mgc.Census-LyingKnife.enrolled murder.state 0
scoreboard players set #mgc.Census-LyingKnife.leased murder.state 0
scoreboard players set #mgc.Census-LyingGun.enrolled murder.state 0
scoreboard players set #mgc.Census-LyingGun.leased murder.state 0
scoreboard players set #mgc.Census-Loot.enrolled murder.state 0
scoreboard players set #mgc.Census-Loot.leased murder.state 0
scoreboard players set #mgc.Census-Holster.enrolled murder.state 0
scoreboard players set #mgc.Census-Holster.leased murder.state 0
scoreboard players set #mgc.Hall.stacks_moved murder.state 0
scoreboard players set #mgc.Menu.digest murder.state 0
scoreboard players set #mgc.Menu.has_old_names murder.state 1
scoreboard players set #arena1.exists murder.state 1
scoreboard players set #arena1.lobby_point.placed murder.state 1
scoreboard players set #arena1.start_point.placed murder.state 1
scoreboard players set #arena1._map.job murder.state 0
scoreboard players set #arena1.minimum_players murder.state 3
scoreboard players set #arena1.maximum_players murder.state 50
scoreboard players set #arena1.playing murder.state 0
scoreboard players set #arena1.starts_in murder.state 0
scoreboard players set #mgc.Npc-menu._placed murder.state 0
scoreboard players set #arena1.minimum_players+changed murder.state 0
scoreboard players set #arena1.time_limit murder.state 0
scoreboard players set #arena1.time_limit+changed murder.state 0
scoreboard players set #arena1.loot_radius murder.state 20
scoreboard players set #arena1.loot_radius+changed murder.state 0
scoreboard players set #arena1.maximum_players+changed murder.state 0
scoreboard players set #arena1.countdown murder.state 1
scoreboard players set #arena1.countdown+changed murder.state 1
scoreboard players set #arena1.allow_spectators murder.state 1
scoreboard players set #arena1.allow_spectators+changed murder.state 0
scoreboard players set #arena1._arena_phase murder.state 0
scoreboard players set #mgc.Panel._was_loaded_before murder.state 1
scoreboard players set #arena1._map.is_littered murder.state 0
scoreboard players set #mgc.Panel._has_had_an_admin murder.state 0
scoreboard players set #arena1.holsters._members murder.state 0
scoreboard players set #arena1.holsters._lease murder.state 0
scoreboard players set #arena1.loot._members murder.state 0
scoreboard players set #arena1.loot._lease murder.state 0
scoreboard players set #arena1.lying_guns._members murder.state 0
scoreboard players set #arena1.lying_guns._lease murder.state 0
scoreboard players set #arena1.lying_knife._members murder.state 0
scoreboard players set #arena1.lying_knife._lease murder.state 0
scoreboard players set #arena1.flying_knife._members murder.state 0
scoreboard players set #arena1.flying_knife._lease murder.state 0
scoreboard players set #arena1.corpses._bodies._members murder.state 0
scoreboard players set #arena1.corpses._bodies._lease murder.state 0
scoreboard players set #arena1.corpses.all._members murder.state 0
scoreboard players set #arena1.corpses.all._lease murder.state 0
scoreboard players set #arena1.costumes._tags._members murder.state 0
scoreboard players set #arena1.costumes._tags._lease murder.state 0
scoreboard players set #arena1._map.owns_plot murder.state 1
scoreboard players set #arena1._map.owns_backup murder.state 1
scoreboard players set #arena1.start_point.x murder.state 8466
scoreboard players set #arena1.start_point.y murder.state 209
scoreboard players set #arena1.start_point.z murder.state 8722
scoreboard players set #arena1.start_point.yaw murder.state 0
scoreboard players set #arena1.lobby_point.x murder.state 8466
scoreboard players set #arena1.lobby_point.y murder.state 214
scoreboard players set #arena1.lobby_point.z murder.state 8722
scoreboard players set #arena1.lobby_point.yaw murder.state 0
scoreboard players set #arena1.team._is_open murder.state 0
scoreboard players set #arena1.team._drawn_by murder.state 0
scoreboard players set #arena1._map.first_corner.placed murder.state 0
scoreboard players set #arena1._map.second_corner.placed murder.state 0
scoreboard players set #arena1._map.second_corner.x murder.state 0
scoreboard players set #arena1._map.first_corner.x murder.state 0
scoreboard players set #arena1._map.second_corner.z murder.state 0
scoreboard players set #arena1._map.first_corner.z murder.state 0
scoreboard players set #arena1._map.second_corner.y murder.state 0
scoreboard players set #arena1._map.first_corner.y murder.state 0
scoreboard players set #arena1._map.is_saved murder.state 1
scoreboard players set #arena1._map.played_on murder.state 0
scoreboard players set #arena1.team._sidebar_rows murder.state 0
scoreboard players set #arena1.costumes._issued murder.state 0
scoreboard players set #arena1.timer.left murder.state 0
scoreboard players set #arena1.ends_at murder.state 0
scoreboard players set #arena1.now murder.state 0
scoreboard players set #arena1.last_kill murder.state 0
scoreboard players set #mgc.Census-LyingKnife.leases murder.state 0
scoreboard players set #arena1._map.bounds.width murder.state 37
scoreboard players set #arena1._map.bounds.x murder.state 8448
scoreboard players set #arena1._map.bounds.y murder.state 208
scoreboard players set #arena1._map.bounds.z murder.state 8704
scoreboard players set #arena1._map.bounds.height murder.state 9
scoreboard players set #arena1._map.bounds.depth murder.state 37
scoreboard players set #arena1.thrown_at murder.state 0
scoreboard players set #arena1.return_point.placed murder.state 0
scoreboard players set #arena1.return_point.x murder.state 0
scoreboard players set #arena1.return_point.y murder.state 0
scoreboard players set #arena1.return_point.z murder.state 0
scoreboard players set #arena1.return_point.yaw murder.state 0
scoreboard players set #arena1.time_bar._is_open murder.state 0
scoreboard players set #arena1.time_bar._drawn_by murder.state 0
scoreboard players set #mgc.drawn.1-1.0 murder.state 0
scoreboard players set #mgc.drawn.1-1.1 murder.state 0
scoreboard players set #mgc.Census-Loot.leases murder.state 0
scoreboard players set #mgc.Census-FlyingKnife.leases murder.state 0
scoreboard players set #mgc.Census-Holster.leases murder.state 0
scoreboard players set #mgc.Census-NameTag.leases murder.state 0
scoreboard players set #mgc.Census-LyingGun.leases murder.state 0
scoreboard players set #mgc.Census-CorpseBody.leases murder.state 0
scoreboard players set #mgc.Census-Corpse.leases murder.state 0
scoreboard players set #arena1._map.plot.x murder.state 8448
scoreboard players set #arena1._map.plot.y murder.state 208
scoreboard players set #arena1._map.plot.z murder.state 8704
scoreboard players set #arena1._map.backup.x murder.state 8192
scoreboard players set #arena1._map.backup.y murder.state 208
scoreboard players set #arena1._map.backup.z murder.state 8960
scoreboard players set #arena1._map.backup.width murder.state 37
scoreboard players set #arena1._map.backup.height murder.state 9
scoreboard players set #arena1._map.backup.depth murder.state 37
scoreboard players set #arena1._map.plot.height murder.state 9
scoreboard players set #arena1._map.plot.depth murder.state 37
scoreboard players set #arena1._map.plot.width murder.state 37
scoreboard players set #arena1._map.second_corner.yaw murder.state 0
scoreboard players set #arena1._map.first_corner.yaw murder.state 0
scoreboard objectives add murder.const dummy
scoreboard objectives add murder.mgc.death.pending deathCount
scoreboard objectives add murder.mgc.death dummy
scoreboard objectives add murder.mgc.hit dummy
scoreboard objectives add murder.mgc.joined dummy
scoreboard objectives add murder.mgc.hit.pending dummy
scoreboard objectives add murder.mgc.Member.arena dummy
scoreboard objectives add murder.mgc.Member._arena_deaths deathCount
scoreboard objectives add murder.menu trigger
scoreboard objectives add murder.admin trigger
scoreboard objectives add murder.join trigger
scoreboard objectives add murder.spectate trigger
scoreboard objectives add murder.leave trigger
scoreboard objectives add murder.click trigger
scoreboard objectives add murder.mgc._Reader.has_asked dummy
scoreboard objectives add murder.mgc._Viewer.screen dummy
scoreboard objectives add murder.mgc.NameTag.mgc.set_owner dummy
scoreboard objectives add murder.mgc.Corpse.mgc.set_owner dummy
scoreboard objectives add murder.mgc.CorpseBody.mgc.set_owner dummy
scoreboard objectives add murder.props.FlyingKnife.mgc.set_owner dummy
scoreboard objectives add murder.props.LyingKnife.mgc.set_owner dummy
scoreboard objectives add murder.props.LyingGun.mgc.set_owner dummy
scoreboard objectives add murder.props.Loot.mgc.set_owner dummy
scoreboard objectives add murder.Holster.mgc.set_owner dummy
scoreboard objectives add murder.mgc._Viewer.question dummy
scoreboard objectives add murder.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard objectives add murder.mgc.Member.spectating dummy
scoreboard objectives add murder.mgc.Editor.position dummy
scoreboard objectives add murder.mgc.Editor.page dummy
scoreboard objectives add murder.mgc.Member._arena_left dummy
scoreboard objectives add murder.mgc.Member._arena_phase dummy
scoreboard objectives add murder.Suspect.living dummy
scoreboard objectives add murder.Holster.mgc.set_lease dummy
scoreboard objectives add murder.props.Loot.mgc.set_lease dummy
scoreboard objectives add murder.props.LyingGun.mgc.set_lease dummy
scoreboard objectives add murder.props.LyingKnife.mgc.set_lease dummy
scoreboard objectives add murder.props.FlyingKnife.mgc.set_lease dummy
scoreboard objectives add murder.mgc.CorpseBody.mgc.set_lease dummy
scoreboard objectives add murder.mgc.Corpse.mgc.set_lease dummy
scoreboard objectives add murder.mgc.NameTag.mgc.set_lease dummy
scoreboard objectives add murder.mgc.Masked._name_tag dummy
scoreboard objectives add murder.Suspect.guilty dummy
scoreboard objectives add murder.Suspect.starts_armed dummy
scoreboard objectives add murder.Suspect.own_alias.first dummy
scoreboard objectives add murder.Suspect.own_alias.second dummy
scoreboard objectives add murder.Suspect.own_alias.color dummy
scoreboard objectives add murder.Suspect.banished dummy
scoreboard objectives add murder.Suspect.loot dummy
scoreboard objectives add murder.Suspect.has_knife dummy
scoreboard objectives add murder.Suspect.has_gun dummy
scoreboard objectives add murder.Suspect.bullets dummy
scoreboard objectives add murder.Suspect.loaded_at dummy
scoreboard objectives add murder.Suspect.barred_until dummy
scoreboard objectives add murder.mgc.Masked.alias.first dummy
scoreboard objectives add murder.mgc.Masked.alias.second dummy
scoreboard objectives add murder.mgc.Masked.alias.color dummy
scoreboard objectives add murder.mgc.NameTag.owner dummy
scoreboard objectives add murder.mgc.NameTag.number dummy
scoreboard objectives add murder.mgc.Projectile._flight_left dummy
scoreboard objectives add murder.mgc.Projectile.thrower dummy
scoreboard objectives add murder.props.LyingKnife.mgc.was_spawned dummy
scoreboard objectives add murder.props.LyingGun.bullets dummy
scoreboard objectives add murder.mgc._User.last_use dummy
scoreboard objectives add murder.mgc.Corpse.alias.first dummy
scoreboard objectives add murder.mgc.Corpse.alias.second dummy
scoreboard objectives add murder.mgc.Corpse.alias.color dummy
scoreboard objectives add murder.mgc.CorpseBody.mgc.was_spawned dummy
scoreboard objectives add murder.mgc.Corpse.mgc.was_spawned dummy
scoreboard objectives add murder.props.Loot.mgc.was_spawned dummy
scoreboard objectives add murder.props.LyingGun.mgc.was_spawned dummy
scoreboard objectives add murder.mgc.Projectile._step_x dummy
scoreboard objectives add murder.mgc.Projectile._x dummy
scoreboard objectives add murder.mgc.Projectile._y dummy
scoreboard objectives add murder.mgc.Projectile._z dummy
scoreboard objectives add murder.mgc.Projectile._step_y dummy
scoreboard objectives add murder.mgc.Projectile._step_z dummy
scoreboard objectives add murder.Holster.owner dummy
scoreboard objectives add murder.mgc.mark.5 dummy
scoreboard objectives add murder.props.FlyingKnife.mgc.was_spawned dummy
scoreboard objectives add murder.mgc.mark.4-1 dummy
scoreboard objectives add murder.Holster.mgc.was_spawned dummy
scoreboard objectives add murder.Holster.bullets dummy
scoreboard objectives add murder.mgc.mark.3 dummy
scoreboard objectives add murder.mgc.NameTag.mgc.was_spawned dummy
scoreboard objectives add murder.mgc.mark.1 dummy
scoreboard objectives add murder.mgc.mark.2 dummy
scoreboard objectives add murder.mgc.layout dummy
scoreboard objectives add murder.id dummy
scoreboard objectives add murder.online minecraft.custom:minecraft.leave_game
scoreboard objectives add stomp.local dummy
scoreboard objectives add stomp.state dummy
scoreboard players set #mgc.format stomp.state 1
scoreboard players set #mgc.layout stomp.state 1
scoreboard players set #mgc.found_layout stomp.state 1
scoreboard players set #mgc.clock stomp.state 57
scoreboard players set #mgc.next_poll stomp.state 60
scoreboard players set #mgc.due stomp.state 2147483647
scoreboard players set #mgc.soonest stomp.state 2147483647
scoreboard players set #mgc.stirred stomp.state 0
scoreboard players set #task.0._look_for_mobs.wake stomp.state 2147483647
scoreboard players set #task.0._look_for_mobs.cancelled stomp.state 0
scoreboard players set #task.0._look_for_mobs stomp.state 0
scoreboard players set #task.1._host.started stomp.state 0
scoreboard players set #task.1._host.started.last stomp.state 0
scoreboard players set #task.2._run.wake stomp.state 2147483647
scoreboard players set #task.2._run.cancelled stomp.state 0
scoreboard players set #task.2._run stomp.state 0
scoreboard players set #task.3._work.started.last stomp.state 0
scoreboard players set #task.3._work.started stomp.state 0
scoreboard players set #task.3._work-1.wake stomp.state 2147483647
scoreboard players set #task.3._work-1.cancelled stomp.state 0
scoreboard players set #task.3._work-1 stomp.state 0
scoreboard players set #task.1._host-1.wake stomp.state 2147483647
scoreboard players set #task.1._host-1.cancelled stomp.state 0
scoreboard players set #task.1._host-1 stomp.state 0
scoreboard players set #mgc.next_unlocking stomp.state 101
scoreboard players set #mgc.Captions-HeartCount.has_strays stomp.state 0
scoreboard players set #mgc.Census-HealthGiver.enrolled stomp.state 0
scoreboard players set #mgc.Census-HealthGiver.leased stomp.state 0
scoreboard players set #mgc.Hall.stacks_moved stomp.state 0
scoreboard players set #mgc.Entities-HealthGiver._members stomp.state 0
scoreboard players set #mgc.Entities-HealthGiver._lease stomp.state 0
scoreboard players set #mgc.Entities-HealthGiver._era stomp.state 0
scoreboard players set #mgc.Menu.digest stomp.state 0
scoreboard players set #mgc.Menu.has_old_names stomp.state 1
scoreboard players set #arena1.playing stomp.state 0
scoreboard players set #arena1.exists stomp.state 1
scoreboard players set #arena1.lobby_point.placed stomp.state 1
scoreboard players set #arena1.start_point.placed stomp.state 1
scoreboard players set #arena1._map.job stomp.state 0
scoreboard players set #arena1.minimum_players stomp.state 2
scoreboard players set #arena1.maximum_players stomp.state 50
scoreboard players set #arena1.starts_in stomp.state 0
scoreboard players set #mgc.Npc-menu._placed stomp.state 0
scoreboard players set #arena1.hearts stomp.state 3
scoreboard players set #arena1.hearts+changed stomp.state 0
scoreboard players set #arena1.length stomp.state 300
scoreboard players set #arena1.length+changed stomp.state 0
scoreboard players set #arena1.minimum_players+changed stomp.state 0
scoreboard players set #arena1.maximum_players+changed stomp.state 0
scoreboard players set #arena1.countdown stomp.state 1
scoreboard players set #arena1.countdown+changed stomp.state 1
scoreboard players set #arena1.allow_spectators stomp.state 1
scoreboard players set #arena1.allow_spectators+changed stomp.state 0
scoreboard players set #arena1._arena_phase stomp.state 0
scoreboard players set #mgc.Panel._was_loaded_before stomp.state 1
scoreboard players set #arena1._map.is_littered stomp.state 0
scoreboard players set #mgc.Panel._has_had_an_admin stomp.state 0
scoreboard players set #arena1._map.owns_plot stomp.state 1
scoreboard players set #arena1._map.owns_backup stomp.state 0
scoreboard players set #arena1.start_point.x stomp.state 8724
scoreboard players set #arena1.start_point.y stomp.state 209
scoreboard players set #arena1.start_point.z stomp.state 8724
scoreboard players set #arena1.start_point.yaw stomp.state 0
scoreboard players set #arena1.lobby_point.x stomp.state 8724
scoreboard players set #arena1.lobby_point.y stomp.state 217
scoreboard players set #arena1.lobby_point.z stomp.state 8724
scoreboard players set #arena1.lobby_point.yaw stomp.state 0
scoreboard players set #arena1.team._is_open stomp.state 0
scoreboard players set #arena1.team._drawn_by stomp.state 0
scoreboard players set #arena1._map.first_corner.placed stomp.state 0
scoreboard players set #arena1._map.second_corner.placed stomp.state 0
scoreboard players set #arena1._map.second_corner.x stomp.state 0
scoreboard players set #arena1._map.first_corner.x stomp.state 0
scoreboard players set #arena1._map.second_corner.z stomp.state 0
scoreboard players set #arena1._map.first_corner.z stomp.state 0
scoreboard players set #arena1._map.second_corner.y stomp.state 0
scoreboard players set #arena1._map.first_corner.y stomp.state 0
scoreboard players set #arena1._map.is_saved stomp.state 0
scoreboard players set #arena1._map.played_on stomp.state 0
scoreboard players set #arena1.team._sidebar_rows stomp.state 0
scoreboard players set #arena1.timer.left stomp.state 0
scoreboard players set #arena1._map.bounds.width stomp.state 41
scoreboard players set #arena1.return_point.placed stomp.state 0
scoreboard players set #arena1.return_point.x stomp.state 0
scoreboard players set #arena1.return_point.y stomp.state 0
scoreboard players set #arena1.return_point.z stomp.state 0
scoreboard players set #arena1.return_point.yaw stomp.state 0
scoreboard players set #arena1._map.plot.x stomp.state 8704
scoreboard players set #arena1._map.plot.y stomp.state 208
scoreboard players set #arena1._map.plot.z stomp.state 8704
scoreboard players set #arena1._map.bounds.height stomp.state 12
scoreboard players set #arena1._map.bounds.depth stomp.state 41
scoreboard players set #arena1._map.bounds.x stomp.state 8704
scoreboard players set #arena1._map.bounds.y stomp.state 208
scoreboard players set #arena1._map.bounds.z stomp.state 8704
scoreboard players set #arena1._map.backup.x stomp.state 0
scoreboard players set #arena1._map.backup.y stomp.state 0
scoreboard players set #arena1._map.backup.z stomp.state 0
scoreboard players set #arena1._map.backup.width stomp.state 0
scoreboard players set #arena1._map.backup.height stomp.state 0
scoreboard players set #arena1._map.backup.depth stomp.state 0
scoreboard players set #arena1._map.plot.height stomp.state 12
scoreboard players set #arena1._map.plot.depth stomp.state 41
scoreboard players set #arena1._map.plot.width stomp.state 41
scoreboard players set #arena1._map.second_corner.yaw stomp.state 0
scoreboard players set #arena1._map.first_corner.yaw stomp.state 0
scoreboard players set #Rules._has_had_mobs stomp.state 0
scoreboard players set #Rules._has_mobs stomp.state 0
scoreboard players set #mgc.HealthGivers._made stomp.state 0
scoreboard players set #mgc.Census-HealthGiver.leases stomp.state 0
scoreboard objectives add stomp.const dummy
scoreboard objectives add stomp.mgc.joined dummy
scoreboard objectives add stomp.mgc.Visitor.is_visiting dummy
scoreboard objectives add stomp.mgc.Member.arena dummy
scoreboard objectives add stomp.mgc.Member._arena_deaths deathCount
scoreboard objectives add stomp.menu trigger
scoreboard objectives add stomp.admin trigger
scoreboard objectives add stomp.join trigger
scoreboard objectives add stomp.spectate trigger
scoreboard objectives add stomp.leave trigger
scoreboard objectives add stomp.click trigger
scoreboard objectives add stomp.mgc._Reader.has_asked dummy
scoreboard objectives add stomp.mgc._Viewer.screen dummy
scoreboard objectives add stomp.mgc.HealthGiver.mgc.set_owner dummy
scoreboard objectives add stomp.mgc.HealthGiver.mgc.set_lease dummy
scoreboard objectives add stomp.mgc.HealthGiver.mgc.set_era dummy
scoreboard objectives add stomp.mgc.Visitor.giver dummy
scoreboard objectives add stomp.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard objectives add stomp.mgc.HealthGiver.number dummy
scoreboard objectives add stomp.mgc.HealthGiver.hearts dummy
scoreboard objectives add stomp.mgc.Stomper._hearts dummy
scoreboard objectives add stomp.mgc._Viewer.question dummy
scoreboard objectives add stomp.mgc.Member.spectating dummy
scoreboard objectives add stomp.mgc.Editor.position dummy
scoreboard objectives add stomp.mgc.Editor.page dummy
scoreboard objectives add stomp.mgc.Stomper._bouncing dummy
scoreboard objectives add stomp.mgc.Member._arena_left dummy
scoreboard objectives add stomp.mgc.Member._arena_phase dummy
scoreboard objectives add stomp.Contestant.has_checked_in dummy
scoreboard objectives add stomp.Contestant.hearts_outside dummy
scoreboard objectives add stomp.mgc.mark.2 dummy
scoreboard objectives add stomp.mgc.mark.3 dummy
scoreboard objectives add stomp.Contestant.wins dummy
scoreboard objectives add stomp.mgc.Stomper._takes_part_as_mob dummy
scoreboard objectives add stomp.mgc.Stomper._next_drop dummy
scoreboard objectives add stomp.mgc.Stomper._reeling dummy
scoreboard objectives add stomp.mgc.Stomper._company dummy
scoreboard objectives add stomp.mgc.Stomper._is_looking dummy
scoreboard objectives add stomp.mgc.HealthGiver.mgc.was_spawned dummy
scoreboard objectives add stomp.mgc.mark.1 dummy
scoreboard objectives add stomp.mgc.layout dummy
scoreboard objectives add stomp.id dummy
scoreboard objectives add stomp.online minecraft.custom:minecraft.leave_game
scoreboard objectives add stomp.mgc.HeartCount.number dummy
scoreboard objectives add stomp.mgc.HeartCount.ticks_left dummy
data merge storage zombie_hunt:mgc {objectives:{lasting:[{command:"scoreboard objectives remove zombie_hunt.mgc.Member.arena"},{command:"scoreboard objectives remove zombie_hunt.mgc.Member._arena_deaths"},{command:"scoreboard objectives remove zombie_hunt.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove zombie_hunt.mgc.Member.spectating"},{command:"scoreboard objectives remove zombie_hunt.Hunter.points"},{command:"scoreboard objectives remove zombie_hunt.mgc.Member._arena_left"},{command:"scoreboard objectives remove zombie_hunt.mgc.Member._arena_phase"},{command:"scoreboard objectives remove zombie_hunt.mgc.layout"},{command:"scoreboard objectives remove zombie_hunt.id"},{command:"scoreboard objectives remove zombie_hunt.online"}],passing:[{command:"scoreboard objectives remove zombie_hunt.mgc.joined"},{command:"scoreboard objectives remove zombie_hunt.menu"},{command:"scoreboard objectives remove zombie_hunt.admin"},{command:"scoreboard objectives remove zombie_hunt.join"},{command:"scoreboard objectives remove zombie_hunt.spectate"},{command:"scoreboard objectives remove zombie_hunt.leave"},{command:"scoreboard objectives remove zombie_hunt.click"},{command:"scoreboard objectives remove zombie_hunt.mgc._Reader.has_asked"},{command:"scoreboard objectives remove zombie_hunt.mgc._Viewer.screen"},{command:"scoreboard objectives remove zombie_hunt.mgc._Viewer.question"},{command:"scoreboard objectives remove zombie_hunt.Hunter.speed"},{command:"scoreboard objectives remove zombie_hunt.Hunter.zombie"},{command:"scoreboard objectives remove zombie_hunt.mgc.Editor.position"},{command:"scoreboard objectives remove zombie_hunt.mgc.Editor.page"},{command:"scoreboard objectives remove zombie_hunt.Hunter.picked"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.4"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.1"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.2"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.3"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.5"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.6"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.7"}]}}
data merge storage zombie_hunt:mgc {build:0}
data merge storage zombie_hunt:mgc {arguments:{boxed:["Old Plot"],n0:8192,n1:208,n2:8704,n3:8704,n4:8232,n5:219,n6:8744,n7:208}}
data merge storage zombie_hunt:mgc {saved:{arena1:{_map.bounds.dimension:"minecraft:overworld",_map.plot.dimension:"minecraft:overworld",lobby_point.dimension:"minecraft:overworld",name:"Old Plot",start_point.dimension:"minecraft:overworld"}}}
data merge storage zombie_hunt:mgc {undo:{due:[],pending:[]}}
data merge storage mgc:registry {version:1}
data merge storage mgc:registry {packs:[{id:"zombie_hunt"},{id:"murder"},{id:"stomp"}]}
data merge storage murder:mgc {objectives:{lasting:[{command:"scoreboard objectives remove murder.mgc.Member.arena"},{command:"scoreboard objectives remove murder.mgc.Member._arena_deaths"},{command:"scoreboard objectives remove murder.mgc.NameTag.mgc.set_owner"},{command:"scoreboard objectives remove murder.mgc.Corpse.mgc.set_owner"},{command:"scoreboard objectives remove murder.mgc.CorpseBody.mgc.set_owner"},{command:"scoreboard objectives remove murder.props.FlyingKnife.mgc.set_owner"},{command:"scoreboard objectives remove murder.props.LyingKnife.mgc.set_owner"},{command:"scoreboard objectives remove murder.props.LyingGun.mgc.set_owner"},{command:"scoreboard objectives remove murder.props.Loot.mgc.set_owner"},{command:"scoreboard objectives remove murder.Holster.mgc.set_owner"},{command:"scoreboard objectives remove murder.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove murder.mgc.Member.spectating"},{command:"scoreboard objectives remove murder.mgc.Member._arena_left"},{command:"scoreboard objectives remove murder.mgc.Member._arena_phase"},{command:"scoreboard objectives remove murder.mgc.Masked.alias.first"},{command:"scoreboard objectives remove murder.mgc.Masked.alias.second"},{command:"scoreboard objectives remove murder.mgc.Masked.alias.color"},{command:"scoreboard objectives remove murder.props.LyingKnife.mgc.was_spawned"},{command:"scoreboard objectives remove murder.mgc.CorpseBody.mgc.was_spawned"},{command:"scoreboard objectives remove murder.mgc.Corpse.mgc.was_spawned"},{command:"scoreboard objectives remove murder.props.Loot.mgc.was_spawned"},{command:"scoreboard objectives remove murder.props.LyingGun.mgc.was_spawned"},{command:"scoreboard objectives remove murder.props.FlyingKnife.mgc.was_spawned"},{command:"scoreboard objectives remove murder.Holster.mgc.was_spawned"},{command:"scoreboard objectives remove murder.mgc.NameTag.mgc.was_spawned"},{command:"scoreboard objectives remove murder.mgc.layout"},{command:"scoreboard objectives remove murder.id"},{command:"scoreboard objectives remove murder.online"}],passing:[{command:"scoreboard objectives remove murder.mgc.death.pending"},{command:"scoreboard objectives remove murder.mgc.death"},{command:"scoreboard objectives remove murder.mgc.hit"},{command:"scoreboard objectives remove murder.mgc.joined"},{command:"scoreboard objectives remove murder.mgc.hit.pending"},{command:"scoreboard objectives remove murder.menu"},{command:"scoreboard objectives remove murder.admin"},{command:"scoreboard objectives remove murder.join"},{command:"scoreboard objectives remove murder.spectate"},{command:"scoreboard objectives remove murder.leave"},{command:"scoreboard objectives remove murder.click"},{command:"scoreboard objectives remove murder.mgc._Reader.has_asked"},{command:"scoreboard objectives remove murder.mgc._Viewer.screen"},{command:"scoreboard objectives remove murder.mgc._Viewer.question"},{command:"scoreboard objectives remove murder.mgc.Editor.position"},{command:"scoreboard objectives remove murder.mgc.Editor.page"},{command:"scoreboard objectives remove murder.Suspect.living"},{command:"scoreboard objectives remove murder.Holster.mgc.set_lease"},{command:"scoreboard objectives remove murder.props.Loot.mgc.set_lease"},{command:"scoreboard objectives remove murder.props.LyingGun.mgc.set_lease"},{command:"scoreboard objectives remove murder.props.LyingKnife.mgc.set_lease"},{command:"scoreboard objectives remove murder.props.FlyingKnife.mgc.set_lease"},{command:"scoreboard objectives remove murder.mgc.CorpseBody.mgc.set_lease"},{command:"scoreboard objectives remove murder.mgc.Corpse.mgc.set_lease"},{command:"scoreboard objectives remove murder.mgc.NameTag.mgc.set_lease"},{command:"scoreboard objectives remove murder.mgc.Masked._name_tag"},{command:"scoreboard objectives remove murder.Suspect.guilty"},{command:"scoreboard objectives remove murder.Suspect.starts_armed"},{command:"scoreboard objectives remove murder.Suspect.own_alias.first"},{command:"scoreboard objectives remove murder.Suspect.own_alias.second"},{command:"scoreboard objectives remove murder.Suspect.own_alias.color"},{command:"scoreboard objectives remove murder.Suspect.banished"},{command:"scoreboard objectives remove murder.Suspect.loot"},{command:"scoreboard objectives remove murder.Suspect.has_knife"},{command:"scoreboard objectives remove murder.Suspect.has_gun"},{command:"scoreboard objectives remove murder.Suspect.bullets"},{command:"scoreboard objectives remove murder.Suspect.loaded_at"},{command:"scoreboard objectives remove murder.Suspect.barred_until"},{command:"scoreboard objectives remove murder.mgc.NameTag.owner"},{command:"scoreboard objectives remove murder.mgc.NameTag.number"},{command:"scoreboard objectives remove murder.mgc.Projectile._flight_left"},{command:"scoreboard objectives remove murder.mgc.Projectile.thrower"},{command:"scoreboard objectives remove murder.props.LyingGun.bullets"},{command:"scoreboard objectives remove murder.mgc._User.last_use"},{command:"scoreboard objectives remove murder.mgc.Corpse.alias.first"},{command:"scoreboard objectives remove murder.mgc.Corpse.alias.second"},{command:"scoreboard objectives remove murder.mgc.Corpse.alias.color"},{command:"scoreboard objectives remove murder.mgc.Projectile._step_x"},{command:"scoreboard objectives remove murder.mgc.Projectile._x"},{command:"scoreboard objectives remove murder.mgc.Projectile._y"},{command:"scoreboard objectives remove murder.mgc.Projectile._z"},{command:"scoreboard objectives remove murder.mgc.Projectile._step_y"},{command:"scoreboard objectives remove murder.mgc.Projectile._step_z"},{command:"scoreboard objectives remove murder.Holster.owner"},{command:"scoreboard objectives remove murder.mgc.mark.5"},{command:"scoreboard objectives remove murder.mgc.mark.4-1"},{command:"scoreboard objectives remove murder.Holster.bullets"},{command:"scoreboard objectives remove murder.mgc.mark.3"},{command:"scoreboard objectives remove murder.mgc.mark.1"},{command:"scoreboard objectives remove murder.mgc.mark.2"}]}}
data merge storage murder:mgc {build:0}
data merge storage murder:mgc {arguments:{boxed:["Old Plot"],n0:"minecraft:overworld",n1:8448,n10:8960,n2:208,n3:8704,n4:8484,n5:216,n6:8740,n7:"minecraft:overworld",n8:8192,n9:208}}
data merge storage murder:mgc {saved:{arena1:{_map.backup.dimension:"minecraft:overworld",_map.bounds.dimension:"minecraft:overworld",_map.plot.dimension:"minecraft:overworld",lobby_point.dimension:"minecraft:overworld",name:"Old Plot",start_point.dimension:"minecraft:overworld"}}}
data merge storage murder:mgc {undo:{due:[],pending:[]}}
data merge storage stomp:mgc {objectives:{lasting:[{command:"scoreboard objectives remove stomp.mgc.Visitor.is_visiting"},{command:"scoreboard objectives remove stomp.mgc.Member.arena"},{command:"scoreboard objectives remove stomp.mgc.Member._arena_deaths"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.mgc.set_owner"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.mgc.set_era"},{command:"scoreboard objectives remove stomp.mgc.Visitor.giver"},{command:"scoreboard objectives remove stomp.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.number"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.hearts"},{command:"scoreboard objectives remove stomp.mgc.Stomper._hearts"},{command:"scoreboard objectives remove stomp.mgc.Member.spectating"},{command:"scoreboard objectives remove stomp.mgc.Stomper._bouncing"},{command:"scoreboard objectives remove stomp.mgc.Member._arena_left"},{command:"scoreboard objectives remove stomp.mgc.Member._arena_phase"},{command:"scoreboard objectives remove stomp.Contestant.has_checked_in"},{command:"scoreboard objectives remove stomp.Contestant.hearts_outside"},{command:"scoreboard objectives remove stomp.Contestant.wins"},{command:"scoreboard objectives remove stomp.mgc.Stomper._takes_part_as_mob"},{command:"scoreboard objectives remove stomp.mgc.Stomper._next_drop"},{command:"scoreboard objectives remove stomp.mgc.Stomper._reeling"},{command:"scoreboard objectives remove stomp.mgc.Stomper._company"},{command:"scoreboard objectives remove stomp.mgc.Stomper._is_looking"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.mgc.was_spawned"},{command:"scoreboard objectives remove stomp.mgc.layout"},{command:"scoreboard objectives remove stomp.id"},{command:"scoreboard objectives remove stomp.online"}],passing:[{command:"scoreboard objectives remove stomp.mgc.joined"},{command:"scoreboard objectives remove stomp.menu"},{command:"scoreboard objectives remove stomp.admin"},{command:"scoreboard objectives remove stomp.join"},{command:"scoreboard objectives remove stomp.spectate"},{command:"scoreboard objectives remove stomp.leave"},{command:"scoreboard objectives remove stomp.click"},{command:"scoreboard objectives remove stomp.mgc._Reader.has_asked"},{command:"scoreboard objectives remove stomp.mgc._Viewer.screen"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.mgc.set_lease"},{command:"scoreboard objectives remove stomp.mgc._Viewer.question"},{command:"scoreboard objectives remove stomp.mgc.Editor.position"},{command:"scoreboard objectives remove stomp.mgc.Editor.page"},{command:"scoreboard objectives remove stomp.mgc.mark.2"},{command:"scoreboard objectives remove stomp.mgc.mark.3"},{command:"scoreboard objectives remove stomp.mgc.mark.1"}]}}
data merge storage stomp:mgc {build:0}
data merge storage stomp:mgc {arguments:{boxed:["Old Plot"],n0:8704,n1:208,n2:8704,n3:8704,n4:8744,n5:219,n6:8744,n7:208}}
data merge storage stomp:mgc {saved:{arena1:{_map.bounds.dimension:"minecraft:overworld",_map.plot.dimension:"minecraft:overworld",lobby_point.dimension:"minecraft:overworld",name:"Old Plot",start_point.dimension:"minecraft:overworld"}}}
data merge storage stomp:mgc {undo:{due:[],pending:[]}}
