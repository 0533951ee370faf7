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
  - read: Duck can not go on.
    scene: woods, duck, rock
    example: true
  - read: Duck sat on a rock.
    scene: woods, duck on rock
    together: true
  - read: The rock got up!
    scene: woods, duck on rock, 2 small leaf in sky
  - read: No, rock, no! Sit, rock!
    scene: woods, big duck on rock
  - read: The rock did not sit.
    scene: farm, duck on rock, cow
  - say: The rock walked past the farm. It walked into the pond. Duck peeped over the edge, and the rock peeped back!
    scene: pond, duck on rock, fish
  - read: It is a turtle!
    scene: pond, duck on turtle
  - say: '"Sorry, I can''t stop," said the turtle. "I am late for Pig''s picnic." Duck began to smile.'
    scene: pond, duck on turtle, flower
  - read: Go, turtle, go!
    scene: garden, duck on turtle, basket
  - read: Duck and Turtle got to Pig.
    scene: garden, duck on turtle, pig, basket, pie
  - say: '"Phew, what a long walk!" said Duck. "I think I need to sit down."'
    scene: garden, duck on chair, turtle, pig, pie
  - ask: What did Duck think she sat on?
    answer: rock
    choices: log, chair, rock
    clue: Duck sat on a rock.
  - ask: What was it really?
    answer: turtle
    choices: turtle, frog, snail
    clue: It is a turtle!
  - ask: Whose picnic did Duck and Turtle go to?
    answer: pig
    choices: cat, pig, dog
    clue: Duck and Turtle got to Pig.
  - make: fill in the blank
    times: 2
