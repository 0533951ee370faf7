# What children say in the situations of `judge.py pairs`. Model-written, and none is among the training examples.
talk:
  - my nan's got a new puppy
  - we went to the safari park and a monkey pulled the wiper off our car
  - my big cousin let me have a go on his guitar
  - i've got a loose front tooth and it bleeds when i eat apples
  - my mum forgot my swimming bag
  - on saturday we're going to ikea to get me a desk
  - i don't like the hand dryers they're too loud
  - my hamster stuffs his cheeks till he's really round
  - daddy shaved his beard off and he looks weird
  - there's a conker tree by the gate and i got eleven
  - my snail race got ruined because it rained
  - i am from syria and my uncle he have a restaurant
  - my sister's in trouble because she drew on the sofa
  - i'm going to be an astronaut and take my cat
  - leo said my drawing was rubbish
  - we had a power cut and ate cold beans
feeling:
  - i'm the worst in my whole class
  - i never ever get these
  - i'm just not a numbers person
  - there's no point i'll only mess it up
  - my head can't do it
strategy:
  - [count_on, i said the big one and then carried on going]
  - [fingers, i put some fingers up and looked]
  - [make_ten, i moved some over so it was a full ten]
  - [known_fact, we learnt it in class so i know it]
  - [doubles, it's one off a double]
open reply:
  - ["Why do you think the owl stayed awake?", she was waiting for her mum to come back]
  - ["What would you have done with the magic seed?", plant it next to my bed]
  - ["How do you think the giant felt?", lonely because everyone ran away]
  - ["What do you think happens next?", the ice cracks and the penguin falls in]
  - ["Tell me about a time when you waited.", at the doctors it was ages]
