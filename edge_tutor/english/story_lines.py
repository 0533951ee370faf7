"""The tutor's authored lines for talk about a story."""

STORY_SAYS = ("The story says:", "Here's what the story says.", "Let's look back. It says:")
PROBLEM_SAYS = ("It tells us:", "Listen to this part.")
ON_THIS_PAGE = ("This page may tell us!", "The words on this page may help with that.")
AHEAD = ("Good question! Let's keep going, and we may find out.", "I wonder! The next pages may tell us.")
# The search can miss, so these never claim that the story does not say.
WATCH_FOR_CLUES = (
    "That's a real reader's question! Think of your own idea, and watch for clues.",
    "I wonder that too! Let's look out for clues as we go on.",
)
THINK_WHY = (
    "That's a real reader's question! Your own idea may be as good as mine.",
    "I wonder that too! Think what reason would make sense to you.",
)
IMAGINE = (
    "I'm not sure we've been told. You can imagine it your own way!",
    "I wonder! Picture it the way you think it is.",
)
OF_THE_WORLD = (
    "That's a good question about the real world. I'm not sure, so ask a grown-up later.",
    "The story has got you curious! That's one to find out with a grown-up.",
)
UNTOLD_IN_A_PROBLEM = ("That's fun to wonder about! Our puzzle doesn't say, so you can imagine it.",)
MY_QUESTION = ("That's just what I'm asking you!", "That's my question too! You go first.")
AFTER_MY_QUESTION = ("Let's save that until you've had a go at my question.",)

PREDICTED = (
    "You're thinking ahead! Let's keep going, and see.",
    "That's an interesting guess. Let's find out!",
)
PREDICTED_OF = (
    "You're thinking ahead about {answer}! Let's keep going, and see.",
    "That's an interesting guess about {answer}. Let's find out!",
)
IMAGINED = ("That could be a whole new story!", "You're imagining what comes after. Authors do that!")
REMINDED = (
    "The story made you think about yourself. Readers do that!",
    "So it reminds you of your own life!",
)
REMINDED_BY_A_QUESTION = ("That reminded you of something! Thank you for telling me.",)
THANKS = ("Thank you for telling me.", "I like hearing about that.")
SORRY_TO_HEAR = ("Oh, I'm sorry. That sounds sad. Thank you for telling me.",)
OWN_TASTES = ("That's okay. We all like different things.",)
PICTURING_IT = ("You're really picturing it!", "You're thinking about what is happening here.")
PICTURING_WHAT_COMES = ("Maybe so! You're really picturing it.",)
BY_WORDING = {
    r"\b(i knew it|i was right|told you|i guessed)\b": (
        "You made a guess, and then checked it. Readers do that!",
    ),
    r"\bif (i was|i were|that was me|it was me)\b|\bi (would|wouldn't)\b|^i'd\b": (
        "You're imagining what you would do. That's good thinking!",
    ),
    r"\b(he|she|they) (should|shouldn't|needs? to|could just)\b": (
        "You have some advice for them! You're thinking about what would be best.",
    ),
    r"\b((not|isn't) real|real life|impossible|\w+s (can't|don't) (really )?(talk|drive|fly|read))\b": (
        "You're checking it against what you know. That's good thinking!",
    ),
    r"\b(in the picture|looks? like)\b": ("You're looking very closely!",),
    r"\bi('ve)? (know|heard|read) this (story|one|book)\b": ("Then you can spot new things this time!",),
}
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
    "yuck ew eww": ("That made you say yuck! You're really picturing it.",),
    "kind clever brave": ("You're noticing what they are like. Readers do that!",),
    "like favourite favorite cute cool best fun": (
        "I'm glad you're enjoying it!",
        "You found something to like!",
    ),
}
REACTIONS_TO_A_QUESTION = {
    "funny laugh haha": ("It is a funny thing to picture!",),
    "yuck ew eww": ("Yuck! It's a good thing it's only pretend.",),
    "yummy hungry": ("It's making you think of food! This is only pretend, though.",),
    "sad poor sorry cry scared": ("It's kind of you to care. It's only pretend.",),
    "mean naughty rude unfair fair greedy kind": ("You're thinking about what's fair and kind.",),
    "many lucky": ("It's fun to imagine having all those!",),
    "like favourite favorite cute cool best fun yay": ("I'm glad you like it!",),
}

SAME_IDEA = ("That makes good sense.", "That's good thinking.")
OWN_IDEA = ("That's an interesting idea.", "I like that idea.")
OWN_REASON = ("I like your idea, and you explained it, too.", "That's a thoughtful answer.")
OWN_FEELING = ("{answer}. Thank you for thinking about that.", "{answer}. You're really imagining it!")
ANOTHER_IDEA = ("And here's one more idea.", "Here's something else to think about.")
MY_IDEA = ("Here's one idea.", "Here's what I was thinking.")
SAME_GUESS = ("That guess makes sense.",)
OWN_GUESS = ("That's an interesting guess.", "You're thinking ahead!")
MY_GUESS = ("Here's one guess.",)
EVERY_IDEA = ("You thought of everything that I did!",)
REMEMBERED = ("You remembered this part.", "You thought of this part.")
REMEMBERED_MUCH = ("You remembered a lot, even this part!", "You told me so much, and this too!")
REMEMBERED_ALL = ("You told it from the start to the end!", "You remembered all the big parts!")
TOLD_A_LOT = ("What a lot you remembered, and you told it in your own words!",)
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
