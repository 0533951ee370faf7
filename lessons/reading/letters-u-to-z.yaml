title: Letters U to Z
subject: reading
grade: PK
needs: letters-p-to-t
picture: zebra
intro: Here come the last six letters of the alphabet!
outro: Now you have met every letter. Bye for now!
adapt: true
items:
  - say: This is letter U, for umbrella.
    write: U u
    picture: umbrella
  - say: This is letter V, for van. Make it with two fingers!
    write: V v
    picture: van
  - say: This is letter W, for worm.
    write: W w
    picture: worm
  - make: letter names
    focus: u, v, w
    example: true
  - make: letter names
    focus: u, v, w
    together: true
  - make: letter names
    focus: u, v, w
    times: 2
  - say: This is letter X. It comes at the end of fox. Cross your arms, like letter X!
    write: X x
    picture: fox
  - say: This is letter Y, for yoyo.
    write: Y y
    picture: yoyo
  - say: This is letter Z, for zebra. Zig, zag, zig!
    write: Z z
    picture: zebra
  - make: letter names
    level: 2
    focus: x, y, z
    times: 3
  - make: letter names
    level: 3
    focus: u, v, w, x, y, z
    times: 2
  - make: i spy
    level: 4
    times: 2
