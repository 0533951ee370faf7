# "Do I ...?" and "Should I ...?", answered for the question in hand. The first answer that fits is given.

- asked: (small|smaller|smallest|little)( number| one)? from the (big|bigger|biggest|large|larger)
  when: [ten to break, hundred to break]
  say:
    - Take the smaller number from the bigger, but never flip their digits. If a place has too few, trade.
- asked: (small|smaller|smallest|little)( number| one)? from the (big|bigger|biggest|large|larger)
  when: [subtraction]
  say:
    - Yes. Start with the bigger number, and take the other away from it.
- asked: count (the )?(first|start\w*) (number|one)|count (the number|the one|where) (i|it|the frog)('m| am| is)? ?(start\w*|on)
  when: [addition, subtraction, missing addend, missing part taken]
  say:
    - No, that is where you are standing already. Your first hop lands on the number next to it.
- asked: (big|bigg(er|est)|most) coins?|(start|begin) with the (quarters?|dimes?|big\w*)
  when: [money]
  say:
    - Start with whichever coin is worth the most. That is not always the biggest in size.
- asked: count (the |all the |how many )coins
  when: [money]
  say:
    - Count what they are worth. Some coins are worth more than others.
- asked: (long|big) hand.* minutes?|minutes?.* (long|big) hand|(short|little|small) hand.* hours?|hours?.* (short|little|small) hand
  say:
    - Yes. The short hand shows the hour, and the long hand shows the minutes.
- asked: (long|big) hand.* hours?|hours?.* (long|big) hand|(short|little|small) hand.* minutes?|minutes?.* (short|little|small) hand
  say:
    - It is the other way round. The short hand shows the hour, and the long hand shows the minutes.
- asked: hands?
  when: [time]
  say:
    - Start with the short hand, for the hour. Then the long hand shows the minutes.
- asked: &either (big|bigg(er|est)|small|small(er|est)|first|second)\b.* or .*\b(big|bigg(er|est)|small|small(er|est)|little|first|second)|which (number|one) .*(first|start|begin)
  when: [addition, several addends]
  say:
    - You get the same total either way. Starting with the bigger number is quicker.
- asked: *either
  when: [subtraction, division]
  say: &first_number
    - Start with {first}. The other number is taken out of that.
    - Start with the whole amount. The other number is taken out of that.
- asked: &bigger (start|begin)\w* (with|on|from|at) the (big|bigg(er|est)|larg(e|er|est)|high(er|est))|(big|bigg(er|est)|larg(e|er|est)) (number|one) (go |goes |come |comes )?(first|in my head)
  when: [same addends]
  say: &same
    - These numbers are the same, so start with either. It is a double!
- asked: *bigger
  when: [addition, several addends]
  say:
    - Yes, start with {bigger}. Then there is less to add on.
    - Yes, start with the bigger number. Then there is less to add on.
- asked: *bigger
  when: [subtraction, division, missing part taken]
  say:
    - Yes, start with {first}. The other number is taken out of that.
    - Yes. The other number is taken out of that.
- asked: *bigger
  when: [multiplication]
  say: &any_order
    - You can. With times, either order gives the same answer, so pick the easier way.
- asked: *bigger
  when: [missing addend]
  say:
    - The big number is the whole, where you want to end up. Try starting at the part, and counting up.
- asked: &smaller (start|begin)\w* (with|on|from|at) the (small|small(er|est)|little|low(er|est))|(small|small(er|est)|little) (number|one) (go |goes |come |comes )?first
  when: [same addends]
  say: *same
- asked: *smaller
  when: [addition, several addends]
  say:
    - You can, and the total is the same. Starting with the bigger number is quicker, though.
- asked: *smaller
  when: [subtraction]
  say:
    - You can, if you count up from it to the bigger number. To count back, start with the bigger.
- asked: *smaller
  when: [missing addend]
  say:
    - Yes. Start at the part you know, and count up to the whole.
- {asked: *smaller, when: [multiplication], say: *any_order}
- {asked: *smaller, when: [division], say: *first_number}
- asked: (start|begin)\w* (with|on|from|at) the first
  when: [addition, multiplication]
  say:
    - You can start with either number here. The answer comes out the same.
- asked: (start|begin)\w* (with|on|from|at) the (first|second)
  when: [subtraction, division]
  say: *first_number
- asked: &places (start|begin)\w* (with|on|from|at) the (ones|tens|hundreds|right|left)|(ones|tens|hundreds) first
  when: [addition, subtraction, several addends]
  say:
    - Either end can work, if you keep track. Starting with the ones makes any trading easier.
- asked: *places
  when: [comparing, tens and ones]
  say:
    - Start with the biggest place, on the left. It counts the most.
- asked: *places
  when: [reading aloud]
  say:
    - We read from the left, and move along to the right.
- asked: &order order|swap\w*|switch\w*|flip\w*|(other|either|any) way|turn (it |them )?a?round
  when: [addition, several addends, multiplication]
  say:
    - Here you can swap the numbers round. The answer stays the same in any order.
- asked: *order
  when: [subtraction, division]
  say:
    - Here the order matters, so don't swap them. You start with the whole amount.
- asked: &carry carry|regroup|trade|exchange|new ten
  when: [new ten]
  say:
    - Yes. There are enough ones to make a new ten.
    - Yes. There are enough little ones to make a new stick.
- asked: *carry
  when: [new hundred]
  say:
    - Not with the ones. But there are enough tens to trade, so watch those.
- asked: *carry
  when: [addition over ten]
  say:
    - You don't need to write it that way. Try filling up a frame, then adding the rest.
- asked: borrow
  when: [addition]
  say:
    - Borrowing is for taking away. Here we put the numbers together.
- asked: *carry
  when: [addition]
  say:
    - There is no need this time. Just put the numbers together.
- asked: &borrow borrow|regroup|trade|exchange|break (up )?(a|the) (ten|10|stick)
  when: [ten to break]
  say:
    - Yes. There are not enough ones to take away, so you need to trade.
- asked: *borrow
  when: [hundred to break]
  say:
    - Not for the ones. But there are not enough tens, so trade for those.
- asked: *borrow
  when: [subtraction under ten]
  say:
    - You can. Take away the loose ones first, then take the rest from the full frame.
- asked: *borrow
  when: [subtraction]
  say:
    - There is no need this time. You can just take them away.
- asked: carry
  when: [subtraction]
  say:
    - Carrying is for adding. Here, check if there are enough ones to take away.
- asked: count\w* (on|up|forwards?) or (count )?(back\w*|down)|count\w* (back\w*|down) or (count )?(on|up|forwards?)
  when: [addition]
  say:
    - Count on, because we are adding.
- asked: count\w* (on|up|forwards?) or (count )?(back\w*|down)|count\w* (back\w*|down) or (count )?(on|up|forwards?)
  when: [subtraction]
  say:
    - Count back from the bigger number, because we are taking away.
- asked: &on (count|go|hop|jump)\w* (on|up|forwards?)
  when: [big addition]
  say:
    - Yes, but use big jumps. Count on the tens, and then the ones.
- asked: *on
  when: [addition]
  say:
    - Yes! Start at {bigger}, and count on {smaller}.
    - Yes! Start at the bigger number, and count on from there.
- asked: *on
  when: [subtraction, missing addend, missing part taken]
  say:
    - You can count up from the smaller number to the bigger. The number of hops is your answer.
- asked: &back (count|go|hop|jump)\w* (back(wards?)?|down)
  when: [big subtraction]
  say:
    - Yes, but use big jumps. Count back the tens, and then the ones.
- asked: *back
  when: [subtraction]
  say:
    - Yes! Start at {first}, and count back {second}.
    - Yes! Start at the bigger number, and count back from there.
- asked: *back
  when: [missing part taken, missing addend]
  say:
    - You can count back from the bigger number to the smaller. The number of hops is your answer.
- asked: *back
  when: [addition]
  say:
    - Not this time. We are adding, so count forwards.
- asked: skip count|count (in|by) \w+|add (it |them )?(again|over)|keep adding
  when: [multiplication, division, missing factor, shows grid]
  say:
    - Skip counting works well here. Jump by the size of a group, and keep track of your jumps.
- asked: (make|making|fill|get to) (a |the )?(ten|10)
  when: [addition over ten]
  say:
    - Yes, that suits these numbers. Fill up the frame first, then add what is left.
- asked: doubles?
  when: [same addends]
  say:
    - Yes! Both numbers are the same, so it is a double.
- asked: doubles?
  when: [near doubles]
  say:
    - It is nearly a double. Double the smaller number, then count on to the next.
- asked: doubles?
  when: [addition]
  say:
    - These numbers are not the same, so it is not a double. Try starting from the bigger number.
- asked: count .*(crossed|gone|taken|ones that went)
  when: [subtraction]
  say:
    - No, those have gone. Count only what is still there.
- asked: &all count (them|all|every\w*|both|it all|the \w+)
  when: [big addition, big subtraction]
  say:
    - That would take a long time. Try working with the tens and the ones.
- asked: *all
  when: [perimeter]
  say:
    - Count along the outside edge, all the way round. The squares inside are not part of it.
- asked: *all
  when: [area]
  say:
    - Count the squares inside the shape. Going row by row is quickest.
- asked: *all
  when: [subtraction]
  say:
    - Count just the ones that are left, after some have gone.
- asked: *all
  when: [addition, multiplication, several addends, counting]
  say:
    - Yes, counting works. Go slowly, so that each gets counted just once.
- asked: (round|go) (it )?(up|down)
  when: [rounding]
  say:
    - That is the part for you to find! See which end it is closer to. Right in the middle goes up.
- asked: (all|every|each|both) (of )?(the )?sides?
  when: [perimeter]
  say:
    - Every side is part of the perimeter. It goes the whole way round.
- asked: (top|bottom) (number|one)|on (the )?(top|bottom)
  when: [fractions]
  say:
    - The bottom number counts all the equal parts. The top number counts the parts you have.
- asked: (say|read|sound|hear) (out )?the (last )?(letter )?e|e (is )?(silent|quiet)
  when: [quiet e]
  say:
    - That last letter stays quiet here. Its job is to help the other letters.
- asked: &sound sound (it |this |that |them |the word )?out|blend|(say|use) (the|each) sounds?
  when: [tricky word]
  say:
    - Sounding out only gets you part of the way here. This is a word to learn by heart.
- asked: *sound
  when: [saying sounds]
  say:
    - Yes! Just say the sound, all by itself.
- asked: *sound
  when: [literacy]
  say:
    - Yes, good plan! Say each sound, then push them together.
- asked: split|chunks?|break (it|the word) up
  when: [long word, sentence]
  say:
    - Yes, good plan! Read a part at a time, then join them.
- asked: guess|(look at|use) the pictures?
  when: [made-up word]
  say:
    - Nobody can guess a made-up word. Use the letters, and say each sound.
- asked: guess|(look at|use) the pictures?
  when: [reading aloud]
  say:
    - Use the letters first. Then check that it makes sense.
- asked: guess
  say:
    - Have a think first, then give it your best try. It is fine if it isn't right yet.
- asked: &name_or_sound (letter )?names? or (the )?sounds?|sounds? or (the )?(letter )?names?
  when: [saying sounds]
  say:
    - The sound, please. It is what we say when we read.
- asked: *name_or_sound
  when: [reading aloud]
  say:
    - Use the sounds. They are what join up to make the word.
- asked: (start|begin) (the same|with the same)|(beginning|start) or (the )?end|same (at the )?(end|start|beginning)|end the same
  when: [rhyme]
  say:
    - For rhymes, listen to the ends of the words. They can start with any sound.
- asked: (read|say) (it |this )?(out loud|aloud|in my head|to myself)|(read|say) (it all|all of it|the whole)
  when: [reading aloud]
  say:
    - Read it all out loud, so that I can hear you.
- asked: look back|go back|read it again
  when: [story]
  say:
    - Yes, good readers think back to the story. Ask me for help, and we can look together.
- asked: &tap tap|touch|press|click|say it or
  when: [by touch]
  say:
    - For this, use your finger on the screen.
- asked: *tap
  when: [choices]
  say:
    - You can tap your answer, or say it out loud.
- asked: (can|may) i (just )?count( it| them| please)?$
  when: [maths]
  say:
    - Yes, of course! Count out loud if it helps.
