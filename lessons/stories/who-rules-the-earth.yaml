title: Who Rules the Earth?
subject: reading
grade: 3
standards: [RF.3.3, RF.3.4, RL.3.1]
needs: longer-words
phonics: longer words
tricky: alien, Earth
picture: alien
intro: A visitor from space has a puzzle to solve. See if you can solve it first.
outro: Mission complete! You read some very long words. Bye for now.
items:
  - say: Here are two words to know. This one says alien. This one says Earth.
    write: alien Earth
  - read: A small silver alien was sent on an important mission. She had one day to find the ruler of Earth and deliver a present.
    scene: space, alien, rocket, gift, planet in sky
    example: true
    if_asked:
      Why did the alien come to Earth? What is her mission?: She has to find the ruler of Earth, and deliver a present.
      Are aliens real?: Nobody has ever found one. This alien is made up.
      Who is the real ruler of Earth? Does Earth have a ruler?:
        No one person rules the Earth. Each country has its own leaders.
      Is it a ruler for measuring? Why is it called a ruler?:
        That word has two meanings. Here it is somebody who is in charge.
      Why does she only have one day? Why is she bringing a present?:
        We aren't told. Maybe her planet wants to make friends quickly.
      Which planet is she from? Where does the alien live?:
        We aren't told. Maybe her planet goes round a faraway star.
      Is she a bad alien? Will the alien hurt us?: She is bringing a present, so she seems friendly.
      How did she get here? Did she come in a rocket?:
        There is a rocket in the picture. Maybe she flew here in that.
      Why is she silver? Aren't aliens green?: Story aliens can be any colour that we imagine.
      I want to go to space? I would like to meet an alien?:
        What an adventure that would be! Real astronauts train for years first.
  - read: Her instructions were simple. "The ruler does no work, has the most comfortable seat, and is obeyed by everyone."
    scene: space, big alien, letter
    together: true
    if_asked:
      Why does the ruler do no work? Why are those her instructions?:
        That is what the aliens think a ruler is like. Real leaders have lots of work!
      It's not fair to do no work? That ruler sounds lazy?:
        It doesn't sound fair to me, either. A good leader works hard for everybody.
      Is the ruler a baby? I think I know who the ruler is?:
        Keep that guess in mind! Check it against all three clues as we read.
      How does she know our language? Can the alien speak English?:
        We aren't told. Maybe she learned it on the long trip.
  - read: First she found a queen. But the queen was busy with a mountain of letters, so it could not be her.
    scene: town, alien, queen, 3 letter, castle
    if_asked:
      Why isn't the queen the ruler? Why couldn't it be the queen?: The ruler does no work, and the queen was busy.
      Why does the queen have so many letters? Is it a real mountain?:
        Lots of people write to a queen. A mountain here just means a huge pile.
      Are they alphabet letters? What kind of letters?:
        These letters are messages, written on paper and sent by post.
      Do queens really work? What work does a queen do?:
        Real queens read important papers, meet leaders, and visit lots of people.
  - read: Next she found a serious teacher. He asked for silence seven times, and nothing happened. It was certainly not him.
    scene: school, alien, man, 2 girl, 2 boy
    if_asked:
      Why isn't the teacher the ruler? Why wasn't it the teacher?: Everyone obeys the ruler, and nobody obeyed him.
      Why did nothing happen? Why didn't they listen to the teacher? Why did he ask seven times?:
        His class kept on talking! So he is not obeyed by everyone.
      My class is noisy too? My teacher asks for quiet too?:
        Lots of classes get noisy! Taking turns helps everybody hear.
      Why isn't anyone scared of the alien? Did the children see her?:
        We aren't told. Maybe they were too busy talking to notice!
  - read: By sunset she was getting nervous. Her mission was going badly. Then she happened to peek in at a window.
    scene: night, alien, big house
    if_asked:
      Why is the alien nervous?: Her one day is nearly over, and she has not found the ruler.
      Why is her mission going badly?: Her day is nearly over, and she has not found the ruler.
      Why did she peek in the window?: She is still searching everywhere.
      Will she get in trouble? What if she runs out of time?:
        Maybe that is her worry too. But her day is not over yet.
      It's rude to peek in windows? Is she spying on them?:
        It isn't polite to peek into homes. Maybe she doesn't know Earth manners.
      Is peek a mountain peak? What does happened to peek mean?: It means she took a quick look, just by chance.
  - read: A furry creature lay on the softest chair. A whole family sat on the floor, so as not to disturb it.
    scene: home, kitten on chair, man, girl, woman
    if_asked:
      Why is the family on the floor? Why do they sit on the floor?: The creature has the chair, and they don't want to disturb it.
      What is the creature? What is the furry thing?: Look at the picture. It has whiskers, and it purrs!
      Why don't they move the cat? Why does it get the chair?: They love their pet, and don't want to wake it.
      My cat takes my chair too? My dog sleeps on the sofa?: Pets are very good at finding the softest spot!
      Why does it say creature? Why not just say cat?:
        We are seeing it as the alien does. Maybe she has never met one.
  - read: The creature made one small sound, and a man rushed to open the door. It looked outside, and chose not to go.
    scene: home, kitten, big door, man
    if_asked:
      Why did the man open the door?: The creature made a sound, and he thought it wanted to go out.
      Why didn't it go outside? Why did it choose not to go?:
        Pets like this one often change their minds at the door!
      My cat does that at the door too? My cat never makes up its mind?:
        Lots of cats do! They like to check what is going on outside.
      What sound did it make? Did it meow?: I think it was a meow. Cats often meow to ask people for things.
  - read: '"Such power!" whispered the alien. She bowed, and unpacked the present. It was the most famous treasure on her planet.'
    scene: home, alien, gem, box, kitten
    if_asked:
      Why does the alien think the cat is the ruler? Why did she bow? Why did she say such power?: It does no work, it has the best seat, and everyone obeys it.
      What is the present? What is the treasure?: It is the most famous treasure on her planet. It looks like a gem.
      Why did the alien bow?:
        She thinks she has found the ruler. Bowing shows respect.
      Does the cat have superpowers? What does such power mean?:
        Here, power means being able to make others do what you want.
  - read: The ruler of Earth sniffed the treasure and pushed it under the furniture. Then he climbed into the box and fell asleep.
    scene: home, kitten in box, alien, small gem under chair
    if_asked:
      Why did the cat climb into the box? Why did he push the treasure? Why doesn't he like the treasure?: Treasure is no use to a cat, and cats love boxes!
      Is the cat really the ruler?: No, that's the joke! Cats just act as if they are.
      Why do cats like boxes?: A box feels snug, warm and safe to a cat.
      My cat sits in boxes too? My cat hides in bags too?:
        Then you know just what cats are like! They love a snug hiding place.
      Is the alien sad about the treasure? He didn't say thank you?:
        Maybe she was surprised. But he did love one part of her present!
  - ask: Why couldn't the queen be the ruler?
    answer: she was busy
    accept: she was working, she had work to do, she had lots of letters
    choices: she was busy, she was asleep, she was lost
    clue: But the queen was busy with a mountain of letters, so it could not be her.
  - ask: Who did the alien decide was the ruler?
    answer: cat
    accept: kitten, kitty, the furry creature
    choices: man, cat, queen
    clue: A furry creature lay on the softest chair.
  - ask: Which part of the present did the ruler like best?
    answer: box
    choices: gem, letter, box
    clue: Then he climbed into the box and fell asleep.
  - make: fill in the blank
    level: 2
    times: 2
  - talk: Think back to the story. Why do you think the alien chose the cat as the ruler?
    picture: alien
    ideas:
      - The cat did no work.
      - It had the softest chair.
      - The family obeyed it.
  - talk: Now tell me the story in your own words.
    picture: alien
    ideas:
      - An alien came to find the ruler of Earth.
      - It was not the queen or the teacher.
      - She saw a cat that everyone obeyed.
      - The cat ignored her present, and slept in the box.
