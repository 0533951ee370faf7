title: Fly by night
subject: reading
grade: 2
standards: [RF.2.3b, RF.2.3e]
needs: moon-cow-coin
picture: light
phonics: more teams
intro: One sound can have lots of spellings. Let's collect some.
outro: You collected lots of ways to spell three sounds. Bye for now!
adapt: true

items:
  - say: Night. Pie. Fly. They all have the sound /igh/, and each spells it in its own way.
    write: night pie fly
    picture: pie
  - make: read a word
    focus: igh, ie, _y
    example: true
  - make: read a word
    focus: igh, ie, _y
    together: true
  - make: read a word
    focus: igh, ie, _y
    times: 2
  - say: Both of these teams say /aw/. One is in saw, and the other is in launch.
    write: aw au
    picture: saw
  - say: Both of these teams say /oo/. One is in chew, and the other is in blue.
    write: ew ue
  - make: missing sound
    level: 2
    focus: aw, au, ew, ue
    example: true
  - make: missing sound
    level: 2
    focus: aw, au, ew, ue
  - make: say the sound
    focus: aw, au, ew, ue
    times: 2
  - make: read a word
    level: 2
    focus: aw, au, ew, ue
    times: 2
  - make: read a made-up word
    level: 2
    focus: igh, aw, au, ue
  - read: I saw a blue bird fly at night.
    scene: night, bird in sky
  - make: word fishing
    level: 2
    focus: igh, ie, _y, aw, au, ew, ue
    times: 3
