title: Ox and the Van
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: all-letters
phonics: all letters
picture: van
intro: Today you can read about a big ox and a small van.
outro: Ox got to see the sea, and you read it all. Bye for now.
items:
  - say: Two friends are in this story. This name is Ox. This name is Fox. Look how they end the same way.
    write: Ox Fox
  - say: Fox and Hen were off to the beach. Ox had never seen the sea, and he wished he could go too.
    scene: farm, big ox, fox, hen, van
    if_asked:
      Why does Ox want to go to the beach?: He has never seen the sea.
      Why has Ox never seen the sea?: Maybe he lives a long way from it.
      Is an ox a cow? Is Ox a bull?: An ox is from the cow family. It is very big and strong.
  - read: Fox has a van.
    scene: farm, fox, big van
    example: true
    if_asked:
      Can foxes drive? Can a fox have a van?: Only in a story!
  - read: Hen got in the van.
    scene: farm, hen in van, fox, ox
    together: true
    if_asked:
      Do foxes eat hens? Does Fox want to eat Hen?:
        Real foxes do hunt hens. But in this story, they are friends.
  - read: Ox did not fit.
    scene: farm, small van, big ox
    if_asked:
      Why didn't Ox fit? Why can't Ox get in the van?: Ox is big, and the van is small.
      Why is Ox so big?: Oxen grow very big and strong. That is just how they are.
      Why don't they get a bigger van?: That would help! But this is the only van they have.
  - read: Go on. I will jog.
    scene: town, fox in van, big ox
    if_asked:
      Why does Ox jog? Why does Ox have to run?: He did not fit in the van.
      Is Ox sad? Is it fair? Did they leave Ox?: He may be a bit sad. But he has found his own way to come.
  - talk: So Ox jogged along behind. Then it began to rain. Squelch! What will happen next?
    scene: rain, fox in van, ox
    ideas:
      - The van might get stuck in the mud.
      - Ox might get wet.
      - Ox might slip over.
  - read: The van is in the mud!
    scene: rain, van in hole, fox, hen
    if_asked:
      Why is the van stuck? Why is the van in the mud?: The rain made the road all muddy.
      Why is it muddy? How does rain make mud?: Rain soaks into the soil, and makes it soft and sticky.
  - read: Fox can not fix it.
    scene: rain, van in hole, fox, hammer
    if_asked:
      Why can't Fox fix it? Why can't Fox get the van out?: The van is too heavy for him.
  - read: Ox got wet. Ox dug in.
    scene: rain, van in hole, big ox
    if_asked:
      Why did Ox get wet?: He was out in the rain.
      Why did Ox dig in?: He wants to get the van out.
      Why did Ox help?: They are his friends, and he is the strong one.
  - say: Ox put his head down low. He heaved, and he heaved, and up it came.
    scene: rain, big ox, van in sky
  - read: The van is on Ox!
    scene: rain, van on ox
    if_asked:
      How did the van get out? Why is the van on Ox? How did Ox lift the van?: Ox put his head down low, and heaved it up.
      How can Ox lift a van? How is Ox so strong?:
        Oxen are very strong. In this story, he can even carry a van!
      Does it hurt Ox? Is the van heavy?: A van is very heavy. But Ox seems to manage!
  - read: Yes! Ox is a bus!
    scene: beach, van on ox, fox, hen, sun in sky
    if_asked:
      Why is Ox a bus?: He is carrying his friends along, just as a bus does.
      Did they get to the beach? Did Ox see the sea?: I like to think so. They are on their way!
  - ask: Who had a van?
    answer: fox
    choices: hen, fox, pig
    clue: Fox has a van.
  - ask: Who did not fit in it?
    answer: ox
    choices: ox, hen, duck
    clue: Ox did not fit.
  - ask: Where did the van get stuck?
    answer: mud
    accept: muddy puddle, dirt
    choices: box, web, mud
    clue: The van is in the mud!
  - make: word chain
    times: 2
  - talk: Think back to Ox and the van. Tell me the story in your own words.
    picture: van
    ideas:
      - Ox did not fit in the van.
      - The van got stuck in the mud.
      - Ox lifted it up.
      - He carried his friends to the beach.
