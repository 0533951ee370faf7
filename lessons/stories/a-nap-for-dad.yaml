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
      My dad takes naps too? My daddy sleeps on the sofa?: Then he is like this dad! A little rest feels good.
      I don't like naps? I'm too big for naps?:
        Many children stop needing naps as they grow. They get their sleep at night.
      Where is their mom? Do they have a mummy?: The story doesn't say. It only tells of Dad, Pam and Sam.
      I dig in the garden too? I help my dad dig?: Then you know that digging is hard work for your arms!
  - read: Nap, Dad, nap.
    scene: bedroom, man in bed
    example: true
    if_asked:
      How long is a nap? Is a nap the same as bedtime?:
        A nap is a short sleep in the day. Sleep at night is much longer.
      Did you say map or nap? Is a nap a napkin?: This word is nap, like the start of napkin. It means a short sleep.
  - read: Tap, tap, tap!
    scene: bedroom, man in bed, small drum
    together: true
    if_asked:
      Is it a water tap? Is tap like in the sink?:
        It's the same word, with another meaning. This tap is a light little knock.
  - talk: Dad opened one eye. Somebody was playing a drum. Who could it be?
    scene: bedroom, man in bed, door
    ideas:
      - It might be Pam.
      - It might be Sam.
      - It might be a monkey!
    if_asked:
      Why did Dad wake up? Why did Dad open his eye?: Somebody was making a noise with a drum.
      Why only one eye? Why didn't he open both eyes?: Maybe he is so sleepy that one eye is all he can manage!
      Why are drums so loud? How does a drum make noise?:
        When you hit a drum, its top shakes very fast. That makes the sound.
  - read: It is Pam!
    scene: bedroom, man in bed, girl, drum
    if_asked:
      Why is Pam tapping? Why is Pam playing the drum? Why is she making noise?:
        I think she is having fun. She may not know that Dad needs a nap.
      Who is Pam? Is Pam his daughter?: I think she is Dad's little girl.
      I have a drum too? I like playing the drums?: Drums are great fun! You can pat your knees to play along with Pam.
      Is Pam being naughty? It's mean to wake him up?:
        It's kind to let people sleep. Maybe Pam was having fun, and forgot.
      Why doesn't she play outside? Why can't Pam go in another room?:
        That would be a kind idea! Maybe she likes being near Dad.
  - say: '"Hush, Pam," said Dad. He shut his eyes. Then he heard a spoon, banging on a pan.'
    scene: bedroom, man in bed, spoon on pan
    if_asked:
      Why did Dad say hush?: He wanted some quiet, so that he could nap.
      Is Dad cross? Is Dad mad at them?: I think he is just very tired.
      What does hush mean? Is hush the same as shut up?: Hush is a gentle way to say, please be quiet.
      Why doesn't Dad shut the door? Why doesn't he cover his ears?:
        That might help! Maybe he is too sleepy to think of it.
  - read: Tip, tap, tip, tap!
    scene: kitchen, spoon on pan
  - read: It is Sam!
    scene: kitchen, big boy, spoon on pan
    if_asked:
      Why is Sam banging the pan? Why is Sam tapping? Why is he making noise?:
        A pan makes a good drum! Maybe he wants to play, like Pam.
      Who is Sam? Is Sam her brother?: I think he is Pam's brother.
      I bang on pots too? I play drums on a pan?: Then you make kitchen music, just like Sam!
      A pan is not a drum? Pans are for cooking?: Pans are made for cooking, it's true. But they make a fine sound too!
  - say: '"Hush, Sam," said Dad. Now the house was quiet. Very quiet. Much too quiet! Dad could not sleep a wink.'
    scene: bedroom, man in bed, clock in sky
    if_asked:
      Why can't Dad sleep?: Now the house is much too quiet for him!
      Why is it too quiet? How can it be too quiet? Why is the house quiet?:
        The children have stopped playing. Dad is not used to that!
      What does sleep a wink mean? Why is Dad winking?: Could not sleep a wink means he could not sleep at all.
      That's not fair, they want to play? Are Pam and Sam sad now?:
        It's hard to stop a fun game. Maybe they stopped because they love Dad.
      I can't sleep sometimes? It's hard for me to fall asleep?:
        That happens to everybody. Slow breaths and a cuddly toy can help.
  - read: Dad is sad.
    scene: bedroom, man in bed, small rain in sky
  - say: He missed the noise! So he sat up in bed and called out.
    scene: bedroom, man in bed, girl, boy
    if_asked:
      Why is Dad sad?: The house was too quiet, and he missed the noise.
      Why does Dad miss the noise? Why does he like the noise? Why does he want noise now?:
        He is used to it. It tells him that his children are near.
      What does missed the noise mean? Is it like missing a ball?:
        Here, missed means he was sad it was gone, and wanted it back.
  - read: Tap it, Pam! Tap it, Sam!
    scene: bedroom, man in bed, girl, drum, boy, pan
    if_asked:
      Why did Dad tell them to tap? Why does Dad want noise?: He could not sleep when it was so quiet.
      But he told them to hush? Dad changed his mind?:
        He tried the quiet, and didn't like it. Grown ups can change their minds too!
  - read: Did Dad nap? Dad did!
    scene: bedroom, man in bed, small drum, small pan, snore in sky
    if_asked:
      How can Dad sleep with the noise? How did he nap?: Sounds that we know well can help us feel cosy.
      Why do people snore? Is Dad snoring?:
        A snore is air making the back of a sleeper's throat wobble. Maybe Dad snores!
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
