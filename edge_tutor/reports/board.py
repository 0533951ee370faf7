"""The whiteboard in words, for those who take a lesson by typing."""

from edge_tutor.screen.view import Board
from edge_tutor.teaching.pictures import PICTURES

_NAMES = {picture: name for name, picture in PICTURES.items()}


def in_words(board: Board) -> list[str]:
    piece = board.piece
    parts = [
        " ".join(f"*{word.text}*" if word.mark == "focus" else word.text for word in board.words),
        ", ".join(f"{group.count} {group.name}" for group in board.groups),
        _plain(board.picture or ""),
        f"{piece.called}: {_plain(piece.model_dump(exclude_defaults=True, exclude={'is_task'}))}"
        if piece
        else "",
        "-".join(tile.letters for tile in board.tiles),
        f"tap {' / '.join(choice.value for choice in board.choices)}" if board.choices else "",
        "build it" if piece and piece.is_task else "",
    ]
    return [part for part in parts if part]


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(
            _plain(each) if key == "picture" else f"{key} {_plain(each)}" for key, each in value.items()
        )
    if isinstance(value, tuple):
        return f"({', '.join(map(_plain, value))})"
    return _NAMES.get(value, value or "_") if isinstance(value, str) and value else str(value)
