"""The whiteboard in words, for a model or a person who cannot see it."""

from collections import Counter
from collections.abc import Iterable

from edge_tutor.english.text import and_list, plural
from edge_tutor.screen import pieces
from edge_tutor.screen.picture_names import NAME_BY_PICTURE
from edge_tutor.screen.view import Board, Choice, Group

_COINS = {25: "quarter", 10: "dime", 5: "nickel", 1: "penny"}


def in_words(board: Board) -> list[str]:
    """A phrase for each part. It tells what can be seen, which for a count or a clock is the answer."""
    groups = and_list(map(_group, board.groups)) if board.groups else ""
    parts = [
        " ".join(f"*{word.text}*" if word.mark == "focus" else word.text for word in board.words),
        f"{groups}, in ten frames" if groups and board.framed else groups,
        f"a picture of {_one(_name(board.picture))}" if board.picture else "",
        _piece(board.piece) if board.piece else "",
        "-".join(tile.letters for tile in board.tiles),
        f"tap {' / '.join(map(_choice, board.choices))}" if board.choices else "",
        "build it" if board.piece and board.piece.is_task else "",
    ]
    return [part for part in parts if part]


def _name(picture: str) -> str:
    return NAME_BY_PICTURE.get(picture, "thing")


def _one(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeio' or noun.startswith('um') else 'a'} {noun}"


def _some(count: int, noun: str) -> str:
    return f"{count} {plural(noun, count)}"


def _with(*details: object) -> str:
    """Those that are not empty, after one another."""
    return ", ".join(str(detail) for detail in details if detail)


def _listed(numbers: Iterable[object]) -> str:
    return and_list(map(str, numbers))


def _group(group: Group) -> str:
    things = _some(group.count, _name(group.picture))
    return f"{things} with {group.crossed} crossed out" if group.crossed else things


def _choice(choice: Choice) -> str:
    return f"{choice.value} ({choice.label})" if choice.label else choice.value


def _piece(piece: pieces.AnyPiece) -> str:
    match piece:
        case pieces.NumberLine():
            return _number_line(piece)
        case pieces.TenFrame():
            return _with(
                f"a frame of {piece.cells} spaces with {_some(piece.filled, 'dot')}",
                piece.added and f"and {piece.added} more in another colour",
                piece.crossed and f"{piece.crossed} crossed out",
            )
        case pieces.Baskets():
            return _baskets(piece)
        case pieces.Rows():
            top, bottom = (_some(row.count, _name(row.picture)) for row in (piece.top, piece.bottom))
            pairs = piece.paired and f"{_some(piece.paired, 'pair')} joined by lines"
            return _with(f"a row of {top} above a row of {bottom}", pairs)
        case pieces.Hideout():
            rest = "the rest under a cloth" if piece.found is None else f"{piece.found} that the cloth hid"
            return f"{_some(piece.seen, _name(piece.picture))} in sight, and {rest}"
        case pieces.Blocks():
            piles = ", beside ".join(map(_pile, piece.piles))
            return _with(f"number blocks: {piles}", piece.lit and f"the {piece.lit} lit up")
        case pieces.Grid():
            thing = _name(piece.picture) if piece.picture else "square"
            return _with(
                f"{_some(piece.rows, 'row')} of {_some(piece.columns, thing)}",
                piece.ringed and f"{_some(piece.ringed, 'row')} ringed",
                piece.traced and f"{_some(piece.traced, 'side')} drawn thick",
            )
        case pieces.Bars():
            return "; ".join(map(_fraction, piece.bars))
        case pieces.BarModel():
            return f"a bar model: {_bar_model(piece)}"
        case pieces.Shapes():
            shapes = (_one(f"{shape.colour} {shape.name}") for shape in piece.shapes)
            traced = piece.traced and f"with {_some(piece.traced, 'side')} drawn thick"
            return _with(*shapes, piece.blank and "then an empty place", traced)
        case pieces.Clock():
            return _clock(piece)
        case pieces.Coins():
            coins = [_some(count, _COINS[coin]) for coin, count in Counter(piece.coins).items()]
            ware = piece.buying and f"and {_one(_name(piece.buying))} priced at {_some(piece.price, 'cent')}"
            return _with(and_list(coins or ["no coins"]), ware)
        case pieces.Builder():
            return _with(
                f"sound boxes: {' '.join(box or '_' for box in piece.boxes)}",
                piece.tray and f"with the tiles {' '.join(piece.tray)}",
                piece.picture and f"and a picture of {_one(_name(piece.picture))}",
            )
        case pieces.Drum():
            return _with(
                f"a drum with {_some(piece.beats, 'beat')}" if piece.beats else "a drum",
                piece.picture and f"and a picture of {_one(_name(piece.picture))}",
            )
        case pieces.Scene():
            figures = f": {and_list(map(_figure, piece.figures))}" if piece.figures else ""
            return f"{_one(piece.setting)} scene{figures}"


def _number_line(line: pieces.NumberLine) -> str:
    def at(number: int) -> str:
        if number == line.mystery:
            return "the question mark"
        return f"{number}/{line.parts}" if number % line.parts else str(number // line.parts)

    marks = [mark for mark in line.marks if mark != line.mystery]
    ticks = line.mystery is not None and _some((line.mystery - line.start) // line.step, "step")
    return _with(
        f"a number line from {at(line.start)} to {at(line.end)}",
        line.step > 1 and f"in steps of {line.step}",
        line.parts > 1 and f"with each whole cut into {line.parts}",
        marks and f"{'dots' if marks[1:] else 'a dot'} at {_listed(map(at, marks))}",
        ticks and f"a question mark {ticks} along",
        line.frog is not None and f"a frog on {at(line.frog)}",
        line.hops and f"hopping to {_listed(map(at, line.hops))}",
    )


def _baskets(baskets: pieces.Baskets) -> str:
    thing, (first, *others) = _name(baskets.picture), baskets.inside
    if set(others) - {first}:
        held = f"{len(baskets.inside)} baskets of {plural(thing)}, holding {_listed(baskets.inside)}"
    elif others:
        held = f"{len(baskets.inside)} baskets with {_some(first, thing)} in each"
    else:
        held = f"a basket with {_some(first, thing)}"
    owner = baskets.owner and f"for {plural(_name(baskets.owner)) if others else _one(_name(baskets.owner))}"
    return _with(held, owner, baskets.loose and f"and {_some(baskets.loose, thing)} outside")


def _pile(pile: pieces.Pile) -> str:
    counts = zip((pile.hundreds, pile.tens, pile.ones), ("hundred", "ten", "one"), pile.crossed, strict=True)
    blocks = [
        _some(count, place) + (f" ({crossed} crossed out)" if crossed else "")
        for count, place, crossed in counts
        if count
    ]
    return and_list(blocks or ["an empty pile"])


def _fraction(bar: pieces.Bar) -> str:
    parts = (
        _some(bar.parts, f"{'unequal' if bar.is_uneven else 'equal'} part") if bar.parts > 1 else "1 piece"
    )
    whole = f"a {'circle' if bar.is_round else 'bar'} in {parts}"
    return _with(whole, bar.shaded and f"{bar.shaded} shaded", bar.label and f"labelled {bar.label}")


def _bar_model(model: pieces.BarModel) -> str:
    def told(part: pieces.BarPart) -> str:
        notes = _with(part.label, part.is_gone and "crossed out")
        return f"{'?' if part.number is None else part.number}{f' ({notes})' if notes else ''}"

    whole, parts = told(model.whole), [*map(told, model.parts)]
    if model.form == "comparison":
        return f"a long bar of {whole} above a short bar of {parts[0]}, with a gap of {parts[1]}"
    if model.form == "groups":
        return f"a whole of {whole}, made of {parts[0]} equal groups of {parts[1]}"
    return f"a whole of {whole}, made of the parts {and_list(parts)}"


def _clock(clock: pieces.Clock) -> str:
    """As its hands stand, since reading them is the child's work."""
    short = f"between {clock.hour} and {clock.hour % 12 + 1}" if clock.minutes else f"on {clock.hour}"
    numeral, past = clock.minutes // 5 or 12, clock.minutes % 5
    long = f"{_some(past, 'mark')} past {numeral}" if past else f"on {numeral}"
    return f"a clock with its short hand {short} and its long hand {long}"


def _figure(figure: pieces.Figure) -> str:
    noun = f"{'' if figure.size == 'usual' else figure.size} {plural(_name(figure.picture), figure.count)}"
    shown = _one(noun.strip()) if figure.count == 1 else f"{figure.count} {noun.strip()}"
    if figure.host:
        return f"{shown} {figure.place} the {_name(figure.host)}"
    return f"{shown} in the sky" if figure.place == "sky" else shown
