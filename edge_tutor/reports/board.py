"""The whiteboard in words, for those who take a lesson by typing."""

from edge_tutor.screen.view import Board
from edge_tutor.teaching.pictures import PICTURES

_NAMES = {picture: name for name, picture in PICTURES.items()}


def in_words(board: Board) -> list[str]:
    piece = board.piece
    details = piece.model_dump(exclude_defaults=True, exclude={"is_task"}) if piece else {}
    parts = [
        " ".join(f"*{word.text}*" if word.mark == "focus" else word.text for word in board.words),
        ", ".join(f"{group.count} {group.name}" for group in board.groups),
        _plain(board.picture or ""),
        f"{piece.called}: {_plain(details)}" if piece else "",
        "-".join(tile.letters for tile in board.tiles),
        f"tap {' / '.join(choice.value for choice in board.choices)}" if board.choices else "",
        "build it" if piece and piece.is_task else "",
    ]
    return [part for part in parts if part]


def _plain(value: object) -> str:
    if isinstance(value, dict):
        parts = (_plain(each) if key == "picture" else f"{key} {_plain(each)}" for key, each in value.items())
        return " ".join(parts)
    if isinstance(value, tuple):
        return f"({', '.join(map(_plain, value))})"
    return _NAMES.get(value, value) if isinstance(value, str) else str(value)
