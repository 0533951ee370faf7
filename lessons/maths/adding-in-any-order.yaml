title: Any order you like
subject: maths
grade: 1
standards: [1.OA.2, 1.OA.3]
needs: doubles-and-near-doubles, bridging-ten
picture: cupcake
intro: Today you get to boss the numbers around!
outro: You chose the easy order, and the total stayed the same. Bye for now!
adapt: true
items:
  - choose: cupcakes, turtles, trains
  - say: Hold up two fingers on one hand, and five on the other. Cross your arms. Still seven! Swapping never changes the total.
    write: 2 + 5 = 5 + 2
  - make: use a known fact
    example: true
  - make: use a known fact
    together: true
  - make: use a known fact
    times: 2
  - say: With three numbers, we can pick which two to add first. Look for a double, or a pair that makes ten.
    write: 6 + 4 + 3
  - make: add three numbers
    level: 2
    example: true
  - make: add three numbers
    level: 2
    together: true
  - make: add three numbers
  - make: add three numbers
    level: 2
  - make: add three numbers
    level: 3
    together: true
  - make: add three numbers
    level: 3
  - make: complete the equation
    times: 3
