# What the tutor has just asked when a training sentence is said, by kind and name.
# In a file of sentences, a line such as [sums problems] or [frogs] says which suit the lines below it.
# It may give a question of its own instead: [Why was Tess sad?]
sums:
  three_plus_two: What is three plus two?
  nine_less_four: What is 9 take away 4?
  seven_plus_six: What is 7 plus 6?
  six_threes: What is six times three?
  two_digits: What is 42 minus 17?
  gap: 8 and what make 15?
  bigger: Which number is bigger?
  ducks: How many ducks are there?
problems:
  frogs: There are 4 frogs. 2 more hop in. How many frogs now?
  stickers: Mia had some stickers. She gave 5 to Ben. Now she has 8. How many did she have at first?
  shells: Omar found 12 shells. Lucy found 7. How many more shells did Omar find than Lucy?
  cookies: A baker shares 20 cookies equally between 4 boxes, then eats 1 from a box. How many are left in that box?
reading:
  sun: "Read this: sun"
  rabbit: "Read this: rabbit"
  cat: "Read this: The cat sat on the mat."
  shop: "Read this: Dad can run to the shop."
  rhyme: What rhymes with log?
story:
  wolf: Why did the wolf go to the brick house?
  kite: Where did Sam find his kite?
  hen: How did the little hen feel when nobody helped her?
  gran: Who came to the door, and what did she bring?
how:
  work_it_out: How did you work it out?
  know: How do you know?
  tell_me: That's right! Tell me how you got it.
open:
  next: What do you think will happen next?
  would: What would you do if you were the mouse?
  so_far: What have you got so far?
