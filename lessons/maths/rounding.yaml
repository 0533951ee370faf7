title: About how many?
subject: maths
grade: 3
standards: [3.NBT.1]
needs: comparing-hundreds
picture: hill
intro: Sometimes we don't need the exact number. A close one will do! Today we will learn to round.
outro: You found halfway, and chose the nearer end. Bye for now!
adapt: true
items:
  - say: To round a number, find the ten that it is nearest to. 38 is nearly 40, so we say it is about 40.
    write: 38
  - make: round to ten
    example: true
  - make: round to ten
    together: true
  - make: round to ten
    times: 2
  - say: "A number like 45 is exactly halfway between two tens. People have agreed on a rule for that: round up, to 50."
    write: 45
  - make: round to ten
    level: 2
    times: 2
  - say: We can round to the nearest hundred too. Halfway between 200 and 300 is 250.
    write: 200, 250, 300
  - make: round to a hundred
    example: true
  - make: round to a hundred
  - make: round to a hundred
    level: 2
    times: 2
  - make: mystery number
    level: 2
    times: 2
