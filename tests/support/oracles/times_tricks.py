from tests.support.oracles.times import product

ORACLES = {"turn it round": product, "times tens": product}
