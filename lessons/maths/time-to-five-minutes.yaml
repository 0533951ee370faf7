title: Five minutes at a time
subject: maths
grade: 2
standards: [2.MD.7]
needs: time-to-the-half-hour, skip-counting
picture: watch
intro: You know o'clock and half past. Now for the times in between!
outro: You counted in fives all around the clock. See you next time!
adapt: true
items:
  - make: read the clock
    level: 2
  - say: The long hand takes five minutes to reach each new number. So we start at the top, and count in fives.
    write: 5 10 15 20
  - make: read the clock
    level: 3
    example: true
  - make: read the clock
    level: 3
    together: true
  - make: read the clock
    level: 3
    times: 2
  - say: Late in the hour, the short hand creeps close to the next number. Don't be fooled! Use the number it has passed.
    picture: clock
  - make: read the clock
    level: 4
    example: true
  - make: read the clock
    level: 4
    together: true
  - make: read the clock
    level: 4
    times: 2
  - say: A clock goes around twice a day. The first time round ends at noon, and the second ends at midnight.
    picture: sun
  - make: set the clock
    level: 3
    together: true
  - make: animal alarm clock
    level: 4
    times: 3
