title: Stories in two steps
subject: maths
grade: 3
standards: [3.OA.3, 3.OA.8]
needs: dividing, stories-to-a-hundred
picture: gift
intro: Today's stories have a hidden question. Answer that first, and it will help with the rest.
outro: You took each story one step at a time. Bye for now!
adapt: true
items:
  - choose: dragons, pandas, planets
  - say: When things come in packs, first find how many there are in all. Then see what happens to them.
    picture: gift
  - make: times story
    example: true
  - make: times story
    together: true
  - make: times story
    times: 2
  - make: times story
    level: 2
    times: 2
  - say: Sometimes the second step is to share. Multiply to find the total, then divide it.
    write: 3 × 4 ÷ 2
  - make: times story
    level: 3
    example: true
  - make: times story
    level: 3
    times: 2
  - make: two step story
    level: 2
  - make: picnic
    level: 2
    times: 2
