title: Tick, tock
subject: maths
grade: 1
standards: [1.MD.3]
needs: counting-to-twenty
picture: clock
intro: Tick, tock! Today we learn to tell the time.
outro: You can tell o'clock and half past. Look for a clock near you today!
adapt: true
items:
  - say: A clock has two hands. The short hand tells the hour. The long hand tells the minutes.
    picture: clock
  - make: read the clock
    example: true
  - make: read the clock
    together: true
  - make: read the clock
    times: 2
  - make: set the clock
    together: true
  - say: In thirty minutes, the long hand goes halfway around. We call that half past. Half past three is written like this.
    write: "3:30"
  - make: read the clock
    level: 2
    example: true
  - make: read the clock
    level: 2
    together: true
  - make: read the clock
    level: 2
    times: 2
  - make: set the clock
    level: 2
    together: true
  - make: animal alarm clock
    level: 2
    times: 3
