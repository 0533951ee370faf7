"""How a recogniser may spell the name of a letter."""

LETTER_NAMES = {
    "a": ("ay", "aye", "eh"), "b": ("be", "bee"), "c": ("see", "sea"), "d": ("dee",), "e": ("ee",),
    "f": ("ef", "eff"), "g": ("gee",), "h": ("aitch", "haitch"), "i": ("eye",), "j": ("jay",), "k": ("kay",),
    "l": ("el", "elle"), "m": ("em",), "n": ("en",), "o": ("oh", "owe"), "p": ("pea", "pee"),
    "q": ("cue", "queue"), "r": ("are", "ar"), "s": ("es", "ess"), "t": ("tea", "tee"), "u": ("you",),
    "v": ("vee",), "x": ("ex",), "y": ("why",), "z": ("zed", "zee"),
}  # fmt: skip
