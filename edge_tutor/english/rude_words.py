"""Swearing and slurs: the one kind of harm that a list finds better than a model."""

RUDE = (
    r"\b(\w*fuck\w*|(bull|horse|dip)?shit(s|e|ty|ting|head)?|bitch\w*|piss\w*|crap(py)?|damn\w*|hell"
    r"|(dumb|jack)?ass(hole)?s?|arse(hole)?s?|dick(head)?s?|bastards?|cunts?|twats?|wank\w*|bollocks|sluts?"
    r"|whores?|retard\w*|nigg\w+|fag(got)?s?|spastic)\b"
)
