# "How do I ...?" The first answer that fits is given, so the more particular come first.
# Each answer's last wording holds no number, in case a number in the others is the open answer.

# A method that the child names.
- asked: &count_on count(ing)? (on|forwards?)
  when: [addition to count on]
  say:
    - Put {bigger} in your head. Hold up {smaller} on your fingers. Say the next number for each finger.
    - Keep the bigger number in your head. Then say the next number for each extra thing.
- asked: count(ing)? (on|up)
  when: [missing addend, subtraction, missing part taken]
  say:
    - Start at the smaller number, and count up to the bigger. Raise a finger for each hop, then count your fingers.
- asked: count(ing)? (on|up|forwards?)
  say:
    - Keep the starting number in your head. Say the numbers that come after it, in order.
    - You don't go back to the beginning. Just carry on from the number you have.
- asked: &count_back count(ing)? (back(wards?)?|down)
  when: [subtraction to count back]
  say:
    - Put {first} in your head. Hold up {second} on your fingers. Fold each finger, saying the number before.
    - Keep the bigger number in your head. Go back a number for each thing that is taken.
- asked: *count_back
  say:
    - Start at your number, and say the number just before it. Keep going, like a rocket countdown.
- asked: (make|making|bridge|bridging|get to|through) (a )?(ten|10)
  when: [addition over ten]
  say:
    - Start with {bigger}. Take just enough from the {smaller} to fill a ten. Then add what is left.
    - Start with the bigger number, and fill up the frame. Then add what is left.
- asked: (make|making|bridge|bridging|get to|through) (a )?(ten|10)
  when: [subtraction under ten]
  say:
    - Take away just enough from {first} to land on ten. Then take away the rest.
    - Take away the loose ones first. Then take the rest from the full frame.
- asked: (make|making|bridge|bridging|get to|through) (a )?(ten|10)
  say:
    - Picture a ten frame with your number in it. The empty spaces show how many more make ten.
    - Picture your number in the frame. The empty spaces show how many more will fill it.
- asked: doubles?|doubling
  when: [near doubles]
  say:
    - These numbers are neighbours. So double {smaller}, then add the extra one.
    - These numbers are neighbours. Double the smaller, then count on to the next number.
- asked: doubles?|doubling
  say:
    - To double, add the same number again. Picture a row, with a matching row under it.
- asked: number line|frog|hops?|hopping
  when: [maths]
  say:
    - Find your starting number on the line. Hop right to add, or left to take away. Count the hops, not the start.
- asked: (ten|10) frames?
  say:
    - Each space holds a counter. A full row is five, and a full frame is ten.
    - Each space holds a counter. Fill the top row first, and look at the empty spaces.
- asked: carry(ing)?|regroup(ing)?|trade|trading|exchange
  when: [addition, several addends]
  say: &carrying
    - Add the ones first. If they reach ten, bundle ten ones into a new ten. Add it to the tens.
    - Add the little ones first. If they can make a stick, put that stick with the others.
- asked: borrow(ing)?|regroup(ing)?|trade|trading|exchange|break (a|the) ten
  when: [maths]
  say:
    - If there are not enough ones, break a ten into ten ones. Now you have one less ten, and plenty of ones.
    - If there are not enough little ones, break up a stick. Then take away as usual.
- asked: carry(ing)?
  when: [maths]
  say: *carrying
- asked: tens and ones|tens|place value|columns?
  when: [addition]
  say: &adding_by_place
    - Split each number into its parts. Add ones to ones, and tens to tens. Then put it all together.
- asked: tens and ones|tens|place value|columns?
  when: [subtraction]
  say: &taking_by_place
    - Start with the ones, and take those away. If there are not enough, trade first. Then do the tens.
- asked: tens and ones|tens|place value|blocks
  when: [maths]
  say: &reading_blocks
    - Start with the biggest blocks. Count flats in hundreds, sticks in tens, and little blocks in ones.
- asked: skip count(ing)?|count(ing)? (in|by) \w+
  say:
    - Add the same amount at every jump. You can whisper the numbers between, and say each landing loudly.
- asked: share|sharing|divide|dividing|division
  say: &sharing
    - Deal them out in turn, so every group gets the same. Then count what is in a single group.
- asked: times|multiply(ing)?|multiplication
  say:
    - Times means equal groups. The first number tells how many groups, and the second tells their size. Add the groups up.
- asked: (read|tell|use|do) (a |the |this )?(clocks?|time)|(long|short|big|little|hour|minute) hand
  say: &clock
    - Look at the short hand first. The last number it reached is the hour. Then count in fives round to the long hand.
- asked: coins?|money|cents
  say: &coins
    - Start with the coin that is worth the most. Then count on what each other coin is worth.
- asked: round(ing)?
  when: [maths]
  say: &rounding
    - Find the easy numbers just below and just above. Pick whichever is closer. If it is right in the middle, go up.
- asked: area
  say: &area
    - Area is the squares inside. Count the squares in a row. Then add that much for every row.
- asked: perimeter
  say: &perimeter
    - Perimeter goes all the way round. Every side's length is part of it, so don't miss any.
- asked: odd|(is|it's|an|or|if) even|even (number|or)
  when: [maths]
  say: &pairing
    - Put them in pairs. Then see whether everything has a partner.
- asked: check|know (if|whether|it's|that)
  when: [addition]
  say:
    - Take away what you added. You should get back to where you started.
- asked: check|know (if|whether|it's|that)
  when: [subtraction]
  say:
    - Add back what you took away. You should get the number you started with.
- asked: check
  when: [maths]
  say:
    - Work it out again, a different way. See if you get the same answer.
- asked: check
  say:
    - Read it again, and ask yourself if it makes sense.
- asked: (long|big|longer) words?|split(ting)?|chunks?|break (it|the word|a word) up
  when: [literacy]
  say: &splitting
    - Find the vowels, because each part has a vowel sound. Read a part at a time, then join them.
    - Cover the end with your finger. Read the first bit, then uncover more.
- asked: sound(ing)? (it |this |that |them |words? |a word |the word )?out|blend(ing)?
  say: &sounding_out
    - Start on the left, and say each sound. Then say them faster, until you hear a word.
    - Touch each letter as you say its sound. Then slide your finger along, joining them up.
- asked: rhym(e|es|ing)
  say: &rhyming
    - Say the words out loud. Listen to how they end. Rhyming words sound the same at the end.
- asked: syllables?|beats?|clap
  when: [literacy]
  say: &beats
    - Say the word slowly, with your hand under your chin. Each time your chin drops, that is a beat.
- asked: spell(ing)?
  when: [spelling]
  say: &spelling
    - Say the word slowly, and listen for each sound. Find the letters for each sound, in order.
- asked: (b|bee) (and|from|or) (d|dee)|(d|dee) (and|from|or) (b|bee)
  say:
    - Think of the word bed. It starts with B and ends with D. Their round tummies face each other.
- asked: (answer|tell you|give you|pick|choose|move|put)\b.*
  when: [by touch]
  say:
    - Use your finger on the screen. If you see a tick, tap it when you are done.

# How to start, by the kind of question.
- when: [no wrong answer]
  say:
    - Just tell me what you think. There is no wrong answer here.
- when: [two steps]
  say:
    - This story has more than a single step. Work out what happens first. Then use that for the next part.
- when: [word problem]
  say:
    - Picture the story happening. What do you know, and what do you need to find?
    - Try drawing the story, or acting it out. Then see which amount is missing.
- {when: [area], say: *area}
- {when: [perimeter], say: *perimeter}
- {when: [rounding], say: *rounding}
- {when: [odd or even], say: *pairing}
- when: [number machine]
  say:
    - See how the first number changed. Check that the next changed the same way. Then do that to the last.
- when: [number riddle]
  say:
    - Take the clues in turn. Find a number that fits, then check it against every clue.
- when: [two sides]
  say:
    - The equals sign means both sides are worth the same. Work out a side at a time, then compare.
- when: [missing addend]
  say:
    - Start at the part you know. Count up to the whole, and keep track of how many hops.
- when: [missing part taken]
  say:
    - Start at the first number. Count back to what is left, and keep track of how many hops.
- when: [missing start]
  say:
    - Think about putting back what was taken away. That shows how many there were at first.
- when: [missing factor]
  say:
    - Skip count by the number you know, until you reach the total. Keep track of how many jumps.
- when: [ten more or less]
  say:
    - Think which kind of block is added or taken away. The little ones stay the same.
- when: [several addends]
  say:
    - Pick a pair that is easy to add, and start there. Then add on the rest, in turn.
- when: [zero added]
  say:
    - Think about adding an empty group. Does your pile change?
- {when: [big addition], say: *adding_by_place}
- when: [addition to count on]
  say:
    - Start with {bigger} in your head. Then count on {smaller} more.
    - Keep the bigger number in your head. Count on the rest, using your fingers to keep track.
- when: [addition]
  say:
    - Start with the bigger number. Then add the other on, a bit at a time.
- {when: [big subtraction], say: *taking_by_place}
- when: [subtraction]
  say:
    - Start with {first}. Take {second} away by counting back, and see where you land.
    - Picture the whole group. Cover the ones that go, and count what is left.
- when: [times tens]
  say:
    - Think of the big number as sticks. Find how many sticks there are in all. Then count them in tens.
- when: [multiplication]
  say:
    - Think of {first} groups, with {second} in each. Skip count, once for each group.
    - Picture the equal groups. Add them up, a group at a time.
- when: [division]
  say:
    - Think of sharing {first} into {second} equal groups. How many would go in each?
    - Deal them out in turn, so every group gets the same. Then count what is in a single group.
- {when: [dividing], say: *sharing}
- {when: [time], say: *clock}
- {when: [money], say: *coins}
- when: [comparing fractions]
  say:
    - Picture the same pie, cut each way. Think how big the pieces are, and how many you get.
- when: [equal fractions]
  say:
    - Picture the same bar, cut into smaller pieces. Count how many cover the same amount.
- when: [fractions]
  say:
    - First check that the parts are equal. Count all the parts. Then think about how many of them you need.
- when: [next number]
  say:
    - Say the numbers out loud. Notice how they change each time, and keep that going.
- when: [patterns]
  say:
    - Say the pattern out loud. Find the part that repeats, and keep it going.
- when: [sides]
  say:
    - Put your finger where you start. Go round the shape, counting, until you get back there.
- when: [shapes]
  say:
    - Look at the edges. Are they straight or curved? Then count the sides and corners.
- when: [comparing]
  say:
    - Picture a pile for each side, and match them up. With big numbers, look at the biggest place first.
- when: [digit's worth]
  say:
    - Look at where the digit sits. The last place counts ones, and the place before it counts tens.
- {when: [tens and ones], say: *reading_blocks}
- when: [shows hideout, missing number]
  say:
    - Start from the number you know. Count on from there, and keep track with your fingers.
- when: [shows grid]
  say:
    - Count how many are in a row. Then add that much for every row.
- when: [counting]
  say:
    - Go slowly, and say a number for each thing. The last number you say tells how many.
- when: [tricky word]
  say:
    - This word does not sound just the way it looks. Try the first sound, and think of words you know.
- {when: [long word], say: *splitting}
- when: [quiet e]
  say:
    - Spot the quiet letter E, which changes the vowel. Say each sound, then push them together.
- when: [sentence]
  say:
    - Put your finger under the first word. Take each word in turn, and sound out any new ones.
    - Go slowly, word by word. You can tap a word to hear its sounds.
- {when: [reading], say: *sounding_out}
- {when: [rhyme], say: *rhyming}
- {when: [beats], say: *beats}
- when: [counting sounds]
  say:
    - Say the word very slowly. Put up a finger for each sound you hear.
- when: [first sound]
  say:
    - Say each word slowly. Notice the very first sound your mouth makes.
- when: [last sound]
  say:
    - Say each word slowly. Hold on to the very last sound, and listen.
- when: [middle sound]
  say:
    - Stretch each word out. Listen for the sound in the middle, where your mouth is open.
- when: [blending]
  say:
    - Say the robot's sounds yourself. Say them faster and faster, until you hear a word.
- when: [changing a sound]
  say:
    - Say the word slowly. Swap just the sound that changes, and keep the rest.
- {when: [spelling], say: *spelling}
- when: [saying sounds]
  say:
    - Think of a word that you know with those letters. Say it slowly, and listen for their sound.
- when: [letters]
  say:
    - Look closely at the letter shapes. Think of words that you know with those letters.
- when: [sounds]
  say:
    - Say the words slowly, out loud. Listen to each part.
- when: [gap]
  say:
    - Try each word in the gap. Read the whole sentence, and see which makes sense.
- when: [opposite]
  say:
    - Picture what the word means. Then look for the word that is as different as can be.
- when: [same meaning]
  say:
    - Put the word in a sentence. Try each choice in its place, and see which keeps the meaning.
- when: [word meaning]
  say:
    - Look for clues, in the parts of the word or the words around it. Then try each choice.
- when: [clues]
  say:
    - Think about every clue. After each, rule out any picture that does not fit.
- when: [story]
  say:
    - Think back to what happened. Find the part that tells about it, and the answer will be near.
- when: [word to find]
  say:
    - Look at the first letter of each word. Then check the rest, right to the end.
- when: [word to build]
  say:
    - Find the main word first. Then think which part adds the rest of the meaning.
- when: [numeral]
  say:
    - Look carefully at the shape of each number. Counting along from the start can help you remember.
