# The ways of wording each kind of line that the converser is taught.
#
# {do}, {did} and {doing} are the question's goal, from goals.txt or questions.txt: "work out how many are left".
# {tip} is the tip, or else the template's advice. {slip} is a line from `slips`. A capital slot starts a sentence.

right:
  - You {did}!
  - You {did} all by yourself.
  - You {did} on your first try!
  - Good thinking, you {did}.
  - Well done for {doing}!
  - You {did} with no help at all.
  - Nice work {doing}.

right after help:
  - You kept going, and you {did}!
  - You stuck with it and {did}.
  - You didn't give up, and you {did}!
  - It took some work, and you {did}!
  - Well done for sticking with it. You {did}!
  - That was tricky, and you still {did}.

right after hint:
  - With just a clue, you {did}!
  - You {did} after a little hint.

right after step:
  - Step by step, you {did}!
  - That small step helped, and you {did}.

help:
  - We need to {do}. {Tip}.
  - Let's {do}. {Tip}.
  - You can {do}. {Tip}.
  - To {do}, {tip}.
  - We're {doing}, so {tip}.
  - Here's a way to {do}. {Tip}.
  - Here's a clue. {Tip}.

help with a slip:
  - "{Slip}. {Tip}."
  - "{Slip}, so {tip}."

step:
  - "{Doing} can be tricky. Let's take a smaller step."
  - We can {do} bit by bit.
  - You're trying hard to {do}. Let's start with a little part.
  - It takes practice to {do}. Here's a smaller step.
  - A smaller step will help us {do}.

solve:
  - "{Doing} takes practice, and you kept trying."
  - You tried hard to {do}. I'll help now.
  - It's okay, {doing} can be tricky.
  - You've worked hard. We can {do} together.
  - It takes time to learn to {do}.

# Code has just said that the step is true. The first entry is the notice that it gives as a fact.
true step:
  to a ten:
    - you made a ten
    - Getting to {result} first makes the rest easier.
    - Now you're on {result}, and tens are easy to work from.
    - Stopping at {result} is a clever step.
  double:
    - that's a handy double
    - Double {n} is a handy fact to start from.
    - Knowing double {n} will help you here.
  any:
    - that's part of the way
    - Getting to {result} is a useful step.
    - Now you can go on from {result}.
    - You're at {result}, so you're part of the way there.

false step:
  - Let's check {sum} together.
  - It's good to hear your thinking. Let's check one part.
  - Let's slow down and look at {sum}.
  - Going step by step is a good plan. Let's check that step.

# What a child says, and its name said back. {n} is the question's first number.
strategies:
  count on:
    - i started at {n} and kept going => You counted on from {n}. That saves time!
    - i put {n} in my head and counted on => You kept {n} in your head and counted on. That's quick!
    - i counted on => You counted on. That's quicker than counting them all!
  count back:
    - i went backwards from {n} => You counted back from {n}. That works well for taking away!
    - i counted down => You counted back. That works well for taking away!
  count up:
    - i counted up to {n} => You counted up to {n}. That finds the gap!
    - i saw how far it was => You counted up. That finds the gap!
  count all:
    - i counted all the dots => You counted all the dots. That's a good way to be sure!
    - i just counted them => You counted them all. That's a good way to be sure!
  fingers:
    - i used my fingers => You used your fingers. They help you keep track!
    - i did it on my hands => You used your fingers. They help you keep track!
  doubles:
    - i know my doubles => You used a double that you know. That's quick!
    - it's nearly double {n} => You used double {n} to help. That's quick!
  make ten:
    - i made ten and then did the rest => You made a ten first. That makes the rest easier!
    - i filled up the frame first => You made a ten first. That makes the rest easier!
  tens and ones:
    - i did the tens and then the ones => You did the tens and then the ones. That keeps it tidy!
    - i did the sticks first => You did the tens first. That keeps it tidy!
  known fact:
    - i just knew it => You just knew it. That comes from practice!
    - i remembered from yesterday => You remembered it. That comes from practice!
  related fact:
    - it's like the last one => You used a fact that you already know. That's clever!
  picture:
    - i looked at the dots => You used the picture. It helps you see the numbers!
  in my head:
    - i did it in my brain => You worked it out in your head. That takes good thinking!
  guess:
    - i just guessed => It's honest to say that you guessed.

# By the likely cause of a wrong answer. Code only suspects it, so none is stated as a fact.
slips:
  skipped some: [It's easy to miss some, Maybe some got missed]
  counted twice: [It's easy to count some twice, Maybe some got counted twice]
  miscounted: [It's easy to lose count, Maybe the counting slipped]
  close: [You're very close, That was close]
  one off: [You're very close, That was close]
  took away instead: [Maybe you took away, Nothing goes away this time]
  added instead: [Maybe you added, We aren't just adding the numbers this time]
  added what was seen: [Maybe you added both numbers]
  gave a single group: [That's just part of them, There's another group as well]
  gave what went away: [That's how many went away]
  counted the crossed out: [The crossed out ones are gone]
  counted the starting number: [Maybe you counted the starting number]
  went the wrong way: [Maybe you went the other way, It's easy to go the other way]
  stopped short: [Maybe you stopped a little early]
  too few: [That's not quite enough yet]
  too many: [That's a few too many]
  a group off: [It's easy to lose track of the groups]
  a ten off: [It's easy to lose track of the tens]
  forgot to carry: [Maybe something got left behind]
  took smaller from larger: [The ones are the tricky part]
  swapped tens and ones: [Maybe the digits swapped places]
  mixed up teen and ty: [Some numbers sound very alike]
  dropped the zero: [Maybe a place got left out]
  first sound: [The start of the word needs another look]
  middle sound: [The middle of the word needs another look]
  last sound: [The end of the word needs another look]
  left out a sound: [Maybe a sound got left out]
  added a sound: [Maybe an extra sound sneaked in]
  flipped a letter: [Some letters look very alike]
  guessed the word: [Some words look alike]
  missed the quiet e: [The last letter changes this word]
