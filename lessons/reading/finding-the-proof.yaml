title: Finding the proof
subject: reading
grade: 3
standards: [RL.3.1, RI.3.1, RI.3.2]
needs: who-what-and-why
picture: bee
intro: Today we back up every answer with words from the text.
outro: You found proof for your answers. Bye for now!
adapt: true
items:
  - say: Sometimes the reason comes first. It rained, so we went inside. Why did we go inside? Because it rained!
    write: It rained, so we went inside.
    picture: umbrella
  - make: read and answer
    level: 4
    example: true
  - make: read and answer
    level: 4
    together: true
  - make: read and answer
    level: 4
    times: 3
  - say: Now for some facts about bees. Read them carefully. They hold the proof for each answer.
    picture: bee
  - read: Honeybees cannot talk, so they share news by dancing.
    scene: garden, 3 bee
    if_asked:
      Why do bees dance?: They cannot talk, so dancing is how they share news.
  - read: When a bee discovers flowers, she hurries back to the hive. Her dance shows the others which direction to fly.
    scene: garden, bee in sky, 3 flower
  - read: A short dance means that the flowers are nearby. A longer dance means that they are far away.
    scene: garden, big bee, small flower
  - ask: What does a bee do first, after she finds flowers?
    answer: she goes home
    accept: she goes back to the hive, she flies back, to the hive
    choices: she dances, she goes home, she falls asleep
    clue: When a bee discovers flowers, she hurries back to the hive.
  - ask: A bee does a very long dance. Where are the flowers?
    answer: distant
    accept: far away, a long way off
    choices: close, distant, underground
    clue: A longer dance means that they are far away.
  - ask: What are these facts mostly about?
    answer: bee messages
    accept: how bees talk, bees dancing, how bees share news
    choices: making honey, growing flowers, bee messages
    clue: Honeybees cannot talk, so they share news by dancing.
  - make: riddles
    level: 3
    times: 2
  - talk: Think back to the bees. Why do you think a bee tells the others where the flowers are?
    picture: bee
    ideas:
      - The whole hive needs food.
      - They make honey from the flowers.
      - It saves the others a long search.
