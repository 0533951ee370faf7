from tests.support.sounds_of_words import the_only

# A small thesaurus: words of like meaning, then a slash, then their opposites.
_THESAURUS = """
big large huge immense enormous gigantic / small tiny; fast quick swift / slow;
happy glad elated delighted / sad gloomy; cold chilly frigid / hot; loud noisy / quiet hushed;
begin start / finish; shut close / open; tidy neat / messy; easy simple / hard;
wet damp drenched / dry parched; shout yell / whisper; sick ill / healthy; brave bold / fearful timid shy;
ancient old / modern; repair fix mend / damage; rare unusual scarce hard-to-find / common;
polite respectful / rude; gather collect / scatter; weary tired drowsy sleepy / lively;
permit allow / forbid; wealthy rich / poor; sturdy strong / weak fragile easy-to-break;
depart leave / arrive; famished hungry / full; filthy dirty / clean; vacant empty / crowded;
treacherous dangerous / safe; reluctant unwilling / ready; generous kind / greedy; conceal hide / show;
baffled confused / certain; vanish disappear / appear; tranquil calm / stormy
"""
POLES = [[side.split() for side in entry.split("/")] for entry in _THESAURUS.split(";")]


def related(seen, word, is_opposite=False):
    (kin,) = [poles[side ^ is_opposite] for poles in POLES for side in (0, 1) if word in poles[side]]
    return the_only(seen, lambda choice: choice.replace(" ", "-") in kin)


def context_clues(seen):
    (word,) = [each.text.strip(".,") for each in seen.board.words if each.mark == "focus"]
    assert word in seen.spoken
    return related(seen, word)


def beside_another(seen):
    assert seen.written in seen.spoken
    return related(seen, seen.written, "opposite" in seen.spoken)


ORACLES = {"context clues": context_clues, "opposites": beside_another, "synonyms": beside_another}
