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
      What does off to the beach mean? Why does it say off?: It means they were just setting out for the beach.
      Is sea the same as see? Why do see and sea sound the same?:
        They sound alike! You see with your eyes, and the sea is big, salty water.
      I went to the beach? I have seen the sea?: Then you know why Ox wants to go!
      I have never seen the sea? What is the sea like?:
        It's salty water, as far as you can see. Waves roll up onto the shore.
      What does an ox eat? What do oxen have for dinner?: An ox eats grass and hay, and lots of it!
      Why does Ox have horns? Do oxen have horns?: Many oxen grow horns. Their wild cousins use horns to keep safe.
  - read: Fox has a van.
    scene: farm, fox, big van
    example: true
    if_asked:
      Can foxes drive? Can a fox have a van?: Only in a story!
      We have a van too? My dad drives a van?: Vans are handy. They have room to carry lots of things.
      Is a van a car? Did you say fan or van?: The word is van. It's like a car, but taller and shaped like a box.
  - read: Hen got in the van.
    scene: farm, hen in van, fox, ox
    together: true
    if_asked:
      Do foxes eat hens? Does Fox want to eat Hen?:
        Real foxes do hunt hens. But in this story, they are friends.
      Why doesn't Hen fly there? Can hens fly?: Hens can only flap a little way. The beach would be too far.
      Does Hen have a seat belt? Did she buckle up?: I hope so! Seat belts keep us safe on every ride.
  - read: Ox did not fit.
    scene: farm, small van, big ox
    if_asked:
      Why didn't Ox fit? Why can't Ox get in the van?: Ox is big, and the van is small.
      Why is Ox so big?: Oxen grow very big and strong. That is just how they are.
      Why don't they get a bigger van?: That would help! But this is the only van they have.
      Why can't Ox sit on the roof? Why doesn't he ride on top?: An ox is so heavy that he might squash the roof!
      I'm too big for my old bike? I don't fit in my old clothes?:
        That's because you are growing! You know how Ox feels.
      What does did not fit mean? Does fit mean strong?: Here, it means there wasn't enough room for him.
  - read: Go on. I will jog.
    scene: town, fox in van, big ox
    if_asked:
      Why does Ox jog? Why does Ox have to run?: He did not fit in the van.
      Is Ox sad? Is it fair? Did they leave Ox?: He may be a bit sad. But he has found his own way to come.
      Can an ox run? How fast can Ox go?: Oxen mostly plod along. But they can run quite fast for a little while.
      What does go on mean? Why did Ox say go on?: It means go ahead, and don't wait for me.
  - talk: So Ox jogged along behind. Then it began to rain. Squelch! What will happen next?
    scene: rain, fox in van, ox
    ideas:
      - The van might get stuck in the mud.
      - Ox might get wet.
      - Ox might slip over.
    if_asked:
      What does squelch mean? What made the squelch?: Squelch is the sound of something soft and wet being squashed.
  - read: The van is in the mud!
    scene: rain, van in hole, fox, hen
    if_asked:
      Why is the van stuck? Why is the van in the mud?: The rain made the road all muddy.
      Why is it muddy? How does rain make mud?: Rain soaks into the soil, and makes it soft and sticky.
      Our car got stuck too? We got stuck in the mud once?: Then you know how wheels can spin and spin, and go nowhere!
      Are Fox and Hen hurt? Did the van crash?: The van is just stuck. The story doesn't say that anybody is hurt.
  - read: Fox can not fix it.
    scene: rain, van in hole, fox, hammer
    if_asked:
      Why can't Fox fix it? Why can't Fox get the van out?: The van is too heavy for him.
      Why don't they call a tow truck? Why don't they phone for help?:
        That's what people often do! Maybe they have no phone.
  - read: Ox got wet. Ox dug in.
    scene: rain, van in hole, big ox
    if_asked:
      Why did Ox get wet?: He was out in the rain.
      Why did Ox dig in?: He wants to get the van out.
      Why did Ox help?: They are his friends, and he is the strong one.
      What does dug in mean? Is Ox digging a hole?: It means he pressed his feet down hard, ready to work.
  - say: Ox put his head down low. He heaved, and he heaved, and up it came.
    scene: rain, big ox, van in sky
    if_asked:
      What does heaved mean? How do you heave?: To heave is to lift or push with all your strength.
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
      Did Ox turn into a bus? Ox can't be a bus, he has no wheels?:
        He is still an ox. They call him a bus because he gives them a ride.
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
