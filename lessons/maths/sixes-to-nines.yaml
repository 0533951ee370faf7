title: Sixes to nines
subject: maths
grade: 3
standards: [3.OA.5, 3.OA.7]
needs: threes-and-fours
picture: spider
intro: A spider has eight legs. Today we will multiply by big numbers like that.
outro: You broke hard facts into easy pieces. Bye for now!
adapt: true
items:
  - say: We can split a hard fact into two easier ones. Seven sixes are five sixes and two more sixes.
    write: 7 × 6 = 30 + 12
  - make: times tables
    level: 3
    focus: 6
    example: true
  - make: times tables
    level: 3
    focus: 6
    together: true
  - make: times tables
    level: 3
    focus: 6, 7
    times: 3
  - make: times tables
    level: 3
    focus: 8
    times: 2
  - say: Nine is one less than ten. For four nines, find four tens, then take four away.
    write: 4 × 9 = 40 − 4
  - make: times tables
    level: 3
    focus: 9
    example: true
  - make: times tables
    level: 3
    focus: 9
    times: 2
  - make: times tables
    level: 4
    focus: 6, 7, 8, 9
  - make: crack the code
    level: 3
    focus: 6, 7, 8, 9
    times: 3
