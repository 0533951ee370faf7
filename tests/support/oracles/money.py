from edge_tutor.english.numbers import numbers_in


def price_that_can_be_paid(seen):
    till, [price] = seen.board.piece, numbers_in(seen.spoken)
    payable = {0}
    for coin in till.coins:
        payable |= {amount + coin for amount in payable}
    assert price == till.price < sum(till.coins) and price in payable and len(till.coins) <= 12
    return str(price)


def change(seen):
    line, (price, paid) = seen.board.piece, numbers_in(seen.spoken)
    assert {10: "dime", 25: "quarter", 100: "dollar"}[paid] in seen.spoken
    assert (line.frog, *line.marks) == (price, paid) and line.start <= price < paid <= line.end
    return str(paid - price)


ORACLES = {
    "count coins": lambda seen: str(sum(seen.board.piece.coins)),
    "shop": price_that_can_be_paid,
    "give change": change,
}
