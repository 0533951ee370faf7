title: Duck on a Rock
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: more-letters
phonics: more letters
tricky: turtle
picture: rock
intro: Today you can read about a tired duck and a very odd rock.
outro: You read it all, and Duck got there sitting down. Bye for now!
items:
  - say: One word in this story is too long to sound out yet. It says turtle. Look out for it!
    write: turtle
  - say: Duck wanted to get to Pig's picnic. But it was a long way, and her feet were tired.
    scene: woods, big duck
    if_asked:
      Why doesn't Duck fly? Why didn't she fly there? Why doesn't she swim?:
        That would be a good idea! Maybe she is too tired for that as well.
      Why are her feet tired?: It is a long way, and ducks have short legs.
  - read: Duck can not go on.
    scene: woods, duck, rock
    example: true
    if_asked:
      Why can't Duck go on? Why is Duck tired?: It is a long way, and her feet are tired.
  - read: Duck sat on a rock.
    scene: woods, duck on rock
    together: true
    if_asked:
      Why did Duck sit on a rock?: Her feet were tired, and she needed a rest.
  - read: The rock got up!
    scene: woods, duck on rock, 2 small leaf in sky
    if_asked:
      Can rocks move? Can rocks walk? Is the rock alive?: Real rocks can't. So something strange is going on!
  - read: No, rock, no! Sit, rock!
    scene: woods, big duck on rock
    if_asked:
      Why did Duck say sit? Why did Duck say no? Why is she talking to a rock?:
        She wanted a rest, and now her seat is moving!
      Is Duck scared?: I think she is very surprised.
  - read: The rock did not sit.
    scene: farm, duck on rock, cow
  - talk: The rock walked past the farm. It walked into the pond. Duck peeped over the edge, and the rock peeped back! What could it be?
    scene: pond, duck on rock, fish
    ideas:
      - It might be a turtle.
      - It might be a magic rock.
      - It might be a big crab.
  - read: It is a turtle!
    scene: pond, duck on turtle
    if_asked:
      Why did the rock get up? Why did the rock move? How can a rock walk?: It was not a rock at all. It was a turtle!
      Why did Duck think it was a rock?: A turtle's shell is round and hard, like a rock.
      Why do turtles have shells? Why does the turtle look like a rock?:
        A hard, round shell keeps a turtle safe. It can look just like a stone.
      Did it hurt the turtle? Is Duck too heavy?: I don't think so. A turtle's shell is strong.
      Can turtles swim? Do turtles live in water?: Yes, many turtles are very good swimmers.
  - say: '"Sorry, I can''t stop," said the turtle. "I am late for Pig''s picnic." Duck began to smile.'
    scene: pond, duck on turtle, flower
    if_asked:
      Why won't the turtle stop?: The turtle is late for the picnic.
      Why did Duck smile?: Duck wants to go to that picnic too. Now she has a ride!
      Why is the turtle late? Why are turtles slow?: Turtles have short legs, and a heavy shell to carry.
  - read: Go, turtle, go!
    scene: garden, duck on turtle, basket
    if_asked:
      Why did Duck say go? Why does she want him to go now?: He is going to the picnic, so she gets a ride!
  - read: Duck and Turtle got to Pig.
    scene: garden, duck on turtle, pig, basket, pie
  - say: '"Phew, what a long walk!" said Duck. "I think I need to sit down."'
    scene: garden, duck on chair, turtle, pig, pie
    if_asked:
      Why does Duck need to sit down? Why did Duck say phew?: That's the joke! Duck sat down all the way, and Turtle did the walking.
      Why did Duck say it was a long walk? Why is that funny?:
        That's the joke! The turtle did the walking, and she sat all the way.
      Did Duck walk? Did Duck say thank you?: She rode on the turtle. I hope she thanked him!
  - ask: What did Duck think she sat on?
    answer: rock
    accept: stone
    choices: log, chair, rock
    clue: Duck sat on a rock.
  - ask: What was it really?
    answer: turtle
    accept: tortoise
    choices: turtle, frog, snail
    clue: It is a turtle!
  - ask: Whose picnic did Duck and Turtle go to?
    answer: pig
    choices: cat, pig, dog
    clue: Duck and Turtle got to Pig.
  - make: fill in the blank
    times: 2
  - talk: Think back to Duck and the rock. Tell me the story in your own words.
    picture: rock
    ideas:
      - Duck was tired, so she sat on a rock.
      - The rock got up and walked.
      - It was really a turtle.
      - They got to Pig's picnic.
