title: Numbers to ten
subject: maths
grade: K
standards: [K.CC.3, K.CC.4, K.CC.5]
needs: counting-to-ten, numerals-to-five
picture: snowman
intro: Today we match numbers to how many.
outro: You know your numbers from zero to ten. Try writing your best one! Bye for now.
adapt: true
items:
  - say: First, a warm-up that you already know.
  - make: find the number
  - say: This is zero. It means none at all, like an empty plate.
    write: 0
  - say: Six has its loop at the bottom. Nine has its loop at the top.
    write: 6 9
  - say: Seven goes across and slides down. Eight has two loops, like a snowman.
    write: 7 8
  - say: We write ten with a one and a zero.
    write: 10
  - make: find the number
    level: 2
    example: true
  - make: find the number
    level: 2
    together: true
  - make: find the number
    level: 2
    times: 3
  - make: show this many
    level: 2
    example: true
  - make: show this many
    level: 2
    times: 3
  - make: marching band
    level: 2
    times: 3
