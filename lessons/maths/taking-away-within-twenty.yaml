title: Hopping back
subject: maths
grade: 1
standards: [1.OA.5, 1.OA.6]
needs: taking-away-within-ten, adding-within-twenty
picture: kangaroo
intro: Our frog has a new trick. It can hop backward!
outro: You took away by counting back. See you next time!
adapt: true
items:
  - say: Taking away makes a number smaller. So the frog hops back, toward zero.
    write: 14 − 3
  - make: take away within twenty
    example: true
  - make: take away within twenty
    together: true
  - make: take away within twenty
    times: 3
  - say: Seven take away two is five. So seventeen take away two is fifteen. The ten just waits!
    write: 17 − 2 = 15
  - make: take away within twenty
    level: 2
    example: true
  - make: take away within twenty
    level: 2
    together: true
  - make: take away within twenty
    level: 2
    times: 3
  - make: frog hop
    level: 3
    times: 3
