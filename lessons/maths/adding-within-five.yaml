title: Putting together
subject: maths
grade: K
standards: [K.OA.1, K.OA.5]
needs: numerals-to-ten
picture: chick
intro: What happens when more come along? Let's find out on the farm.
outro: You put groups together to find how many in all. That is adding. Bye for now!
adapt: true
items:
  - say: Two chicks are pecking, and a hen comes over. Now there are three birds. We just added!
    scene: farm, 2 small chicks, hen
  - say: We write it like this. Plus means put together. Equals means both sides are the same.
    write: 2 + 1 = 3
  - choose: chicks, pigs, tractors
  - make: add pictures
    example: true
  - make: add pictures
    together: true
  - make: add pictures
    times: 4
  - make: little number stories
    focus: adding
    times: 2
  - say: Now you can do the adding, by tapping dots into a frame.
  - make: add some dots
    example: true
  - make: add some dots
    times: 2
  - make: feed the animals
    level: 2
    times: 2
