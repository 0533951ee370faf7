title: Drum the beats
subject: reading
grade: PK
picture: drum
intro: Words have beats, like music. Let's drum them!
outro: You found the beats in words. Try clapping your own name today. Bye for now!
adapt: true
items:
  - say: Clap with me. Cup. Cake. Cupcake has two beats.
    picture: cupcake
  - say: Now clap this. Dog. Dog has just one beat.
    picture: dog
  - make: beats
    example: true
  - make: beats
    together: true
  - make: beats
    times: 3
  - say: Some words are longer. Clap with me. Kang. Guh. Roo. Kangaroo has three beats!
    picture: kangaroo
  - make: beats
    level: 2
    times: 3
  - make: robot talk
    times: 3
