title: Letters P to T
subject: reading
grade: PK
needs: letters-k-to-o
picture: tiger
intro: A pig, a queen and a rabbit have brought us new letters.
outro: You said the names of letters all by yourself. Bye for now!
adapt: true
items:
  - say: This is letter P, for pig.
    write: P p
    picture: pig
  - say: This is letter Q, for queen. See its little tail?
    write: Q q
    picture: queen
  - say: This is letter R, for rabbit.
    write: R r
    picture: rabbit
  - make: letter names
    focus: p, q, r
    example: true
  - make: letter names
    focus: p, q, r
    together: true
  - make: letter names
    focus: p, q, r
    times: 2
  - say: This is letter S, for sun. Wiggle your finger down it.
    write: S s
    picture: sun
  - say: This is letter T, for tiger. Hold your arms out wide, like letter T!
    write: T t
    picture: tiger
  - make: letter names
    level: 2
    focus: s, t
    times: 2
  - say: Now you can say their names out loud. Watch me first.
    write: P Q R S T
  - make: letter names
    level: 4
    focus: p, r, s, t
    example: true
  - make: letter names
    level: 4
    focus: p, r, s, t
    times: 3
  - make: i spy
    level: 3
    times: 2
