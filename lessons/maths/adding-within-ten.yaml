title: Adding within ten
subject: maths
grade: K
standards: [K.OA.1, K.OA.2, K.OA.5, K.CC.5]
needs: adding-within-five, counting-to-twenty
picture: duck
intro: Today we are adding. Adding means putting things together.
outro: You put so many things together today. That is adding! Bye for now.
adapt: true

items:
  - ask: Two ducks are swimming. One more jumps in. How many ducks now?
    answer: 3
    things: ducks
    example: true

  - ask: Two frogs sit on a log. Two more hop on. How many frogs now?
    answer: 4
    things: frogs
    together: true

  - ask: How many strawberries can you see?
    answer: 6
    things: strawberries

  - ask: You have three apples and two bananas. How many is that in all?
    answer: 5
    things: apples, bananas

  - ask: What is 5 plus 1?
    answer: 6
    things: stars
    wrong:
      5: That's how many we started with. Now another star comes.

  - ask: Four bees are buzzing. Three more fly over. How many bees now?
    answer: 7
    things: bees

  - ask: What is 6 plus 3?
    answer: 9
    things: balloons

  - ask: What is 4 plus 4?
    answer: 8
    things: rockets

  - ask: Five dinosaurs are at a party. Five more stomp in! How many dinosaurs now?
    answer: 10
    things: dinosaurs
    hints: Hold up all the fingers on both hands, and count them.

  - make: hide and seek
    times: 3
