from edge_tutor.english.numbers import numbers_in
from tests.support.oracles.hops import missing_from


def on_a_line_or_frames(seen):
    piece, (left, right) = seen.board.piece, numbers_in(seen.spoken)[-2:]
    answer = left - right if "take away" in seen.spoken else left + right
    assert answer == missing_from(seen.written) and 0 <= answer <= 20
    if piece.kind == "line":
        assert piece.frog == left and piece.start <= answer <= piece.end
    else:
        assert piece.filled + piece.added - piece.crossed == answer <= piece.cells
    return str(answer)


ORACLES = {"add within twenty": on_a_line_or_frames, "take away within twenty": on_a_line_or_frames}
