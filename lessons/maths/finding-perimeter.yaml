title: All the way around
subject: maths
grade: 3
standards: [3.MD.7, 3.MD.8]
needs: finding-area
picture: ant
intro: An ant is walking around the edge of a field. How far will she go?
outro: Perimeter goes around the edge, and area covers the inside. Bye, farmer!
adapt: true
items:
  - say: The distance all the way around a shape is its perimeter. To find it, add up every side.
    picture: ant
  - make: perimeter
    example: true
  - make: perimeter
    together: true
  - make: perimeter
    times: 2
  - make: perimeter
    level: 2
    times: 2
  - say: If we know the perimeter, we can work backwards to find a missing side.
    write: 5 + ? + 5 + ? = 16
  - make: perimeter
    level: 3
    example: true
  - make: perimeter
    level: 3
    times: 2
  - say: Take care in our game! A fence goes around the edge, but grass covers the inside.
    picture: goat
  - make: farm builder
    times: 2
  - make: farm builder
    level: 2
    times: 2
