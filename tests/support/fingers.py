"""Answers a question on the child's screen by touch alone."""

from edge_tutor.teaching.answers import parts_of


def named(label):
    return f'main [aria-label="{label}"]'


def tap(screen, selector, times=1):
    for _ in range(times):
        screen.page.touchscreen.tap(**screen.centre(f"{selector} >> nth=0"))


def drag(screen, start, end):
    screen.page.mouse.move(**start)
    screen.page.mouse.down()
    screen.page.mouse.move(**end, steps=3)
    screen.page.mouse.up()


def last_said(screen):
    message = screen.said()[-1]
    return message["control"], message["value"]


def ticked(screen):
    tap(screen, ".tick")
    control, value = last_said(screen)
    assert control == "built"
    return value


def answered(screen, board, answer):
    """The value that the page sends."""
    if board.choices:
        tap(screen, f'.choice[data-value="{answer}"]')
        return last_said(screen)[1]
    for selector, times in _TAPS[board.piece.kind](board.piece, answer):
        tap(screen, selector, times)
    return ticked(screen)


def _line(piece, answer):
    return [(f'[data-key="tick {answer.partition("/")[0]}"]', 1)]


def _frame(piece, answer):
    return [('#piece [aria-label$="empty"]', int(answer))]


def _baskets(piece, answer):
    if len(piece.inside) == 1 and (more := int(answer) - piece.inside[0]):
        return [(f'#piece [aria-label$="{"outside" if more > 0 else "in basket 1"}"]', abs(more))]
    return [(f"{named(f'Basket {at + 1}')} rect", int(answer) - held) for at, held in enumerate(piece.inside)]


def _blocks(piece, answer):
    hundreds, rest = divmod(int(answer), 100) if piece.with_hundreds else (0, int(answer))
    counts = {"hundred": hundreds, "ten": rest // 10, "one": rest % 10}
    return [(named(f"Add a {place}"), count) for place, count in counts.items()]


def _bars(piece, answer):
    return [(named(f"Part {part + 1}"), 1) for part in range(parts_of(answer)[0])]


def _clock(piece, answer):
    hour, minutes = parts_of(answer)
    steps = (minutes - piece.minutes) % 60 // piece.step
    return [(named("Short hand on"), (hour - piece.hour) % 12), (named("Long hand on"), steps)]


def _coins(piece, answer):
    ways = {0: []}
    for at, cents in enumerate(piece.coins):
        ways = {paid + cents: [*way, f"coin {at} {cents}"] for paid, way in ways.items()} | ways
    return [(f'[data-key="{key}"]', 1) for key in ways[int(answer)]]


def _builder(piece, answer):
    def spelled(boxes, rest):
        if not boxes:
            return None if rest else []
        for letters in filter(None, (boxes[0], *piece.tray)):
            if rest.startswith(letters) and (way := spelled(boxes[1:], rest[len(letters) :])) is not None:
                return [letters, *way]
        return None

    return [
        (selector, 1)
        for at, (given, wanted) in enumerate(zip(piece.boxes, spelled(piece.boxes, answer), strict=True))
        if given != wanted
        for selector in (f'[data-key="box {at}"]', named(f"Tile {wanted}"))
    ]


def _drum(piece, answer):
    return [(named("Beat the drum"), int(answer) - piece.beats)]


_TAPS = {
    "line": _line, "frame": _frame, "baskets": _baskets, "blocks": _blocks, "bars": _bars, "clock": _clock,
    "coins": _coins, "builder": _builder, "drum": _drum,
}  # fmt: skip
