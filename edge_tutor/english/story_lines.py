"""The tutor's authored lines for talk about a story."""

STORY_SAYS = ("The story says:", "Here's what the story says.", "Let's look back. It says:")
PROBLEM_SAYS = ("It tells us:", "Listen to this part.")
ON_THIS_PAGE = ("This page may tell us!", "The words on this page may help with that.")
AHEAD = ("Good question! Let's keep going, and we may find out.", "I wonder! The next pages may tell us.")
# The search can miss, so these never claim that the story does not say.
UNTOLD = ("I can't find that in the story.", "Hmm, I can't find a part that tells us that.")
UNTOLD_SO_FAR = ("I can't find that in the story so far.", "Hmm, I can't find that in what we've read.")
UNTOLD_IN_A_PROBLEM = ("I can't find that in this problem. Let's use what it does tell us.",)
IMAGINE = ("You can imagine it your own way!", "It's a good thing to wonder about.")
THINK_WHY = (
    "It's a good one to think about, and to ask a grown-up.",
    "You may have a good idea of your own.",
)
MY_QUESTION = ("That's just what I'm asking you!", "That's my question too! You go first.")
AFTER_MY_QUESTION = ("Let's save that until you've had a go at my question.",)

PREDICTED = (
    "You're thinking ahead! Let's keep going, and see.",
    "That's an interesting guess. Let's find out!",
)
IMAGINED = ("That could be a whole new story!", "You're imagining what comes after. Authors do that!")
REMINDED = (
    "The story made you think about yourself. Readers do that!",
    "So it reminds you of your own life!",
)
NOTICED = ("You noticed that! You're following the story.", "You're keeping track of what happens!")
THINKING_ABOUT = ("You're really thinking about {answer}.", "You've got your eye on {answer}!")
THINKING_ABOUT_IT = ("You're really thinking about this story.", "I like hearing what you think of it.")
NOT_ENJOYING = ("It's fine not to like every part. Readers have their own opinions.",)
REACTIONS = {  # by words that a remark may hold
    "funny laugh haha": ("It made you smile! Stories can be so funny.", "You found a funny part!"),
    "sad poor sorry cry": (
        "You care about how they feel. That's kind.",
        "It can feel sad when that happens.",
    ),
    "scared worried": ("Stories can make us feel that way. It's only a story, and you're safe.",),
    "mean naughty rude unfair bad": ("You're thinking about what's fair and kind.",),
    "yuck": ("That made you say yuck! You're really picturing it.",),
    "kind clever brave": ("You're noticing what they are like. Readers do that!",),
    "like favourite favorite cute cool best fun": (
        "I'm glad you're enjoying it!",
        "You found something to like!",
    ),
}

SAME_IDEA = ("I was thinking that too!", "That's one of my thoughts too!")
OWN_IDEA = ("That's your own idea. Thank you for telling me!", "Thank you! I like hearing how you think.")
OWN_FEELING = ("{answer}. Thank you for thinking about that.", "{answer}. You're really imagining it!")
ANOTHER_IDEA = ("Here's another thought.", "I thought of this, too.")
MY_IDEA = ("Here's what I think.", "Here's my thought.")
SAME_GUESS = ("That's one of my guesses too!",)
OWN_GUESS = ("That's an interesting guess.", "You're thinking ahead!")
MY_GUESS = ("Here's one guess.",)
EVERY_IDEA = ("You thought of everything that I did!",)
REMEMBERED = ("You remembered this part.", "You thought of this part.")
REMEMBERED_MUCH = ("You remembered a lot, even this part!", "You told me so much, and this too!")
REMEMBERED_ALL = ("You told it from the start to the end!", "You remembered all the big parts!")
OWN_TELLING = ("Thank you for telling it your way.",)
ALSO_HAPPENED = ("Here's one more part.", "This happened, too.")
HOW_IT_ENDED = ("Here's how it ended.",)
AND_THEN = "And then what happened?"
FIND_OUT = ("Let's find out!", "Let's see what happens!")
THATS_FINE = ("That's okay.", "That's all right.")
GO_ON = ("On we go!", "Okay, let's go on.")
ANY_IDEA = ("That's okay. Any idea is welcome.", "That's all right. There's no wrong answer here.")
JUST_GUESS = ("That's okay. Nobody knows yet, so just have a guess.",)
ILL_START = ("That's okay. I'll start.",)
EASIER = {
    "retelling": "Tell me one thing that you remember.",
    "feeling": "Happy, or sad, or something else?",
    "opinion": "Tell me one little thing that you think.",
}
THINK_ABOUT_THIS = ("Think about this part.",)
