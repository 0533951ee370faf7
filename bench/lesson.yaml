# Every answer is one digit, so that recordings of digits can be right.
title: Benchmark sums
items:
  - {ask: 'What is 2 plus 1?', answer: 3}
  - {ask: 'What is 3 plus 2?', answer: 5}
  - {ask: 'What is 4 plus 3?', answer: 7}
  - {ask: 'What is 1 plus 1?', answer: 2}
  - {ask: 'What is 5 plus 4?', answer: 9}
  - {ask: 'What is 2 plus 2?', answer: 4}
  - {ask: 'What is 4 plus 2?', answer: 6}
  - {ask: 'What is 5 plus 3?', answer: 8}
  - {ask: 'What is 1 plus 2?', answer: 3}
  - {ask: 'What is 6 plus 1?', answer: 7}
  - {ask: 'What is 4 plus 1?', answer: 5}
  - {ask: 'What is 7 plus 2?', answer: 9}
  - {ask: 'What is 3 plus 1?', answer: 4}
  - {ask: 'What is 6 plus 2?', answer: 8}
  - {ask: 'What is 3 plus 3?', answer: 6}
