import re

from tests.support.sounds_of_words import lone_phones, phones, the_only_named


def same_sound_at(index):
    def oracle(seen):
        sound = phones(re.match(r"Listen: (\w+)", seen.spoken)[1])[index]
        assert lone_phones(seen.spoken) == [sound]
        return the_only_named(seen, lambda name: phones(name)[index] == sound)

    return oracle


ORACLES = {"first sound": same_sound_at(0), "middle sound": same_sound_at(1), "last sound": same_sound_at(-1)}
