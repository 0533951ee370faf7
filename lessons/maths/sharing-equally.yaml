title: Sharing it out
subject: maths
grade: 3
standards: [3.OA.2, 3.OA.3]
needs: equal-groups
picture: cookie
intro: Today we will share things out so that nobody grumbles.
outro: Sharing equally is called dividing. Bye for now!
adapt: true
items:
  - say: To divide is to share equally. This sign says divided by. Six shared between two is three each.
    write: 6 ÷ 2 = 3
  - make: share equally
    example: true
  - make: share equally
    together: true
  - make: share equally
    times: 2
  - say: With more baskets, we deal just like cards. One for each, then round again.
    picture: basket
  - make: share equally
    level: 2
    together: true
  - make: share equally
    level: 2
    times: 2
  - make: share equally
    level: 3
  - make: picnic
  - make: picnic
    level: 2
    times: 2
  - make: picnic
    level: 3
