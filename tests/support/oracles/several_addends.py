from tests.support.oracles.big_sums import add

ORACLES = {"add several": add}
