"""The tutor's authored replies to what a child says while working. Each has several wordings."""

# Steps. {answer} stands for the step, the number or the word that is said back.
TRUE_STEP = ("Yes, {answer}.", "True, {answer}.", "That's true, {answer}.")
A_TRUE_STEP = ("Yes, that step is true.",)  # where saying it back would tell the answer
GO_ON_FROM_THERE = ("How can that help with ours?", "Now see if that helps.")
FACT_WE_NEED = ("That's just the fact we need.", "That fact can help you here.")
FIRST_PART_DONE = ("That's the first part done.", "You've done the first part.")
NEXT_PART = ("Now use it for the next part.", "Now, what happens next?")
HEARD_THE_WORKING = ("I can follow your thinking.", "You're working it out step by step.")
CHECK_A_STEP = ("Let's check one part of that.", "Let's look at a step again.")
TRY_FROM_THERE = ("Now go on from there.", "That changes things, so try again from there.")
A_SLIP_ON_THE_WAY = ("There was a slip on the way, though. {answer}.",)
SEE_TOGETHER = ("Let's see. {answer}.", "Not quite. {answer}.")
ANOTHER_OPERATION = ("Let's check what's happening here.", "Let's check if that's the sum we need.")
THE_SIGN_SAYS = {
    "+": "Ours is a plus, so we put them together.",
    "-": "Ours is a take away, so some go.",
    "x": "Ours is a times, so we need equal groups.",
    "/": "Ours is a divide, so we share them out.",
}
COUNT_SO_FAR = ("Good counting, you've got to {answer}.", "Yes, that's {answer} so far.")
KEEP_COUNTING = ("Keep going, and then tell me your answer.", "There's more to count. Keep going!")
COUNT_THE_JUMPS = ("Keep going, and then tell me how many jumps it took.",)
COUNT_AGAIN = ("Let's check that count.",)
COUNTED_ALL_THE_WAY = ("Good, you counted all the way to {answer}.",)
HOW_MANY_STEPS = ("How many jumps was that? Your fingers can keep track.",)
GOOD_PLAN = ("That's a good place to start.", "Good plan.")
TRY_IT = ("Let's try that.",)
THE_RIGHT_SUM = ("Yes, that's a sum that we need.",)
CHECK_THE_ONES = ("Let's check the ones.",)
TRADE_A_TEN = ("There aren't enough, so trade a ten for ones first.",)
READ_BACK = ("Yes, that's our question.", "Yes, that's what we need to find.")
OVER_TO_YOU = ("What do you get?", "Take your time, and tell me what you get.", "See what you get.")
HERE_IS_OURS = ("Let's listen to our question again.",)
KEEP_GOING = ("I like hearing you think. Keep going.", "Go on, I'm listening.", "Good, think it through.")
BLEND_THEM = ("Good, keep working at it. Push the sounds together, and tell me the word.",)
READ_ON = ("Take your time. Now read it from the start.",)
ONE_OF_ITS_WORDS = ("Yes, that word is there. Now read it all, from the start.",)
TRY_IT_ON_THE_SCREEN = ("Try that on the screen, and see how it looks. Then tap the green tick.",)
TAP_THE_ONE = ("Look closely at each, and tap the one that you mean.",)
TELL_ME_WHEN = ("Tell me when you have it.", "Tell me what you get.")
IS_IT_THE_ANSWER = ("Is {answer} your answer?",)
STILL_WORKING = ("Okay, keep going. Tell me when you have it.",)
GOOD_TO_ESTIMATE = ("It's smart to think about the size first.", "That's a good thing to check.")
NO_MORE_CLUES = ("That's all my clues for now. Work it out, and then we'll check.",)
CLOSE = ("Yes, you're close.",)
NOT_CLOSE = ("Not yet. It's {answer} than that.",)
NOTHING_TO_CHECK = ("Tell me what you think it is, and we'll check it together.",)
THEN_WHAT_IS_IT = ("So what do you think it is?", "Then tell me what you think it is.")
WHICH_DO_YOU_MEAN = ("I'm not sure which you mean. Tap the one you think.",)
SAY_IT_ANOTHER_WAY = ("I'm not sure what you mean. Can you say it another way?",)

# Marks.
IN_ENGLISH = ("In English, we say {answer}.",)
SAME_IDEA = ("Yes, that's it!", "Yes, you've got it!")
IN_THE_LESSONS_WORDS = ("Another way to say it is: {answer}.",)
NEARLY = {
    "unit": "Check what we are measuring it in.",
    "sign": "It isn't below zero.",
    "part": "It's a whole number, with no extra bit.",
    "size": "It isn't as big as that.",
    "missing": "That's part of it. There's more to it.",
    "plural": "Think about whether it's one, or more than one.",
}
GOOD_WAY_BUT = ("I like your plan, but something slipped on the way.",)
IT_WAS_RIGHT = ("You got that last one right!", "Your last answer was right!")
STEP_WAS_RIGHT = ("That step was right.",)
IT_WAS_NOT = ("Not yet, and that's okay. You can try again.", "That wasn't it yet. Have another go.")
WE_DID_IT_TOGETHER = ("We worked that last one out together.",)
NOT_MARKING = ("I'm just finding out what you know today. Every try helps.",)
NO_ANSWER_YET = ("I haven't heard your answer to this one yet.",)
SORRY_MISHEARD = ("Sorry, I must have misheard you.", "Sorry, that was my mistake.")
WILL_NOT_COUNT = ("That one won't count.",)
TELL_ME_AGAIN = ("Tell me again.", "Say it again for me.")
TELL_OR_TAP = ("Tell me again, or tap your answer.", "Say it again, or tap it.")
TAP_SO_I_KNOW = ("Tap your answer, so that I can be sure.",)
READ_IT_AGAIN = ("Read it once more for me.",)
A_SLIP_OF_THE_FINGER = ("Fingers can slip. Tap the one you meant.",)
SORRY_NOT_LISTENING = ("I'm sorry. Sometimes I get your words wrong, and that's annoying.",)
LISTENING_NOW = ("I'm listening now.",)
YOU_SOUND_SURE = ("You sound sure. Let's check it together.", "Let's check it together, and see.")
FOR_YOU_TO_FIND = (
    "I want you to be the one who finds it. I'll help.",
    "If I tell you, you miss the best part. Here's some help.",
    "I'll keep it hidden for now, but I'll help you find it.",
)

# How they worked it out.
HOW_DID_YOU = ("How did you work it out?", "How did you get that?", "Tell me how you did it.")
HOW_DID_YOU_READ = ("How did you work out that word?",)
HOW_DO_YOU_KNOW = ("How do you know?", "What in the story told you that?")
THANKS_FOR_EXPLAINING = (
    "That's good thinking, and you explained it well.",
    "I like hearing how you thought about it.",
)
HEARD_THEM_OUT = ("Thank you for telling me what you think.",)
WHY_I_ASK = ("You got it right! I only ask because I like to hear how you think.",)
HARD_TO_SAY = ("That's okay. It can be hard to say how.",)
ONE_WAY = ("Here's one way.",)
TRY_NEXT_TIME = ("Here's a way to try next time.", "You're ready for another way.")

# Needs and feelings.
WILL_WAIT = ("Of course. Take your time.", "No rush. I'll wait.", "Take all the time you need.")
SLOWER = ("Okay, I'll talk more slowly.", "Sorry! I'll slow down.")
SLOWEST = ("This is as slow as I can go. Here it is again.",)
OFF_YOU_GO = ("Of course, you can go. Let your grown-up know. I'll wait, so tap the big button after.",)
NOT_YET = (
    "It can feel that way when something is hard. You're still learning.",
    "Everyone finds new things tricky. It gets easier with practice.",
    "Learning takes time, and it isn't a race. Mistakes are part of it.",
)
ALREADY_DONE_SOME = ("And you've already worked some out today.",)
DO_IT_TOGETHER = ("Let's do this together.", "I'm here to help, so let's try.")
PROUD = ("It feels good to work things out!", "You can be proud of your hard work.")
ONLY_ENGLISH = ("That's okay. I only speak English, so I'll go slowly.", "No problem. Listen again, slowly.")
YOU_CAN_TAP = ("You can tap your answer.",)
SPANISH_NUMBERS = ("You can say the number in Spanish, too.",)
WHY_PRACTISE = {
    "maths": ("Maths helps us share fairly, build things and go shopping. Practice makes it easier.",),
    "reading": ("When you can read, you can enjoy any story by yourself. Practice makes it easier.",),
}
LAST_ONE = ("We're right at the end.",)
NEARLY_DONE = ("We're nearly there. Just a few more.",)
PAST_HALF_WAY = ("We're more than half way through.",)
MORE_TO_DO = ("There's still a good bit to do. If you need a rest, just say: break.",)
FRIENDLY = {
    "hello": ("Hello! I'm glad you're here.",),
    "thanks": ("You're welcome!",),
    "sorry": ("There's nothing to be sorry about.",),
    "": ("Okay, here we go.", "All right!"),
}

# What the tutor does not know, and who will see the question.
GOOD_QUESTION = ("Good question!", "What a good thing to ask!")
I_DO_NOT_KNOW = ("I don't know the answer to that.", "That's something I don't know.")
NOT_A_PERSON = (
    "What a friendly question! I'm a computer helper, so I don't have a life like yours.",
    "It's kind of you to ask. I'm only a computer helper, but I like hearing about you.",
)
NEVER_CROSS = ("Not at all! I never get cross.",)
LOOK_TOGETHER = ("Let's look at it together.", "Let's think it through together.")
UP_TO_A_GROWN_UP = ("Your grown-up can decide that. Let's finish this first.",)
KEPT_FOR = {
    "school": ("I've saved your question for your teacher.",),
    "home": ("I've saved your question for your grown-up.",),
    "guest": ("You could ask a grown-up later.",),
}
