title: Shark and the Tooth Crab
subject: reading
grade: 2
standards: [RF.2.3, RF.2.4, RL.2.1]
needs: vowels-with-r
phonics: vowels with r
tricky: tooth
picture: shark
intro: Under the sea there is no tooth fairy. There is a tooth crab. Let's read.
outro: Real sharks do lose teeth all their lives, and grow new ones. You read that well. Bye for now!
items:
  - say: Here is a word to know before we start. It says tooth.
    write: tooth
  - read: Deep in the sea, if a tooth comes out, Crab brings you a shell. Shark could not wait for her turn.
    scene: sea, big shark, crab, shell
    example: true
  - read: At last, her first tooth came out. She put it in a jar by her bed.
    scene: sea, shark, tooth in jar
    together: true
  - read: Crab marched up in the dark and left a pink shell. Shark twirled with glee.
    scene: sea, shark, shell, crab
  - read: But sharks shed lots of teeth. The next day there were three more. Then six more. Then ten more!
    scene: sea, shark, 8 small tooth
  - read: Back and forth went Crab with his cart, from dark till morning. His legs were sore.
    scene: sea, crab, shell in cart
  - read: Then he turned up with a bare cart. "There are no more shells," he sobbed. "Not one, on all the shore."
    scene: sea, big crab, cart, shark
  - read: Shark stared at her big pile. It was not much fun if it made Crab sad.
    scene: sea, shark, 8 small shell, small crab
  - read: So she left a note. "Dear Crab, It is my turn to start a job. Please get some rest."
    scene: sea, big shark, letter, small crab
  - read: Crabs shed their hard coats, you see. When Crab shed his, he put it near his bed.
    scene: sea, crab, bed
  - read: In the morning, there were heaps of shells, and a card. It said, "Love from the Coat Shark."
    scene: sea, crab, 8 small shell, letter, small shark in sky
  - ask: Where did Shark put her first tooth?
    answer: jar
    choices: cart, jar, box
    clue: She put it in a jar by her bed.
  - ask: Why did Crab sob?
    answer: no more shells
    choices: no more shells, a torn scarf, a big storm
    clue: '"There are no more shells," he sobbed.'
  - ask: Who left the card?
    answer: shark
    choices: turtle, whale, shark
    clue: It said, "Love from the Coat Shark."
  - make: fill in the blank
    level: 2
    times: 2
