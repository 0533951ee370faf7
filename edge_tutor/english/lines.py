"""The tutor's authored lines. Each situation has several, so that it does not repeat itself."""

GREETING = ("Hello! I'm a computer helper.", "Hi! I'm your computer helper.")
HELLO = "Hello, {name}!"
GOODBYE = ("That's the end. Thank you for working so hard!", "All done. You worked hard today!")
WATCH = ("Watch me.", "I'll show you how.")
YOUR_TURN = ("Now it's your turn.", "Now you try.")
TWIN = ("Here's another like it.", "Now you try another.")
BEFORE = {  # the next question, by what kind it is
    "challenge": ("Here comes a harder one!", "Now for a trickier one!"),
    "stay": ("Let's do another like that.", "Here's some more practice."),
    "easy": ("Here's a little one.", "Let's try a quick one."),
    "game": ("Let's play hide and seek. A number is hiding!", "Game time! Find the hiding number."),
}
TOGETHER = ("Let's do this one together.", "We'll do the next one together.")
WARM_UP = ("First, something that you know.", "Let's warm up.")
CHOSEN = ("{answer}! What a good choice.", "{answer} it is!")
CHOSEN_FOR_THEM = ("Then I'll choose. Let's have {answer}!",)
THANK_YOU = ("Thank you!", "Got it!", "On we go!", "Okay!")
PASS = ("That's fine. We can leave that one.", "No problem. On we go!")
SHOW_BY_TOUCH = ("Show me on the screen.", "Use your finger for this one.")
THEN_THE_TICK = ("Tap the green tick when you're done.",)
I_SPY = ("Let's play I Spy!", "Game time! It's I Spy.")
ENOUGH = ("You've worked hard, and that's plenty for today. Bye for now!",)

RIGHT = ("Yes, {answer}!", "{answer}. That's right!", "{answer}. You got it!", "That's it, {answer}!")
RIGHT_YES_OR_NO = ("That's right!", "You got it!")
RIGHT_SENTENCE = ("You read every word!", "Yes, that's what it says!", "That's it!")
MENDED = ("You mended it!", "That's the word!")  # a new slip elsewhere in the sentence is let go
READ_ON = ("That's it! Now read on from this word.", "Yes! Now try this word.")

WRONG_NUMBER = ("{answer}? Not quite.", "{answer}? Not this time.", "{answer}? Let's check.")
WRONG = ("Hmm, not quite.", "Not this time.", "Hmm, let's check.")
I_HEARD = ("I heard {answer}.",)
WRONG_SENTENCE = ("Let's check this word.", "Look at this word again.")

WILL_HELP = ("Okay, I can help.", "Let's think about it.", "We can work it out.", "Okay, let's see.")
DONT_KNOW = ("That's okay.", "It's fine not to know yet.", "That's all right.")
TOO_HARD = ("It is a bit tricky.", "Tricky things take time.")

NEUTRAL = ("Let me think.", "One moment.", "I'm thinking.")  # fits an answer, a story and a disclosure alike
SORRY = ("I'm sorry. That sounds sad.", "That's a shame. It's okay to feel sad about it.")
WHEN_READY = ("We can go on when you're ready.", "Take a breath, and then we'll go on.")
WEARY = ("It's good to listen to your body.", "Thanks for telling me how you feel.")
STRETCH = ("A stretch and a big breath can help.", "Try a little wiggle, and a big breath.")
OFFER_A_BREAK = (
    "For a rest, just say: break. If you need something, or feel ill, tell a grown-up.",
    "You can say: break, any time. And tell a grown-up if you feel ill, or need something.",
)
UNWELL = ("I'm sorry that you don't feel well.", "Oh dear. I'm sorry that you feel bad.")
TELL_A_GROWN_UP = ("Please tell a grown-up, so that they can help.", "It's best to tell a grown-up now.")
ANXIOUS = ("It's okay to feel nervous.", "Lots of people feel like that.")
MISTAKES_ARE_FINE = (
    "Mistakes help us learn, and I'll help if you get stuck.",
    "It's fine to get it wrong. We can work it out together.",
)
BORED = ("It can feel long. Thanks for sticking with it.", "It's okay to feel fed up sometimes.")
OFFER_A_CHANGE = (
    "For a change, just say: something different. Or give this a go!",
    "Try this, or say: something different, and you can choose.",
)
NO_FAVOURITES = ("What a friendly question! I'm a computer helper, so I don't have favourites like you do.",)
BACK_TO_WORK = ("Let's look at the screen again.", "Now, back to our puzzle.", "Let's keep going.")
COMPUTER = ("I'm a computer helper, not a real person.", "I'm not a person. I'm a computer helper.")
HARDER_NEXT = ("Show me with this one, and then I'll make it harder!", "Get this, and the next is harder!")
NONE_HARDER = ("That's as hard as this lesson gets. Show me what you can do!",)
SHOW_ME = ("Then show me what you can do!", "Then let's see you solve it!")
EASIER_ONE = ("Okay, here's an easier one.", "Okay, let's try this instead.")
CHANGE_TOPIC = ("Okay! Tap a picture to choose something new. Or tap the arrow to go back.",)
AGAIN = ("Here it is again.", "Sure, listen.")

NOT_HEARD = ("I didn't catch that. Can you say it again?", "Sorry, I missed that. Say it again, please.")
TAP_INSTEAD = ("My ears are having trouble. You can tap your answer.", "I still can't hear. Tap your answer.")
SPEAK_UP = ("My ears are having trouble. Try a big, clear voice.", "Come a little closer, and say it again.")
MY_EARS = ("My ears are having trouble, and that's not your fault.",)
HOLD_TO_TALK = ("It's noisy in here! Hold down the big microphone button while you talk.",)
HOLD_OR_TAP = ("It's noisy in here! Hold down the big microphone button while you talk. Or tap your answer.",)
HOLD_IT_DOWN = (
    "I missed that. Keep holding the button while you talk.",
    "Hold the button, and say it again.",
)
WHICH = ("Do you mean {answer}?", "Is your answer {answer}?")
TAP_OR_SAY = ("Tap it, or say it again.",)
TAP_WHICH = ("Tap the one you mean.", "Show me with a tap.")
NUDGE = ("Take your time.", "Have a think.", "There's no hurry.")
OFFER_HELP = ("If you're stuck, just say: help.", "Do you want some help? Just say: help.")

BREAK = ("Okay, let's take a break. Tap the big button when you're ready.",)
STOP = ("Okay, we can stop. Tap the house if you're done, or the big button for more.",)
GONE = ("I'll wait here. Tap the big button when you're ready.",)
WELCOME_BACK = ("Welcome back!", "Here we go again!")
WHERE_WE_STOPPED = "Let's carry on from where we stopped."
STILL_LISTENING = ("Thank you for telling me. A grown-up you feel safe with can help.", "I hear you.")
NOT_IN_TROUBLE = ("You're not in trouble for telling me. A grown-up you feel safe with can help.",)
SAY_READY = "When you want to go on, just say: ready."
ON_WE_GO = ("Okay, on we go.",)
NO_HURRY = ("There is no hurry.",)
CARRY_ON = ("We can carry on when you feel ready.",)
RECOVER = "Oops, I lost my place. Let's try that again."
HOLD_ON = "I'm still thinking. Thank you for waiting."
BACK_SOON = "Oh! I need a little rest. It's not your fault. I'll be back soon."
WAIT_YOUR_TURN = "I'm helping someone else just now. Stay here, and I'll be with you soon."
YOUR_TURN_NOW = "Thank you for waiting. It's your turn!"

BUTTONS = {  # as each is named to a child who cannot read
    "start": "Start!",
    "who": "Tap your picture.",
    "library": "All the lessons.",
    "maths": "Maths.",
    "reading": "Reading.",
    "stories": "Stories.",
    "back": "Go back.",
    "more": "More.",
    "home": "Go home.",
    "resume": "Carry on.",
    "help": "Help me.",
    "repeat": "Say it again.",
    "pause": "Take a break.",
}
