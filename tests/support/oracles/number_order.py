from edge_tutor.english.numbers import numbers_in


def next_in_the_count(seen):
    run = [numbers_in(said)[0] for said in seen.spoken.split(".")[0].split(",")]
    following, line = 2 * run[-1] - run[-2], seen.board.piece
    assert (line.frog, line.mystery) == (run[-1], following) and line.start <= following <= line.end
    return str(following)


ORACLES = dict.fromkeys(("what comes next", "the next ten", "blast off"), next_in_the_count)
