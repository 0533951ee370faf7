title: Counting to twenty
subject: maths
grade: K
standards: [K.CC.1, K.CC.3, K.CC.4, K.CC.5]
needs: numerals-to-ten
picture: star
intro: The sky is full of stars. We will need bigger numbers to count them!
outro: You counted past ten, all the way to twenty. Bye for now!
adapt: true
items:
  - say: First, a warm-up that you already know.
  - make: count things
    level: 2
  - say: Say the numbers after ten with me. Eleven, twelve, thirteen, fourteen, fifteen.
    write: 11 12 13 14 15
  - say: Keep going! Sixteen, seventeen, eighteen, nineteen, twenty.
    write: 16 17 18 19 20
  - choose: stars, rockets, planets
  - say: Frames keep things tidy, so we don't count anything twice.
  - make: count things
    level: 3
    example: true
  - make: count things
    level: 3
    together: true
  - make: count things
    level: 3
    times: 3
  - make: find the number
    level: 3
    example: true
  - make: find the number
    level: 3
    times: 3
  - say: To get to the stars, we count backwards. Five, four, three, two, one!
    scene: space, big rocket
  - make: blast off
    times: 3
