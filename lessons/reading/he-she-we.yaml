title: Words to know by heart
subject: reading
grade: K
standards: [RF.K.3c, RF.K.4]
needs: letters-j-v-w-x
picture: heart
phonics: all letters
intro: Some words play tricks. They don't sound the way they look, so we learn them by heart.
outro: Those tricky words can't trick you now. Bye for now!
adapt: true

items:
  - say: These five words rhyme. He. She. We. Me. Be. They all end with letter E.
    write: he she we me be
  - make: tricky words
    focus: he, she, we, me, be
    example: true
  - make: tricky words
    focus: he, she, we, me, be
    together: true
  - make: tricky words
    focus: he, she, we, me, be
    times: 2
  - make: tricky words
    level: 2
    focus: he, she, we, me, be
    times: 2
  - say: "Here are three more. Was. My. You. Say them with me: was, my, you."
    write: was my you
  - make: tricky words
    focus: was, my, you
    times: 2
  - make: tricky words
    level: 3
    focus: was, my, you
  - read: She was in my van.
    scene: town, girl in van
  - read: You can hop to me.
    scene: garden, rabbit, boy
  - make: word fishing
    focus: v, w, x
    times: 2
