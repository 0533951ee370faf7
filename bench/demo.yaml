# What `edge-tutor demo` teaches. It takes about two minutes.
title: A two-minute lesson
picture: rainbow
intro: Let's do some sums, and read a little.
items:
  - {ask: 'What is 3 plus 2?', answer: 5, things: ducks}
  - {ask: 'What is 4 plus 3?', answer: 7, things: apples}
  - {ask: 'What is 6 take away 2?', answer: 4, things: balloons}
  - {ask: 'What is 5 plus 4?', answer: 9, things: stars}
  - read: The dog can run fast.
