"""The whiteboard's apparatus, as plain data. A picture is a code point in hex, as OpenMoji names it."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from edge_tutor.formats.frozen import Frozen

ShapeName = Literal[
    "circle", "oval", "triangle", "square", "rectangle", "rhombus", "trapezoid", "pentagon", "hexagon",
    "star", "heart",
]  # fmt: skip
Colour = Literal["red", "blue", "yellow", "green"]  # each has a texture of its own too
Setting = Literal[
    "home", "bedroom", "kitchen", "school", "shop", "garden", "farm", "woods", "pond", "beach", "sea", "town",
    "rain", "snow", "night", "space",
]  # fmt: skip


class Apparatus(Frozen):
    called: ClassVar[str]  # for the converser, and for `point`
    is_task: bool = False  # the child builds an answer on it, and then taps the tick


class NumberLine(Apparatus):
    """The child taps a tick to move the frog. A task's answer is where it stands."""

    called = "number line"
    kind: Literal["line"] = "line"
    start: int = 0
    end: int = 10
    step: int = 1  # between ticks, of which there are at most 21
    parts: int = 1  # if more than 1, every number here counts parts of a whole: 3 is 3/4
    labels: tuple[int, ...] | None = None  # None labels every tick
    marks: tuple[int, ...] = ()  # dots, each with its number, perhaps between ticks
    mystery: int | None = None  # a question mark stands in place of this number
    frog: int | None = None
    hops: tuple[int, ...] = ()  # where the frog lands, in turn


class TenFrame(Apparatus):
    """The child taps empty cells to fill them. A task's answer is how many they filled."""

    called = "ten frame"
    kind: Literal["frame"] = "frame"
    cells: Literal[5, 10, 20] = 10
    filled: int = 0
    added: int = 0  # counters of a second kind, after the first
    crossed: int = 0  # from the last counter back
    numbered: Literal["all", "added", "empty"] | None = None


class Baskets(Apparatus):
    """The child drags or taps things in and out. A task's answer is how many each basket holds."""

    called = "baskets"
    kind: Literal["baskets"] = "baskets"
    picture: str
    loose: int
    inside: tuple[int, ...] = (0,)  # one number for each basket, up to five
    owner: str | None = None  # the picture of whoever each basket is for
    numbered: bool = False


class Row(Frozen):
    picture: str
    count: int  # up to 12


class Rows(Apparatus):
    """Two rows of things, to compare or to pair off."""

    called = "rows"
    kind: Literal["rows"] = "rows"
    top: Row
    bottom: Row
    paired: int = 0  # this many, from the left, are joined to their partners


class Hideout(Apparatus):
    """Some things are in sight, and the rest are under a cloth."""

    called = "hiding place"
    kind: Literal["hideout"] = "hideout"
    picture: str
    seen: int
    found: int | None = None  # what the cloth hid, once it is lifted


class Pile(Frozen):
    hundreds: int = 0
    tens: int = 0  # these two may pass nine, up to 19, around a trade
    ones: int = 0
    crossed: tuple[int, int, int] = (0, 0, 0)  # hundreds, tens and ones


class Blocks(Apparatus):
    """Hundreds, tens and ones. In a task the child adds blocks to one pile, whose worth is the answer."""

    called = "number blocks"
    kind: Literal["blocks"] = "blocks"
    piles: tuple[Pile, ...]  # one or two
    lit: Literal["hundreds", "tens", "ones"] | None = None
    counted: int = 0  # this many blocks of the first pile, largest first, show the running total
    with_hundreds: bool = False  # a task offers hundreds too


class Grid(Apparatus):
    """An array of things, or a rectangle of unit squares. The child taps a row to light it."""

    called = "grid"
    kind: Literal["grid"] = "grid"
    rows: int  # each up to 10
    columns: int
    picture: str | None = None
    ringed: int = 0  # rows, from the top
    totals: int = 0  # this many rows show the running total
    sides: bool = False  # the lengths are written beside it
    traced: int = 0  # sides that are drawn thick, clockwise from the top


class Bar(Frozen):
    parts: int  # up to 12
    shaded: int = 0
    label: str = ""
    is_round: bool = False  # a pie
    is_uneven: bool = False  # the parts are of different sizes


class Bars(Apparatus):
    """Wholes cut into parts. In a task the child shades one, and the answer is that fraction."""

    called = "parts"
    kind: Literal["bars"] = "bars"
    bars: tuple[Bar, ...]  # up to three
    numbered: Literal["all", "shaded"] | None = None


class BarPart(Frozen):
    """An amount in a bar model."""

    number: int | None = None  # None shows a question mark
    label: str = ""  # a word or two
    is_gone: bool = False


class BarModel(Apparatus):
    """How the amounts of a word problem relate."""

    called = "bar model"
    kind: Literal["model"] = "model"
    form: Literal["parts", "comparison", "groups"]
    whole: BarPart  # in a comparison, the larger amount
    # Up to six parts; or the smaller amount and the difference; or the number of groups and their size.
    parts: tuple[BarPart, ...]


class Shape(Frozen):
    name: ShapeName
    colour: Colour = "blue"
    turn: int = 0  # degrees


class Shapes(Apparatus):
    """One shape, or a pattern of up to nine."""

    called = "shapes"
    kind: Literal["shapes"] = "shapes"
    shapes: tuple[Shape, ...]
    blank: bool = False  # an empty place follows them
    unit: int = 0  # each run of this many is ringed
    traced: int = 0  # this many sides of the first are drawn thick, and numbered


class Clock(Apparatus):
    """In a task the child turns the hands, and the answer is the time that they show."""

    called = "clock face"
    kind: Literal["clock"] = "clock"
    hour: int
    minutes: int = 0
    lit: Literal["hour", "minute"] | None = None
    fives: int = 0  # the minutes are written round the rim, up to this many
    step: int = 5  # minutes that the long hand moves by


class Coins(Apparatus):
    """US coins. In a task the child moves some to a purse, whose worth in cents is the answer."""

    called = "money"
    kind: Literal["coins"] = "coins"
    coins: tuple[Literal[1, 5, 10, 25], ...]  # up to 12
    counted: int = 0  # this many show the running total
    buying: str | None = None  # a picture, with a price tag
    price: int = 0


class Builder(Apparatus):
    """Letter tiles and sound boxes. A task's answer is the word in the boxes."""

    called = "sound boxes"
    kind: Literal["builder"] = "builder"
    boxes: tuple[str, ...]  # up to six; an empty one is to be filled
    tray: tuple[str, ...] = ()  # up to eight
    lit: int | None = None  # a box
    picture: str | None = None


class Drum(Apparatus):
    """The child beats it. A task's answer is the number of beats."""

    called = "drumbeats"
    kind: Literal["drum"] = "drum"
    beats: int = 0
    picture: str | None = None


class Figure(Frozen):
    picture: str
    count: int = 1
    size: Literal["small", "usual", "big"] = "usual"
    place: Literal["ground", "sky", "on", "in", "under"] = "ground"
    host: str | None = None  # the picture that it is on, in or under


class Scene(Apparatus):
    """A story's illustration."""

    called = "picture"
    kind: Literal["scene"] = "scene"
    setting: Setting
    figures: tuple[Figure, ...] = ()  # up to five, from the left


AnyPiece = (
    NumberLine | TenFrame | Baskets | Rows | Hideout | Blocks | Grid | Bars | Shapes | Clock | Coins | Builder
    | Drum | Scene | BarModel
)  # fmt: skip
Piece = Annotated[AnyPiece, Field(discriminator="kind")]
