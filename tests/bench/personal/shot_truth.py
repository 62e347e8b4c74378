"""What is known of a screenshot. A box is left, top, right, bottom in pixels."""
from typing import TypedDict

SIZE = (1920, 1080)


class Item(TypedDict):
    kind: str
    text: str
    boxes: list[list[float]]


class Truth(TypedDict):
    items: list[Item]
    words: list[Item]
