title: More and fewer
subject: maths
grade: PK
needs: counting-to-five
picture: banana
intro: Who has more? Let's find out!
outro: You found more and fewer by matching partners. Try it with spoons and bowls! Bye for now.
adapt: true
items:
  - say: Three monkeys, and just one banana. Oh no! There are more monkeys than bananas.
    scene: woods, 3 monkeys, banana
  - make: more or fewer
    example: true
  - make: more or fewer
    together: true
  - make: more or fewer
    times: 3
  - say: Fewer means not as many. The bones will run out! There are fewer bones than dogs.
    scene: garden, 3 dogs, 2 bones
  - make: more or fewer
    level: 2
    example: true
  - make: more or fewer
    level: 2
    together: true
  - make: more or fewer
    level: 2
    times: 3
  - make: feed the animals
    times: 2
