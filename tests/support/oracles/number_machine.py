from tests.support.oracles.number_games import numerals


def machine(seen):
    first_in, first_out, second_in, second_out, last = numerals(seen)
    assert first_out - first_in == second_out - second_in
    return str(last + first_out - first_in)


ORACLES = {"number machine": machine}
