# `set` gives the number of items that it changed, and fails if there were none.
data modify storage mechanisms:paths letters set value ["a", "b", "a"]
assert result 1 run data modify storage mechanisms:paths letters[] set value "a"
assert not run data modify storage mechanisms:paths letters[] set value "a"
data modify storage mechanisms:paths rows set value []
data modify storage mechanisms:paths rows[{key: 1}].value set value 2
assert data storage mechanisms:paths {rows: [{key: 1, value: 2}]}
