"""A box is a list of one item in the heap. It holds a local that async handlers share with the function around them."""

__library__ = "inline"


def content[T](box: list[T], complaint: str) -> T:
    if not box:
        raise UnboundLocalError(complaint)
    return box[0]


def fill[T](box: list[T], value: T) -> None:
    if box:
        box[0] = value
    else:
        box.append(value)
