# A macro pastes a double with no exponent, no suffix and no zero before the point.
function mechanisms:paste {half: 0.5d, whole: 5.0d, small: 0.000001d}
assert data storage mechanisms:pasted {text: ".5 5 .000001"}
