title: Past one hundred
subject: maths
grade: 1
standards: [1.NBT.1]
needs: tens-and-ones, counting-to-twenty
picture: rocket
intro: How high can we count? Today we fly right past one hundred!
outro: You counted all the way past one hundred. See you next time!
adapt: true
items:
  - say: Big numbers count just like small ones. Four, five, six. Thirty four, thirty five, thirty six.
    write: 34 35 36
  - make: count on to 120
    example: true
  - make: count on to 120
    together: true
  - make: count on to 120
  - say: After a nine comes a new ten. Thirty eight, thirty nine, forty!
    write: 38 39 40
  - make: count on to 120
    level: 2
    example: true
  - make: count on to 120
    level: 2
    together: true
  - make: count on to 120
    level: 2
    times: 2
  - say: After one hundred, the pattern starts again. One hundred and one, one hundred and two.
    write: 100 101 102
  - make: count on to 120
    level: 3
    together: true
  - make: count on to 120
    level: 3
    times: 3
  - make: robot builder
    level: 2
    times: 2
