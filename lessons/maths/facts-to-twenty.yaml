title: Quick facts to twenty
subject: maths
grade: 2
standards: [2.OA.2]
needs: adding-within-twenty, taking-away-within-twenty
picture: bee
intro: Today we will use facts that you know to find facts that you don't.
outro: Making ten and using doubles are tricks that you can keep. Bye for now!
adapt: true
items:
  - say: Ten is a friendly number. When a sum goes past ten, fill the ten first, then add what is left.
    write: 8 + 5 = 10 + 3
  - make: add within twenty
    level: 3
    example: true
  - make: add within twenty
    level: 3
    together: true
  - make: add within twenty
    level: 3
    times: 3
  - say: Adding helps with taking away. If you know that 8 plus 5 is 13, you know that 13 take away 5 is 8.
    write: 13 − 5 = 8
  - make: use a known fact
    level: 3
    example: true
  - make: use a known fact
    level: 3
    times: 2
  - say: If no adding fact comes to mind, go down to ten first. Then take away the rest.
    write: 13 − 3 − 2
  - make: take away within twenty
    level: 3
    example: true
  - make: take away within twenty
    level: 3
    times: 2
  - make: doubles and near doubles
    level: 3
  - make: complete the equation
    level: 2
    times: 3
