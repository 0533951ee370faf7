"""What a remote model is sent. The Settings page and docs/privacy.md both give this list."""

# Raise it whenever the list grows. Every remote model is then off until an adult agrees again.
LIST_NUMBER = 2

WHAT_IS_SENT = (
    "The question, what is on the screen, and the sentences of any story that is being read.",
    "What the child has just said or tapped, and their last few exchanges with the tutor, word for word. "
    "Words that were not judged safe are never sent.",
    "What the tutor has checked, such as whether an answer or a step was right, and the help that it gave.",
    "What the tutor has noted about the child, on this day and earlier ones: how they are doing, "
    "their ways of working, what confuses them, their mood and what they like.",
)

NOT_AGREED = (
    "The remote model is off, and the local one is standing in, because nobody has agreed to all that "
    "this version would send it, which includes the conversation."
)
HOW_TO_AGREE = (
    "Read the list and agree under Grown-ups, Settings. "
    f"Or read it in docs/privacy.md, and set remote_agreed (EDGE_TUTOR_REMOTE_AGREED) to {LIST_NUMBER}."
)
