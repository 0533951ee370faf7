title: All the way to a hundred
subject: maths
grade: K
standards: [K.CC.1, K.CC.2]
needs: keep-on-counting
picture: kangaroo
intro: A kangaroo takes big jumps. Today our counting will too!
outro: You jumped in tens, all the way to one hundred. Bye for now!
adapt: true
items:
  - say: Flash all ten fingers for each number. Ten, twenty, thirty, forty, fifty.
    write: 10 20 30 40 50
  - say: Keep going! Sixty, seventy, eighty, ninety, one hundred!
    write: 60 70 80 90 100
  - make: sticks of ten
    example: true
  - make: sticks of ten
    together: true
  - make: sticks of ten
    times: 2
  - make: sticks of ten
    level: 2
  - make: the next ten
    level: 2
    times: 2
  - say: Between the tens, we take little steps. Twenty one, twenty two, twenty three. Hear the one, two, three?
    write: 21 22 23
  - make: what comes next
    level: 3
    times: 2
  - say: After a nine, we reach the next ten.
    write: 28 29 30
  - make: what comes next
    level: 4
    example: true
  - make: what comes next
    level: 4
    times: 2
  - make: blast off
    level: 2
    times: 2
