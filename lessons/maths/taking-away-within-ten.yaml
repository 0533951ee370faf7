title: Taking away
subject: maths
grade: K
standards: [K.OA.1, K.OA.2, K.OA.5]
needs: adding-within-ten
picture: cookie
intro: Someone has been eating the cookies! Today we find out how many are left.
outro: You took some away and counted what was left. Bye for now!
adapt: true
items:
  - say: There were three cookies, and the mouse ate one. Now two are left. That is taking away.
    scene: kitchen, 2 cookies, mouse
  - say: This little line is the minus sign. It tells us to take away.
    write: 3 − 1 = 2
  - make: take away pictures
    example: true
  - make: take away pictures
    together: true
  - make: take away pictures
    times: 3
  - say: Now the numbers get bigger. We still count just the ones that are left.
  - make: take away pictures
    level: 2
    times: 3
  - ask: There are four cookies. The mouse eats all four! How many cookies are left?
    answer: 0
    things: cookies
    hints: Look for a cookie that is not crossed out. Which number means an empty plate?
  - make: hide and seek
    example: true
  - make: hide and seek
    times: 3
