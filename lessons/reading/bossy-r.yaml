title: Bossy letter R
subject: reading
grade: 2
standards: [RF.2.3b, RF.2.3e]
needs: vowel-teams
picture: shark
phonics: vowels with r
intro: When letter R comes after a vowel, it bosses the vowel into a new sound.
outro: Bossy letter R can't fool you. Bye for now!
adapt: true

items:
  - say: Cat turns into cart. Letter A and letter R say /ar/, as in car. Say it like a pirate!
    write: cat cart
    picture: cart
  - say: Letter O and letter R say /or/, as in horse.
    write: or
    picture: horse
  - say: These three teams all say /er/. You hear it in fern, bird and turn.
    write: er ir ur
    picture: bird
  - make: letter sounds
    focus: ar, or, er, ir, ur
    example: true
  - make: letter sounds
    focus: ar, or, er, ir, ur
    together: true
  - make: letter sounds
    focus: ar, or, er, ir, ur
  - make: say the sound
    focus: ar, or, er, ir, ur
    times: 2
  - make: read a word
    level: 2
    focus: ar, or, er, ir, ur
    example: true
  - make: read a word
    level: 2
    focus: ar, or, er, ir, ur
    times: 2
  - make: missing sound
    level: 2
    focus: ar, or, er, ir, ur
    times: 2
  - make: read a made-up word
    level: 2
    focus: ar, or, er, ir, ur
  - read: The bird sat on the horse in the barn.
    scene: farm, bird on horse
  - make: word chain
    level: 2
    focus: ar, or, er, ir, ur
    times: 3
