title: Letter partners
subject: reading
grade: K
standards: [RF.K.1d]
needs: letter-names
picture: pencil
intro: Every letter has a capital and a small partner. Let's pair them up.
outro: You paired letters and named them. Bye for now!
adapt: true
items:
  - say: Some partners look the same. One is just bigger.
    write: S s O o
  - say: Some partners look different. These are both letter G.
    write: G g
  - make: letter names
    level: 3
    focus: a, e, g, h, n, r
    example: true
  - make: letter names
    level: 3
    focus: a, e, g, h, n, r
    together: true
  - make: letter names
    level: 3
    focus: a, e, g, h, n, r
    times: 3
  - say: Small letter B has its line first. Small letter D has its ball first. You can see both in bed.
    write: b d
    picture: bed
  - make: letter names
    level: 3
    focus: b, d
    times: 2
  - say: Now say each letter's name out loud.
  - make: letter names
    level: 4
    example: true
  - make: letter names
    level: 4
    times: 4
  - make: i spy
    times: 3
