title: The missing part
subject: maths
grade: 1
standards: [1.OA.4, 1.OA.8]
needs: taking-away-within-twenty
picture: puzzle
intro: Some numbers have gone missing. Let's be detectives!
outro: You tracked down every missing part. Goodbye, detective!
adapt: true
items:
  - say: Sometimes we know where we start and where we end. The question mark asks how many more we need.
    write: 5 + ? = 8
  - make: missing addend
    example: true
  - make: missing addend
    together: true
  - make: missing addend
  - make: missing addend
    level: 2
    times: 2
  - say: Adding can help us take away. Five and three make eight. So eight take away three must leave five.
    write: 8 − 3 = 5
  - make: use a known fact
    level: 2
    example: true
  - make: use a known fact
    level: 2
    together: true
  - make: use a known fact
    level: 3
    times: 2
  - make: missing addend
    level: 3
    together: true
  - make: complete the equation
    level: 2
    times: 3
