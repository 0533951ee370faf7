title: Numbers we can see
subject: maths
grade: PK
needs: filling-the-basket
picture: candle
intro: Every number has its own shape. Let's meet them!
outro: Now you know what the numbers look like. Look for them on doors and clocks. Bye for now!
adapt: true
items:
  - say: This is one. It is straight, like a candle. Draw it in the air.
    write: 1
  - say: This is two. It curves over, and sits flat, like a swan.
    write: 2
  - say: This is three. It has two bumps. Bump, bump!
    write: 3
  - say: This is four. Down, across, and down again.
    write: 4
  - say: This is five. It has a flat hat and a round belly.
    write: 5
  - make: find the number
    example: true
  - make: find the number
    together: true
  - make: find the number
    times: 4
  - say: A number can tell us how many to get.
    picture: basket
  - make: show this many
    example: true
  - make: show this many
    times: 3
  - make: marching band
    times: 2
