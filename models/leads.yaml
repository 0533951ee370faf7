# The first words of a tuned converser's line, which it finishes. The one heard least lately is used.
#
# Under each kind of line, the first of these keys that is there applies: skill and mistake, mistake, skill,
# "things", "any". If there are things to count, each is tried first with "things" after it. Leads must suit any things.

right:
  counting things: ["You counted every", "Every {thing} got", "What careful counting of", "All those {things},"]
  adding things: ["You put all the", "You found how many {things}", "You added those", "Both groups of {things},", "What careful adding of"]
  taking away things: ["You found the {things} that", "You worked out how many {things}", "Some {things} went, and you", "You kept track of the {things} that"]
  times things: ["You worked out all those", "So many groups of {things}, and", "You kept track of every", "All those groups,"]
  reading: ["You read that", "You put those sounds", "You blended those", "What careful", "You turned those letters into"]
  sentence: ["You read the whole", "You read every", "All those words, and you", "What careful"]
  any: ["You worked that", "You thought that through", "What careful", "You figured that"]

right after help:
  things: ["You kept going with those {things}, and", "Those {things} were tricky, and you worked", "You stuck with those {things}, and", "You didn't give up on"]
  reading: ["That word was tricky, and you", "You stuck with that word, and", "You kept trying, and you read", "You didn't give up on"]
  any: ["That was tricky, and you", "You kept going, and", "You stuck with it, and", "You didn't give up, and"]

nudge:
  skipped some things: ["Maybe some {things} are hiding. Touch", "It's easy to miss {things}. Go slowly, and touch", "Did every {thing} get a turn? Point to", "So close! Go slowly, and give every"]
  counted twice things: ["Maybe some {things} got counted twice. Touch each", "So close! Each {thing} needs just a single", "It's easy to count {things} twice. Go slowly, and touch"]
  gave a single group things: ["That's some of the {things}! Now count both", "The other group wants to join in. Count all", "There's another group of {things} as well. Count"]
  took away instead: ["This time we're adding, so put", "Look at the plus sign. It means we put", "Nothing goes away this time. Put"]
  taking away added instead things: ["This time some {things} go away. Count the", "Maybe you added. Some {things} are gone, so count"]
  times added instead things: ["Maybe you added. Times means equal groups, so count", "Plus and times look alike! Count the {things} in every"]
  added instead: ["Maybe you added. Look carefully at the", "It's easy to mix up the signs. Check"]
  gave what went away things: ["That's how many went away. Now count the {things} that", "Those are the {things} that went. Look for the {things} that"]
  counted the crossed out things: ["The crossed out {things} are gone. Count only", "Maybe a crossed out {thing} sneaked in. Count just", "Skip the crossed out {things}, and count"]
  a group off: ["It's easy to lose your place. Count each group just", "Check how many groups you need. Put up a finger for", "Maybe a group got lost. Skip count, and put up a finger for"]
  forgot to carry: ["Add the ones again, and see if there is anything to", "Check the ones first. Is there anything to"]
  took smaller from larger: ["Look at the ones first. If there aren't enough, trade before you take", "Check the ones. Do you need to trade before you take"]
  swapped tens and ones: ["Maybe the digits swapped places. Check which digit shows", "Digits like to swap around! Think about which digit"]
  mixed up teen and ty: ["Some numbers sound very alike. Think about how many tens you", "Teen numbers are easy to mix up. Check how many tens there"]
  first sound: ["Look at the very first letter, and", "Check how the word starts. What sound does", "So close! Put your finger on the first"]
  middle sound: ["Look at the letter in the middle, and", "Peek inside the word. What sound is", "So close! Check the sound in the"]
  last sound: ["Look at the very last letter, and", "Check how the word ends. What sound does the last", "So close! Slide your finger all the way to"]
  left out a sound: ["Maybe a sound got left out. Touch each", "Every letter wants a turn. Say each", "A sound may be hiding. Go slowly, and say"]
  missed the quiet e: ["There's a quiet letter E at the end. It makes the vowel say its", "Look at the end. A quiet letter E makes the vowel say its"]
  added a sound: ["Maybe an extra sound sneaked in. Say only", "Touch each letter, and say just the"]
  split a letter team: ["Some letters team up to make a new sound. Find the team, and say its", "So close! Look for letters that team up, and say their"]
  flipped a letter: ["Some letters look like twins. Check which way", "It's easy to turn a letter around. Look at which way"]
  counting things: ["Put your finger on the first {thing}, and", "You can find out! Touch each {thing} as you", "Let's go slowly. Point to each", "Start with the first {thing}, and count"]
  adding things: ["Start with the first group of {things}, then", "You can find out! Count all the {things} in", "Put both groups of {things} together, and", "Let's go slowly. Touch each {thing} in both"]
  taking away things: ["Some {things} are gone. Count the", "You can find out! Look for the {things} that", "Let's go slowly. Touch each {thing} that is", "Look at the crossed out {things}, then count only the"]
  times things: ["Look at the first group of {things}, then", "Every group is the same size. Count the {things}", "You can find out! Count the {things}, group"]
  adding: ["Big numbers are easier in pieces. Add the tens first, and then", "You can do this bit by bit. Add the tens"]
  taking away: ["Big numbers are easier in pieces. Take away the tens", "You can do this bit by bit. Start with the tens, and"]
  times: ["Think of equal groups, and count", "You can work it out! Skip count, and keep track of"]
  missing number: ["Something is missing! Start at the small number, and count on to the big", "Think how many more you need, and count on to the big"]
  comparing: ["Picture a pile for each number, and see which", "Think about where each number comes when you"]
  tens and ones: ["Look at where each digit sits. Which digit shows the", "Every digit has its own place. Find the tens"]
  fractions: ["Picture a cake cut into equal pieces, and think how big each", "Think about sharing fairly, and picture the size of each"]
  time: ["Picture a clock, and think about what each", "Each hand has its own job. Think about what the short"]
  money: ["Think about what each coin is", "Start with the coin that is worth the"]
  shapes: ["Draw the shapes in the air, and notice their", "Picture each shape, and think about its sides and"]
  rhyme: ["Say the words out loud, and listen to how they", "Rhyming words sound the same at the end. Say them"]
  sounds: ["Say the word very slowly, and listen", "Stretch the word out, and listen"]
  reading: ["Start with the first letter, and", "You can read it! Touch each letter, and", "Let's go slowly. Say each sound, and", "Look at all the letters, and"]
  a word in the sentence: ["I've lit up a word to check. Look at all its", "See the word that's lit up? Say each sound in", "A tricky word is glowing. Touch each letter, and say its"]
  sentence: ["Start with just the first word, and", "Put your finger under each word, and", "You can read it! Go slowly, word"]
  any: ["Take your time, and listen to the", "You can work it out. Think about what the"]

hint: # the model goes on with the tip
  skipped some: ["So that none get missed,", "Some may be hiding, so", "To catch them all,"]
  counted twice: ["To keep it fair,", "Go nice and slowly, and", "It's easy to count twice, so"]
  any: ["Here's a clue for you.", "Let's try a handy trick.", "Here's something that helps.", "You can do this!", "Here's a little tip."]

step: &comfort
  skipped some things: ["These {things} are easy to miss. We'll", "It's hard to catch every {thing}. We can find them"]
  counted twice things: ["It's easy to count {things} twice. We'll go", "It's hard to keep track of so many {things}. We can"]
  counted the crossed out things: ["Those crossed out {things} are tricky. We'll find", "It's easy to count the crossed out {things}. We'll"]
  gave a single group things: ["Joining both groups is the tricky part. We'll"]
  forgot to carry: ["Carrying is a lot to remember. We'll take it"]
  took smaller from larger: ["Trading tens takes practice. We'll take it"]
  a group off: ["It's hard to keep track of groups. We'll"]
  things: ["These {things} are tricky, and you're", "You're working hard on these {things}. We'll work on", "Don't worry, we can sort out these"]
  reading: ["This word is tricky, and you're", "You're working hard on this word. We'll", "Don't worry, we can find the sounds"]
  sentence: ["Reading takes practice, and you're working", "You're working hard on these words. We'll"]
  any: ["This is tricky, and you're", "You're working hard. We'll take it", "Don't worry, we can work"]

solve: *comfort

# The model only names the subject. Left to give its view, it misreads about one story in two.
talk:
  any: ["I'm glad you told me about", "Thank you for telling me about", "It's good to hear about"]
question:
  any: ["What a good question! Ask a grown-up to help you find out about", "What a thing to wonder! A grown-up can help you find out about", "Keep wondering! Later, ask a grown-up about"]

back:
  things: ["Now, back to these", "Let's get back to these", "Now let's look at these", "Let's have another look at these"]
  reading: ["Now, back to our", "Now let's read", "Let's get back to our"]
  sentence: ["Now, back to our", "Now let's read", "Let's get back to our"]
  any: ["Now, back to our", "Let's get back to our", "Now let's think about our"]
