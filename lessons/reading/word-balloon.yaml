title: Word balloon
subject: reading
grade: PK
picture: balloon
intro: Let's fly the word balloon, and see how high it goes! Some questions may be new to you. You can always say, I don't know.
outro: We have landed! Now I know just the right place for you to start.
placement: true

items:
  - {make: first sound, level: 2, grade: PK}
  - {make: letter names, level: 2, grade: PK}
  - {make: rhyme, level: 2, grade: PK}

  - {make: read a word, phonics: all letters, grade: K}
  - {make: missing sound, phonics: all letters, grade: K}
  - {make: read a word, phonics: most letters, grade: K}

  - {make: read a sentence, phonics: final e, grade: 1}
  - {make: missing sound, phonics: vowel teams, grade: 1}
  - {make: read a sentence, phonics: vowel teams, grade: 1}

  - {make: read and answer, level: 2, grade: 2}
  - {make: word parts, grade: 2}
  - {make: long words, grade: 2}

  - {make: context clues, level: 2, grade: 3}
  - {make: long words, level: 3, grade: 3}
  - {make: synonyms, level: 2, grade: 3}
