title: A Web for Liz
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: all-letters
phonics: all letters
picture: web
intro: This story is about a spider who only wants a friend.
outro: Boing! You read the whole story, and Liz has lots of friends. Bye for now.
items:
  - say: The spider has a name that ends with a buzz. It says Liz.
    write: Liz
  - say: Liz spun the best web in the garden. She wished that somebody would come to visit.
    scene: garden, spider, big web
    if_asked:
      What is Liz? Who is Liz? What is the spider's name?: The spider is called Liz.
      Why did Liz make a web? Why did she spin a web?: She wished that somebody would come to visit.
      How do spiders make webs? How did Liz spin the web?:
        A spider makes thin silk inside her body. She pulls it out, and weaves it.
      Why do spiders make webs?: Most spiders make webs to catch their food.
      Why does nobody visit? Why doesn't Liz have friends?: Maybe the others are afraid of getting stuck.
      What does spun mean? Did she spin round and round?:
        Here, spun means that she made thread, and built a web with it.
      I'm scared of spiders? I don't like spiders?:
        Lots of people feel that way. Most spiders are shy, and keep away from us.
      How many legs does Liz have? How many legs do spiders have?:
        Spiders have eight legs. That's two more than an ant!
      Does Liz bite? Is she a poisonous spider?: Liz only wants a visitor. With real spiders, we look but don't touch.
  - read: Liz has a big web.
    scene: garden, spider on web
    example: true
    if_asked:
      I saw a web in my garden? We have a spider web at home?:
        A spider worked hard on that! Webs sparkle when they have raindrops on them.
      Why don't spiders stick to their webs? Why doesn't Liz get stuck?:
        Spiders step carefully on hairy feet. And not every thread is sticky.
      How long does a web take to make? Did it take her all day?: Many garden spiders can spin a web in about an hour.
  - read: Will you sit in my web?
    scene: garden, spider on web, bug
    together: true
    if_asked:
      Does Liz want to eat them? Is she tricking him? Is Liz a bad spider? Is it a trap?:
        I think she only wants a visitor. That was her wish.
      Spiders can't talk? How can a spider speak?:
        Real spiders can't talk, it's true. Some send messages by tapping on a web!
  - read: '"No, no, no!" Bug ran off.'
    scene: garden, spider on web, flower, small bug
    if_asked:
      Why is Bug scared?:
        Most webs are sticky. I think he is afraid of getting stuck.
      Do spiders eat bugs?: Real spiders do eat bugs. But Liz just wished for a visitor.
      What kind of bug is he? Is Bug a ladybug?: The story just calls him Bug. You can imagine your favourite kind.
      What does ran off mean? Is off like turning off a light?: Here, off means away. Bug ran away.
  - read: Will you sit in it, Rat?
    scene: garden, spider on web, rat
    if_asked:
      Is a rat a mouse? Is Rat the same as a mouse?: They are cousins. A rat is bigger, with a thicker tail.
  - read: '"Not me!" Rat ran off. Liz was sad.'
    scene: rain, spider on web
    if_asked:
      Why is Liz sad?: She wanted a visitor, but Bug and Rat ran off.
      Why did Rat say not me? Why is Rat scared?:
        I think Rat is afraid of getting stuck as well.
      They are being mean? That's not nice to Liz?:
        It did make Liz sad. But maybe they were scared, and not trying to be unkind.
      Nobody played with me once? Sometimes I have no one to play with?:
        That feels lonely, and I'm sorry. A grown up can help you find a playmate.
      What does not me mean? What is Rat saying?: It's a short way to say, I don't want to do that.
  - talk: Nobody wanted to get stuck. But high on a wet leaf, Bug was not looking where he was going. What will happen next?
    scene: garden, spider, web, bug on tree
    ideas:
      - Bug might fall.
      - He might land in the web.
      - He might fly away.
    if_asked:
      Why did Bug run off? Why did Rat run off? Why did Bug say no?: They did not want to get stuck in the web.
      Why won't they sit in the web? Why won't Rat come? Why won't Bug come?: They did not want to get stuck.
  - read: Bug fell! Quick, Liz, quick!
    scene: garden, spider, big web, bug in sky
    if_asked:
      Why did Bug fall?: The leaf was wet, and he was not looking where he was going.
      Why doesn't Bug fly? Doesn't he have wings?: Some bugs can't fly. Or maybe he fell too fast to try!
      I slipped and fell too? I fell when I wasn't looking?:
        Ouch! That happens to everybody, and wet things are extra slippery.
      Why does it say quick? Why must Liz hurry?: Bug is falling, so there isn't much time to help.
  - read: He fell in the web.
    scene: garden, spider, bug on web
    if_asked:
      Is Bug hurt? Is Bug okay? Did Bug die?: The web caught him, so he did not hit the ground.
      Will Liz eat him now? Is she going to eat Bug?: Remember what Liz wished for. She wanted a visitor, not a dinner.
  - say: Boing! The web was not sticky at all. It was bouncy!
    scene: garden, spider, big web, bug in sky
    if_asked:
      Why didn't Bug get stuck?: The web was not sticky at all. It was bouncy!
      Why is the web bouncy? Why did it go boing?: Spider silk is stretchy. Liz made hers like a trampoline!
      Are real webs bouncy? Are webs sticky?: Real webs are stretchy, and many are sticky as well.
      What does boing mean? Is boing the same as boring?:
        Boing is the sound of a bounce, like a spring. It's not boring at all!
      Why didn't Liz tell them it wasn't sticky? Why didn't she say it was bouncy?:
        Maybe they ran off before she had the chance.
  - read: It is fun! Hop in, Rat!
    scene: garden, spider, big web, bug in sky, rat
    if_asked:
      How can Rat fit in the web? Why doesn't the web break?:
        A real web could not hold a rat. But Liz spun the best web of all!
  - read: Up, up, up we go!
    scene: garden, spider in sky, big web, bug in sky, rat in sky
    if_asked:
      I jump on a trampoline too? I love bouncing?: Then you know just how they feel. Boing, boing!
  - say: Now everybody wants a turn. Liz has had to spin a second web, just for a bit of peace and quiet.
    scene: garden, rat on web, bug, snail, ant, spider
    if_asked:
      Why did Liz spin a second web? Why did she make two webs?: Everybody wants to bounce, and Liz wants some peace and quiet.
      Why does everybody want a turn? Why do they like her now?: They found out that her web is fun, and safe.
      What does peace and quiet mean? Is it a piece of something?:
        This peace means calm. Liz wants a restful place with no noise.
      But she wanted friends? Doesn't Liz like them any more?: You can love your friends, and still need a little rest.
  - ask: Who fell off the leaf?
    answer: bug
    choices: rat, spider, bug
    clue: Bug fell!
  - ask: What did Bug fall in?
    answer: web
    accept: cobweb, spiderweb
    choices: web, cup, net
    clue: He fell in the web.
  - ask: How did Liz feel when nobody came?
    answer: sad
    accept: lonely, upset, unhappy
    choices: hot, sad, wet
    clue: Liz was sad.
  - make: fill in the blank
    times: 2
  - talk: Think back to the story. How do you think Liz felt when Bug and Rat came to play?
    picture: web
    ideas:
      - Liz was happy to have friends.
      - She was proud of her bouncy web.
