"""The tutor's authored replies to a child's chat, worries and wondering."""

# By act: a few words to open with, unless the child's topic can be said back, and then the reply.
OPENS_CHAT = {
    "noticing": ("Oh!", "Ooh!"),
    "likes": ("Ooh!", "Oh, nice!"),
    "dislikes": ("I see.",),
    "own_news": ("Oh!", "Really?"),
    "mishap": ("Oh no!", "Oh dear."),
    "boast": ("Wow!", "Ooh!"),
    "joke": ("Ha ha!", "Hee hee!"),
    "fact": ("Oh!", "Ooh!"),
    "wish": ("Ooh!",),
    None: ("I see.", "Oh, okay.", "I hear you."),
}
OPENS_ANY_CHAT = ("Oh!",)
TO_CHAT = {
    "noticing": ("You're looking very closely.", "You've got sharp eyes."),
    "likes": ("That's a good thing to like.", "I can tell that you really like that."),
    "dislikes": ("That's okay. We all like different things.", "Nobody has to like everything."),
    "own_news": ("I like hearing about your life.", "How interesting!", "You have such a lot to tell!"),
    "mishap": ("What bad luck that was.", "That must have been a bother."),
    "boast": ("That's a fun thing to be able to do.", "That must take some practice!"),
    "joke": ("That's very silly. I like it!", "What a funny idea!"),
    "fact": ("That's an interesting thing to think about.", "What an interesting idea!"),
    "wish": ("That would be fun! Let's finish this first.", "What a fun idea! This comes first."),
    None: ("I like listening to you.", "I'm glad that you told me."),
}

REMINDS_THEM = ("That made you think of your {answer}!", "So it reminds you of your {answer}!")

TO_A_WORRY = {
    "if_wrong": (
        "It's fine to get it wrong. Nothing bad happens. I'll help, and you can try again.",
        "A wrong answer is okay here. You just have another go, and I'll help.",
    ),
    "timed": ("There's no hurry at all. It isn't a race, so take all the time you need.",),
    "who_sees": ("This is just practice, and nobody is in trouble for a mistake.",),
    "will_it_be_hard": ("Some may be tricky, and that's okay. We'll go bit by bit, and I'll help.",),
    "how_am_i_doing": ("You're doing fine, and you're not in any trouble. Trying is how we learn.",),
}
WRONG_IS_FINE_TOO = ("And a wrong answer would have been fine, too. Trying is how we learn.",)
DOING_WELL = ("You're doing well! You've worked some out already, and mistakes are part of learning.",)
SEEN_BY = {
    "school": "Your teacher can see how it went, so that they can help you.",
    "home": "Your grown-up can see how it went, so that they can help you.",
    "guest": "",
}

ONLY_PRETEND = (
    "It's kind of you to care. Don't worry, it's only pretend, so everybody is fine.",
    "That's a caring thought. It's all pretend, so nobody is hurt or upset.",
)
ONLY_A_STORY = (
    "It's kind of you to care. Don't worry, it's only a story, so nobody really gets hurt.",
    "That's a caring thought. It's a made-up story, so everybody is safe.",
)
MAKE_IT_UP = (
    "What a fun thing to wonder! It's only pretend, so it can be any way you like.",
    "Ha, I wonder too! In a pretend game, anything can happen.",
)
WHY_AGAIN = ("I ask because each go helps it stick. That's why some come round again.",)
NO_PICTURE = ("This has no picture, so you get to use what you know. If you're stuck, just say: help.",)
PICTURE_CHANGES = ("The picture changes as we go, to show just what we need now.",)
CHANGE_IT_FREELY = ("You can change it as much as you like. Tap the green tick when you're done.",)
JUST_HOW_IT_LOOKS = ("That's just how my screen looks. It doesn't change what we need to do.",)
NAMES_ARE = ("That's okay. Here are the names. {answer}. Say it, or tap it.",)
TAP_WITHOUT_THE_NAME = ("That's okay. Tap your answer, and I'll say it for you.",)
PICK_FROM_THESE = ("You thought of your own! For this puzzle, pick the best of those on the screen.",)
RULING_OUT = (
    "Checking each in turn is a good way. Keep going, and find which fits.",
    "You're thinking about which can't be right. That helps!",
)
USES_THE_SAME = ("Yes, well spotted! It has the same numbers as the last, so that can help you.",)
LOOKING_FOR_A_PATTERN = ("Good noticing! Looking for what is the same or different really helps.",)
LOOK_AND_SEE = ("Good question. Let's look at it together.", "That's a good thing to ask. Let's see.")
