title: Little number stories
subject: maths
grade: K
standards: [K.OA.1, K.OA.2]
needs: taking-away-within-ten
picture: bus
intro: Today our numbers come in little stories. Listen, and picture what happens.
outro: You listened for what came and what went. Make up a number story for someone! Bye for now.
adapt: true
items:
  - say: When more children get on the bus, we add. When some get off, we take away.
    scene: town, big bus, girl, boy
  - choose: teddies, shells, robots
  - make: little number stories
    focus: adding
    example: true
  - make: little number stories
    focus: taking away
    together: true
  - make: little number stories
    times: 3
  - ask: Five penguins ride the bus. Two more get on. How many penguins now?
    answer: 7
    things: penguins
  - ask: Seven penguins are on the bus. Three get off at the pool. How many are left?
    answer: 4
    things: penguins
  - make: little number stories
    level: 2
    times: 3
  - make: hide and seek
    times: 3
