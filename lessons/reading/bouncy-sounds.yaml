title: Bouncy sounds
subject: reading
grade: PK
needs: first-sounds
picture: ball
intro: Some sounds are quick and bouncy. Let's catch them!
outro: You caught those quick sounds. Bye for now!
adapt: true
items:
  - say: "Pop your lips open: /b/, as in ball. Bear starts that way too. Ball, bear."
    scene: garden, bear, small ball
  - make: first sound
    focus: b
    example: true
  - make: first sound
    focus: b
    together: true
  - make: first sound
    focus: b
  - say: "Tap your tongue behind your teeth: /t/, as in tiger. Tiger, tent."
    scene: woods, tiger, tent
  - make: first sound
    focus: t
    times: 2
  - say: "Make a little puff of air: /p/, as in pig. Pig, pizza."
    scene: farm, pig, small pizza
  - make: first sound
    level: 2
    focus: p, b, t
    times: 3
  - say: Pig and pizza start the same. Sun does not. Sun is the odd one out!
    scene: farm, pig, small pizza, sun in sky
  - make: odd one out
    level: 2
    times: 3
