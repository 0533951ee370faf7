FITS = {
    "perfectly round": {"circle"},
    "stretched": {"oval"},
    "no straight sides": {"circle", "oval"},
    "three": {"triangle"},
    "four": {"square", "rectangle"},
    "same length": {"square"},
    "two long sides": {"rectangle"},
    "six": {"hexagon"},
}


def on_show(seen):
    return seen.board.piece.shapes[0].name


def only_choice(seen, fits):
    (choice,) = (choice for choice in seen.board.choices if fits(choice.shape.name))
    return choice.value


def named(seen):
    wanted = seen.spoken.rstrip(".?").split()[-1]
    return only_choice(seen, lambda name: name == wanted or (name, wanted) == ("square", "rectangle"))


def detected(seen):
    clues = [shapes for clue, shapes in FITS.items() if clue in seen.spoken]
    return only_choice(seen, lambda name: all(name in shapes for shapes in clues))


ORACLES = {
    "name the shape": on_show,
    "find the shape": named,
    "shape detective": detected,
}
