"""The small words that children put around an answer. Apostrophes are left out, as in `terms`."""

import re

from edge_tutor.english.text import words

FILLERS = frozenset(words("um umm uh uhh er erm hmm hm mm ah aha ugh oh ooh eh well so okay ok like"))
TAKES_BACK = frozenset(words("no nope wait oops whoops scratch change forget sorry actually"))
HEDGES = FILLERS | TAKES_BACK | frozenset(
    words("""maybe probably perhaps definitely obviously really just only about exactly yes yeah yay please
    easy peasy then now i think guess mean meant know bet reckon sure pretty ish again duh""")
)  # fmt: skip

# Words that can stand in an answer's clause without making it a remark about something else.
AROUND_AN_ANSWER = HEDGES | frozenset(
    words("""a add all altogether an and answer answers are away be because but cause comes correct could
    counted course done each equal equals final get gives going gonna got gotta has id ill im in is isnt it
    its left letter make makes might minus more must not number of or plus right said say says take that thats
    the them there theres they theyre this times to together total was what will word would""")
)
LEADS_UP = HEDGES | {",", "its", "is", "it", "thats", "answer", "answers", "the", "equals"}
LEAD_INS = ("", "its", "it is", "is it", "thats", "the answer is", "the answers")  # hedges aside
UNFINISHED = FILLERS | TAKES_BACK - {"sorry"} | frozenset(
    words("and but because or the a my is its plus minus away times i then think mean not")
)  # fmt: skip
# A child who says one of these is not mumbling a number.
MEANS_SOMETHING = FILLERS | frozenset(
    words("help stop what huh pardon again no yes yeah wait hello hi please why pause done break")
)  # fmt: skip

# Each of these is matched against the words just before a value.
PRESENTS = re.compile(
    r"(^|\b)(its|it is|it was|(is|isnt|was|wasnt) it|thats|that is|theres|there (is|are)|they are|theyre|be"
    r"|answers?( is)?|equals?( to)?|makes?|gives?( you| me| us)?|got|get|counted|say|said|pick|choose"
    r"|(go|going) (with|for)|left with|comes to|leaves|(starts|begins|ends) with|letter|change it to"
    r"|told you)( an?| the| number)?$"
    r"|^(is|are|and|but|an?|the|number)?$"
)
DENIES = re.compile(
    r"\b(not|isnt|wasnt|aint|never|(cant|cannot|couldnt|wont|wouldnt|cant possibly) be|instead of|rather than"
    r"|(didnt|did not|dont) (say|mean|think its|think it is)|(nearly|almost|never) said"
    r"|was (gonna|going to) say"
    r"|(doesnt|does not|dont|do not) (make|equal)|arent|werent|shouldnt be|neither|nor|except( for)?"
    r"|other than|apart from|(any|every)\w*( \w+)? but"
    r"|(dont|do not) think (that )?(thats|the answers?( is)?|it was)"
    r"|you (said|heard)( there (is|are|was|were))?|did you say|no way (its|it is))"
    r"( an?| the| it| even| really| number| quite| exactly| be| going to| gonna| equal to)*$"
)
# A word is denied from further off than a number is: "he did not sit on the log".
NEGATES = re.compile(
    r"\b(not|non|never|nobody|nothing|none|without|hardly|opposite of|(there|was|had|has|were) no|cannot"
    r"|(is|was|are|were|do|does|did|has|have|had|ca|wo|could|would|should)nt)\b"
    r"(?! (know|sure|certain|remember)\b)"
)
RULES_OUT = re.compile(
    rf"{NEGATES.pattern}|\b(no|neither|nor|aint|except|but|other than|apart from|wrong|too)\b"
)
DID_NOT = re.compile(r"((did|does|do)(nt| not)(?! know)|never)\b")  # after it: "the horse did not"
ASKS_FOR_AGREEMENT = re.compile(r"(isnt|wasnt) it\b")  # "isn't it seven?"
WORKS_ON = re.compile(
    r"\b(plus|add|adding|added|minus|subtract|take|takeaway|took|away|off|times|x|by|between|double|than"
    r"|(half|lots|groups|sets) of|over|under|above|below|after|before|near|close to|nearly|almost|twice"
    r"|at (least|most)|from|past|count(ing)? (up )?to)"
    r"( an?| the)?$"
)
POINTS_AT_A_THING = re.compile(
    r"\b(this|that|the|an?|which|no|another|every|each|any|some|last|next|first|other|same|different|new"
    r"|easy|easier|hard|harder|tricky|big|bigger|missed|skipped|little|small|good|middle|second|third)$"
)

# And these against the words just after it.
IS_WORKED_ON = re.compile(
    r"(plus|add|minus|subtract|take|takeaway|divided|shared|multiplied|(lots|groups|sets) of|away|off"
    r"|(two|three|four|five|sixe|seven|eight|nine|ten|eleven|twelve)s (is|are|makes?|and))\b"
    r"|(times|x|and|squared|or (more|less|fewer))$"
)
IS_RULED_OUT = re.compile(
    r"(is|was) (wrong|too|not (right|it|the answer|correct))\b|(isnt|wasnt|cant be) (right|the answer"
    r"|correct)"
)
NEW_CLAUSE = re.compile(
    r"(,|but|because|cause|cos|cuz|so|anyway|also|thats|(can|do|did|am|may) (i|we)|is (that|it right)|isnt it"
    r"|(and )?(my|im|i have|i can|i did|i used|guess what)|and (i|we|thats|then|now))\b|,"
)
GIVES_A_REASON = frozenset(words("because cause cos cuz"))


def is_a_sound(word: str) -> bool:
    """As in "puh, puh, pizza" and "sss, soap"."""
    is_held = len(word) > 1 and len(set(word)) == 1 and word.isalpha()
    return is_held or word.endswith("uh") or word in ("aah", "ih", "shh", "thh", "nng")
