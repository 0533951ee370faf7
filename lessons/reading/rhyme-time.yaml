title: Rhyme time
subject: reading
grade: PK
picture: hat
intro: Today we play with words that rhyme.
outro: You heard so many rhymes. Goodbye, butterfly!
adapt: true
items:
  - say: Listen. Cat, hat. They sound the same at the end. They rhyme!
    scene: home, hat on cat
  - say: Here is another rhyme. Frog, log. Say it with me. Frog, log!
    scene: pond, frog on log
  - make: rhyme
    example: true
  - make: rhyme
    together: true
  - make: rhyme
    times: 3
  - say: Goat, boat. A goat in a boat! Now there will be three pictures to try.
    scene: sea, goat in boat
  - make: rhyme
    level: 2
    times: 3
  - make: i spy
    level: 3
    times: 3
