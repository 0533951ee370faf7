"""The phonemes of English, as the CMU Pronouncing Dictionary writes them."""

VOWELS = ("AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW")
STOPS = ("B", "D", "G", "K", "P", "T", "CH", "JH")
_OTHERS = ("DH", "F", "HH", "L", "M", "N", "NG", "R", "S", "SH", "TH", "V", "W", "Y", "Z", "ZH")
PHONEMES = (*VOWELS, *STOPS, *_OTHERS)  # the listener's head was trained on this order
