title: Reading short words
subject: reading
grade: K
standards: [RF.K.2d, RF.K.3a, RF.K.3b, RF.K.4]
needs: most-letters
phonics: most letters
picture: cat
intro: Today we are reading words. We say each sound, and then push the sounds together.
outro: You read real words today, and a whole sentence too. Bye for now!
adapt: true

items:
  - read: map
    example: true

  - read: cat
    together: true

  - read: pig
  - read: dog
  - read: sun
  - read: bed
  - read: duck
  - read: a red hat
    picture: hat
  - read: The dog sat in the sun.
    picture: dog

  - make: word chain
    times: 3
