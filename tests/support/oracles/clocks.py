from edge_tutor.english.quantities import spoken_terms, times_among


def shown(seen):
    return f"{seen.board.piece.hour}:{seen.board.piece.minutes:02}"


def asked_for(seen):
    [time] = times_among([term.text for term in spoken_terms(seen.spoken)])
    assert time.value == seen.written != shown(seen) and int(time.value[-2:]) % seen.board.piece.step == 0
    return time.value


ORACLES = {"read the clock": shown, "set the clock": asked_for, "animal alarm clock": asked_for}
