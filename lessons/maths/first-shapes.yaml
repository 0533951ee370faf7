title: Circle, triangle, square
subject: maths
grade: PK
picture: pizza
intro: Shapes are hiding all around us. Let's find some!
outro: You found circles, triangles and squares. Can you spot a circle near you? Bye for now!
adapt: true
items:
  - say: A wheel is a circle. It goes round and round. Draw a big circle in the air!
    picture: wheel
  - say: A slice of pizza is like a triangle. A triangle has three sides and three corners.
    picture: pizza
  - say: This window is like a square. A square has four sides, all the same length.
    picture: window
  - make: find the shape
    example: true
  - make: find the shape
    together: true
  - make: find the shape
    times: 3
  - say: Now I show a shape, and we say its name.
  - make: name the shape
    example: true
  - make: name the shape
    times: 3
  - make: shape detective
    times: 3
