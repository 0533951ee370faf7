title: Shape detectives
subject: maths
grade: K
standards: [K.G.2, K.G.4]
needs: first-shapes
picture: kite
intro: A good detective looks closely. Today we look closely at shapes.
outro: You named shapes by their sides, even when they were turned. Bye for now, detective!
adapt: true
items:
  - say: This door is a rectangle. It has four sides, and four square corners.
    picture: door
  - say: An egg is like an oval. An oval is round, but stretched.
    picture: egg
  - make: name the shape
    level: 2
    example: true
  - make: name the shape
    level: 2
    together: true
  - make: name the shape
    level: 2
    times: 2
  - make: count the sides
    example: true
  - make: count the sides
    times: 2
  - say: Bees build little rooms with six sides. A shape with six sides is a hexagon.
    picture: bee
  - say: Tip your head to one side. You are still you! A shape keeps its name when it turns, too.
  - make: find the shape
    level: 3
    times: 3
  - make: shape detective
    level: 3
    times: 3
