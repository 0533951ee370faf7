title: Adding with blocks
subject: maths
grade: 1
standards: [1.NBT.4]
needs: ten-more-and-ten-less, bridging-ten
picture: block
intro: With our blocks, we can add really big numbers.
outro: You added tens to tens, and ones to ones. See you next time!
adapt: true
items:
  - say: Cubes go with cubes, and sticks go with sticks. We add ones to ones, and tens to tens.
    write: 32 + 5
  - make: add tens or ones
    example: true
  - make: add tens or ones
    together: true
  - make: add tens or ones
    times: 2
  - say: When we add tens, only the sticks change.
    write: 32 + 20
  - make: add tens or ones
    level: 2
    example: true
  - make: add tens or ones
    level: 2
    together: true
  - make: add tens or ones
    level: 2
    times: 2
  - say: Sometimes we get ten cubes or more. Then ten of them snap together into a new stick!
    write: 28 + 5
  - make: add tens or ones
    level: 3
    example: true
  - make: add tens or ones
    level: 3
    together: true
  - make: add tens or ones
    level: 3
    times: 2
  - make: frog hop
    level: 4
    times: 2
