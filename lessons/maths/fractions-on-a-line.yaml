title: Fractions on a line
subject: maths
grade: 3
standards: [3.NF.2]
needs: naming-fractions
picture: frog
intro: What lives between zero and one? Our frog is going to find out.
outro: Fractions are numbers, and each has its own place on the line. Bye for now!
adapt: true
items:
  - say: From zero to one is one whole trip. If the frog makes it in four equal hops, each hop is one quarter.
    write: 1/4
  - make: fraction on a line
    example: true
  - make: fraction on a line
    together: true
  - make: fraction on a line
    times: 2
  - make: fraction on a line
    level: 2
    times: 2
  - say: The frog can keep going. Four quarters make one whole. One more hop makes five quarters.
    write: 4/4 = 1
  - make: fraction on a line
    level: 3
    example: true
  - make: fraction on a line
    level: 3
    times: 2
  - make: pizza orders
    level: 3
    times: 3
