title: Number rocket
subject: maths
grade: PK
picture: rocket
intro: Let's fly the number rocket, and see how far it goes! If a question is new to you, just say, I don't know.
outro: We have landed! Now I know just the right place for you to start.
placement: true

items:
  - {make: count things, grade: PK}
  - {make: find the number, grade: PK}
  - {make: count things, level: 2, grade: PK}

  - {make: make ten, level: 2, grade: K}
  - {make: take away pictures, level: 2, grade: K}
  - {make: teen numbers, grade: K}

  - {make: add within twenty, level: 3, grade: 1}
  - {make: missing addend, level: 2, grade: 1}
  - {make: ten more or less, level: 3, grade: 1}

  - {make: add two digits, level: 2, grade: 2}
  - {make: hundreds, level: 3, grade: 2}
  - {make: take away two digits, level: 2, grade: 2}

  - {make: times tables, level: 4, grade: 3}
  - {make: divide, level: 4, grade: 3}
  - {make: round to ten, level: 2, grade: 3}
