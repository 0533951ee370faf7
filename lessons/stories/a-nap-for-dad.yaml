title: A Nap for Dad
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: first-letters
phonics: first letters
picture: bed
intro: You know enough letters to read a real story! This one is about a very sleepy dad.
outro: You read a whole story, sound by sound. Tiptoe out, now. Dad is asleep!
items:
  - say: Two children are in this story. Here are their names. This is Pam, and this is Sam.
    write: Pam Sam
  - say: Dad had been digging in the garden all day. All he wanted was a nap.
    scene: bedroom, big man, bed
    if_asked:
      Why is Dad tired? Why does Dad want a nap?: He had been digging in the garden all day.
      Why was Dad digging? Why did he dig in the garden?: Maybe he was planting things. Digging is hard work!
      Why do people need sleep? Why is he sleeping in the day?:
        Hard work makes us tired. Sleep gives our bodies a rest.
      Do grown ups have naps? Do dads nap?: Yes. Anybody can have a nap when they are tired.
  - read: Nap, Dad, nap.
    scene: bedroom, man in bed
    example: true
  - read: Tap, tap, tap!
    scene: bedroom, man in bed, small drum
    together: true
  - talk: Dad opened one eye. Somebody was playing a drum. Who could it be?
    scene: bedroom, man in bed, door
    ideas:
      - It might be Pam.
      - It might be Sam.
      - It might be a monkey!
    if_asked:
      Why did Dad wake up? Why did Dad open his eye?: Somebody was making a noise with a drum.
  - read: It is Pam!
    scene: bedroom, man in bed, girl, drum
    if_asked:
      Why is Pam tapping? Why is Pam playing the drum? Why is she making noise?:
        I think she is having fun. She may not know that Dad needs a nap.
      Who is Pam? Is Pam his daughter?: I think she is Dad's little girl.
  - say: '"Hush, Pam," said Dad. He shut his eyes. Then he heard a spoon, banging on a pan.'
    scene: bedroom, man in bed, spoon on pan
    if_asked:
      Why did Dad say hush?: He wanted some quiet, so that he could nap.
      Is Dad cross? Is Dad mad at them?: I think he is just very tired.
  - read: Tip, tap, tip, tap!
    scene: kitchen, spoon on pan
  - read: It is Sam!
    scene: kitchen, big boy, spoon on pan
    if_asked:
      Why is Sam banging the pan? Why is Sam tapping? Why is he making noise?:
        A pan makes a good drum! Maybe he wants to play, like Pam.
      Who is Sam? Is Sam her brother?: I think he is Pam's brother.
  - say: '"Hush, Sam," said Dad. Now the house was quiet. Very quiet. Much too quiet! Dad could not sleep a wink.'
    scene: bedroom, man in bed, clock in sky
    if_asked:
      Why can't Dad sleep?: Now the house is much too quiet for him!
      Why is it too quiet? How can it be too quiet? Why is the house quiet?:
        The children have stopped playing. Dad is not used to that!
  - read: Dad is sad.
    scene: bedroom, man in bed, small rain in sky
  - say: He missed the noise! So he sat up in bed and called out.
    scene: bedroom, man in bed, girl, boy
    if_asked:
      Why is Dad sad?: The house was too quiet, and he missed the noise.
      Why does Dad miss the noise? Why does he like the noise? Why does he want noise now?:
        He is used to it. It tells him that his children are near.
  - read: Tap it, Pam! Tap it, Sam!
    scene: bedroom, man in bed, girl, drum, boy, pan
    if_asked:
      Why did Dad tell them to tap? Why does Dad want noise?: He could not sleep when it was so quiet.
  - read: Did Dad nap? Dad did!
    scene: bedroom, man in bed, small drum, small pan, snore in sky
    if_asked:
      How can Dad sleep with the noise? How did he nap?: Sounds that we know well can help us feel cosy.
  - ask: Who played the drum?
    answer: Pam
    choices: Sam, Pam, Dad
    clue: It is Pam!
  - ask: Who was sad when the house was quiet?
    answer: Dad
    accept: daddy, their father
    choices: Dad, Pam, Sam
    clue: Dad is sad.
  - ask: What did Dad do at the end?
    answer: nap
    accept: sleep, slept, went to sleep, fell asleep
    choices: sip, tap, nap
    clue: Did Dad nap? Dad did!
  - make: word chain
    times: 2
  - talk: Think back to the story. Why do you think Dad asked for the tapping again?
    picture: bed
    ideas:
      - The house was too quiet.
      - He missed the noise.
      - He likes to hear his children play.
