from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.speech_sounds import LONE_SOUND


def say_the_sound(seen):
    assert not LONE_SOUND.search(seen.spoken) and not seen.board.tiles and not seen.board.picture
    assert ("these letters" in seen.spoken) == (len(seen.written) > 1)
    return seen.written


def made_up(seen):
    assert not pronunciations(seen.written) and seen.written not in seen.spoken.lower().split()
    assert "".join(tile.letters for tile in seen.board.tiles) in ("", seen.written)
    return seen.written


ORACLES = {"say the sound": say_the_sound, "read a made-up word": made_up}
