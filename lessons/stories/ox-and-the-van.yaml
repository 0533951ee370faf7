title: Ox and the Van
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: all-letters
phonics: all letters
picture: van
intro: Today you can read about a big ox and a small van.
outro: Ox got to see the sea, and you read it all. Bye for now.
items:
  - say: Two friends are in this story. This name is Ox. This name is Fox. Look how they end the same way.
    write: Ox Fox
  - say: Fox and Hen were off to the beach. Ox had never seen the sea, and he wished he could go too.
    scene: farm, big ox, fox, hen, van
  - read: Fox has a van.
    scene: farm, fox, big van
    example: true
  - read: Hen got in the van.
    scene: farm, hen in van, fox, ox
    together: true
  - read: Ox did not fit.
    scene: farm, small van, big ox
  - read: Go on. I will jog.
    scene: town, fox in van, big ox
  - say: So Ox jogged along behind. Then it began to rain. Squelch!
    scene: rain, fox in van, ox
  - read: The van is in the mud!
    scene: rain, van in hole, fox, hen
  - read: Fox can not fix it.
    scene: rain, van in hole, fox, hammer
  - read: Ox got wet. Ox dug in.
    scene: rain, van in hole, big ox
  - say: Ox put his head down low. He heaved, and he heaved, and up it came.
    scene: rain, big ox, van in sky
  - read: The van is on Ox!
    scene: rain, van on ox
  - read: Yes! Ox is a bus!
    scene: beach, van on ox, fox, hen, sun in sky
  - ask: Who had a van?
    answer: fox
    choices: hen, fox, pig
    clue: Fox has a van.
  - ask: Who did not fit in it?
    answer: ox
    choices: ox, hen, duck
    clue: Ox did not fit.
  - ask: Where did the van get stuck?
    answer: mud
    choices: box, web, mud
    clue: The van is in the mud!
  - make: word chain
    times: 2
