title: Seeing double
subject: maths
grade: 1
standards: [1.OA.6]
needs: adding-within-twenty
picture: butterfly
intro: Hold up both hands. Five fingers, and five again. That is a double!
outro: One double can help you with lots of sums. Bye for now!
adapt: true
items:
  - choose: ladybirds, rockets, penguins
  - say: A double is the same number two times. A butterfly's wings match, just like a double.
    picture: butterfly
  - make: doubles and near doubles
    example: true
  - make: doubles and near doubles
    together: true
  - make: doubles and near doubles
  - make: doubles and near doubles
    level: 2
    times: 3
  - say: Some sums are nearly doubles. Four plus five is double four, and one more.
    write: 4 + 5 = 4 + 4 + 1
  - make: doubles and near doubles
    level: 3
    example: true
  - make: doubles and near doubles
    level: 3
    together: true
  - make: doubles and near doubles
    level: 3
    times: 2
  - make: hide and seek
    level: 2
    times: 3
