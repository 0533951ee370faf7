title: Letters K to O
subject: reading
grade: PK
needs: letters-f-to-j
picture: lion
intro: Today we meet the letters in the middle of the alphabet.
outro: You matched capitals with their small letters. Bye for now!
adapt: true
items:
  - say: This is letter K, for kite. Kick out your leg, like letter K!
    write: K k
    picture: kite
  - say: This is letter L, for lion.
    write: L l
    picture: lion
  - say: This is letter M, for moon.
    write: M m
    picture: moon
  - make: letter names
    focus: k, l, m
    example: true
  - make: letter names
    focus: k, l, m
    together: true
  - make: letter names
    focus: k, l, m
    times: 2
  - say: This is letter N, for nest.
    write: N n
    picture: nest
  - say: This is letter O, for octopus. Make your mouth round, like letter O!
    write: O o
    picture: octopus
  - make: letter names
    level: 2
    focus: n, o
    times: 2
  - say: Every capital has a small partner. They share the same name.
    write: K k
  - make: letter names
    level: 3
    focus: k, m, n, o
    example: true
  - make: letter names
    level: 3
    focus: k, m, n, o
    times: 3
  - make: robot talk
    times: 2
