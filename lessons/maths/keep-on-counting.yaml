title: Keep on counting
subject: maths
grade: K
standards: [K.CC.2, K.CC.4]
needs: counting-to-twenty
picture: frog
intro: We don't always have to start at one. A frog will show us how.
outro: You can start at any number and keep on counting. Bye for now!
adapt: true
items:
  - say: Each hop takes the frog to the next number. The next number is always one more.
    scene: pond, big frog on log
  - make: what comes next
    example: true
  - make: what comes next
    together: true
  - make: what comes next
    times: 2
  - make: what comes next
    level: 2
    times: 2
  - say: If we know how many are hiding, we can start from that number. That is called counting on.
  - make: keep counting
    example: true
  - make: keep counting
    together: true
  - make: keep counting
    times: 3
  - make: blast off
    level: 2
    times: 3
