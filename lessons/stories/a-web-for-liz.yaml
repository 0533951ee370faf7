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
  - read: Liz has a big web.
    scene: garden, spider on web
    example: true
  - read: Will you sit in my web?
    scene: garden, spider on web, bug
    together: true
    if_asked:
      Does Liz want to eat them? Is she tricking him? Is Liz a bad spider? Is it a trap?:
        I think she only wants a visitor. That was her wish.
  - read: '"No, no, no!" Bug ran off.'
    scene: garden, spider on web, flower, small bug
    if_asked:
      Why is Bug scared?:
        Most webs are sticky. I think he is afraid of getting stuck.
      Do spiders eat bugs?: Real spiders do eat bugs. But Liz just wished for a visitor.
  - read: Will you sit in it, Rat?
    scene: garden, spider on web, rat
  - read: '"Not me!" Rat ran off. Liz was sad.'
    scene: rain, spider on web
    if_asked:
      Why is Liz sad?: She wanted a visitor, but Bug and Rat ran off.
      Why did Rat say not me? Why is Rat scared?:
        I think Rat is afraid of getting stuck as well.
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
  - read: He fell in the web.
    scene: garden, spider, bug on web
    if_asked:
      Is Bug hurt? Is Bug okay? Did Bug die?: The web caught him, so he did not hit the ground.
  - say: Boing! The web was not sticky at all. It was bouncy!
    scene: garden, spider, big web, bug in sky
    if_asked:
      Why didn't Bug get stuck?: The web was not sticky at all. It was bouncy!
      Why is the web bouncy? Why did it go boing?: Spider silk is stretchy. Liz made hers like a trampoline!
      Are real webs bouncy? Are webs sticky?: Real webs are stretchy, and many are sticky as well.
  - read: It is fun! Hop in, Rat!
    scene: garden, spider, big web, bug in sky, rat
    if_asked:
      How can Rat fit in the web? Why doesn't the web break?:
        A real web could not hold a rat. But Liz spun the best web of all!
  - read: Up, up, up we go!
    scene: garden, spider in sky, big web, bug in sky, rat in sky
  - say: Now everybody wants a turn. Liz has had to spin a second web, just for a bit of peace and quiet.
    scene: garden, rat on web, bug, snail, ant, spider
    if_asked:
      Why did Liz spin a second web? Why did she make two webs?: Everybody wants to bounce, and Liz wants some peace and quiet.
      Why does everybody want a turn? Why do they like her now?: They found out that her web is fun, and safe.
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
