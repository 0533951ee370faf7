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
      My feet get tired too? I don't like long walks?: Long walks are hard on little legs. A rest helps.
      I went on a picnic? We have picnics in the park?: Eating outside is fun! That may be why Duck wants to go.
      Why do ducks waddle? Why do ducks have funny feet?:
        Their wide, webbed feet are made for swimming. On land, they rock from side to side.
      Why doesn't Pig come to Duck? Why is the picnic so far away?:
        Maybe Pig found a lovely spot, and it happened to be far away.
  - read: Duck can not go on.
    scene: woods, duck, rock
    example: true
    if_asked:
      Why can't Duck go on? Why is Duck tired?: It is a long way, and her feet are tired.
      What does can not go on mean? Go on what?: Here, go on means keep going. Duck is too tired to walk any more.
      Is Duck sick? Is Duck going to be okay?: She just has tired feet. A rest is good for that.
  - read: Duck sat on a rock.
    scene: woods, duck on rock
    together: true
    if_asked:
      Why did Duck sit on a rock?: Her feet were tired, and she needed a rest.
      A rock is too hard to sit on? Isn't the rock uncomfortable?:
        Rocks are hard, it's true. But Duck has soft feathers for a cushion!
      I collect rocks? I sat on a big rock once?: Rocks are interesting things. Most are far older than anybody alive!
  - read: The rock got up!
    scene: woods, duck on rock, 2 small leaf in sky
    if_asked:
      Can rocks move? Can rocks walk? Is the rock alive?: Real rocks can't. So something strange is going on!
      What does got up mean? Did the rock get out of bed?: Here, got up means stood up.
      Is it a monster? Is it an earthquake?: It's a surprise, but this isn't a scary story. Keep reading to find out!
  - read: No, rock, no! Sit, rock!
    scene: woods, big duck on rock
    if_asked:
      Why did Duck say sit? Why did Duck say no? Why is she talking to a rock?:
        She wanted a rest, and now her seat is moving!
      Is Duck scared?: I think she is very surprised.
      Why doesn't Duck jump off? Why doesn't she get down?: Maybe she is too surprised. And her feet are still tired!
      I say sit to my dog? She talks to it like a dog?: Sit is just what we tell a dog. Duck is trying it on a rock!
  - read: The rock did not sit.
    scene: farm, duck on rock, cow
    if_asked:
      Why won't the rock listen? Can the rock hear her?: Real rocks have no ears. But this is a very odd rock!
      Will Duck fall off? Where is it taking her?: She is staying on so far. Let's read and see where they go.
  - talk: The rock walked past the farm. It walked into the pond. Duck peeped over the edge, and the rock peeped back! What could it be?
    scene: pond, duck on rock, fish
    ideas:
      - It might be a turtle.
      - It might be a magic rock.
      - It might be a big crab.
    if_asked:
      What does peeped mean? Is it peep like a chick says?: This peep means a quick little look.
      Will Duck drown? Is Duck safe in the pond?: Ducks float and swim very well. A pond is a fine place for her.
  - read: It is a turtle!
    scene: pond, duck on turtle
    if_asked:
      Why did the rock get up? Why did the rock move? How can a rock walk?: It was not a rock at all. It was a turtle!
      Why did Duck think it was a rock?: A turtle's shell is round and hard, like a rock.
      Why do turtles have shells? Why does the turtle look like a rock?:
        A hard, round shell keeps a turtle safe. It can look just like a stone.
      Did it hurt the turtle? Is Duck too heavy?: I don't think so. A turtle's shell is strong.
      Can turtles swim? Do turtles live in water?: Yes, many turtles are very good swimmers.
      Can a turtle come out of its shell? Can he take his shell off?:
        The shell is part of a turtle's body. It can never come off.
      Is a turtle the same as a tortoise? Is it a tortoise?: A tortoise is a kind of turtle that lives only on land.
      Can I ride a turtle? I want to sit on a turtle?: That could hurt a real turtle. It's kinder just to watch.
      Where was his head? Why didn't Duck see his legs?:
        Many turtles can tuck their head and legs in. Maybe he did that.
  - say: '"Sorry, I can''t stop," said the turtle. "I am late for Pig''s picnic." Duck began to smile.'
    scene: pond, duck on turtle, flower
    if_asked:
      Why won't the turtle stop?: The turtle is late for the picnic.
      Why did Duck smile?: Duck wants to go to that picnic too. Now she has a ride!
      Why is the turtle late? Why are turtles slow?: Turtles have short legs, and a heavy shell to carry.
      Why didn't the turtle speak before? Why didn't he say he wasn't a rock?: Maybe he was too busy hurrying along.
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
      What does phew mean? Is phew the same as few?:
        They sound alike. We say phew when we're tired, or glad something is over.
      That's not fair, Turtle did the walking? Turtle should get the chair?:
        You're right, Turtle did the work. He has earned a good rest!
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
