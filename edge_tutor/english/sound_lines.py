"""The tutor's lines about single sounds: one that a letter makes, or one that went wrong in a word."""

SAY_OR_TAP = "Say the sound, or tap the picture that has it."
TAP_ITS_PICTURE = ("Which picture has the sound: {answer}?",)
JUST_THE_SOUND = ("That word has it! Now say just the sound, by itself.",)
KEEP_THINKING = ("Good, keep thinking. Then say the sound for me.",)
SAY_IT_AGAIN = ("Say the sound once more for me.",)
MEANS_NOTHING = "It is made up, so it has no meaning. That is why we need the sounds."

# Each has wordings with different words, since any of those may be the one to read.
HEARD_HERE = ("I heard {answer} here.", "I heard {answer} in this place.")
LEFT_OUT = ("A sound got left out here.", "I didn't hear this sound.")
THIS_SAYS = ("This letter says {answer}.", "This letter makes {answer}.")
THESE_SAY = ("These letters say {answer}.", "These letters make {answer}.")
QUIET_E = ("The quiet letter E makes it say its name.", "That is the job of the quiet letter E.")
EXTRA_BEFORE = (
    "I heard an extra {answer} before this sound.",
    "An extra {answer} sneaked in just before here.",
)
EXTRA_AT_THE_END = (
    "I heard an extra {answer} at the end.",
    "An extra {answer} sneaked in after the last letter.",
)
ONLY_WHAT_YOU_SEE = ("Say only the sounds that you see.", "Touch each letter, and say just its sound.")
