# "Why ...?" The first answer that fits is given, so the more particular come first.

# Something that the child names.
- asked: carry(ing)?|carried|little (one|1)|new ten
  when: [maths]
  say: &carrying
    - Ten ones make a new ten. So that ten moves over to join the other tens.
    - The ones place only has room for a single digit. Extra ones get bundled, and join the tens.
- asked: trade|trading|regroup(ing)?|exchange
  when: [addition, several addends]
  say: *carrying
- asked: borrow(ing)?|trade|trading|regroup(ing)?|exchange|break (up )?(a|the) (ten|10|stick|hundred)|cross out the
  when: [maths]
  say: &trading
    - Sometimes there are not enough ones to take away. A ten is ten ones, so breaking it keeps the same amount.
    - Sometimes there are not enough little ones. Breaking a stick gives you more, and the amount stays the same.
- asked: &bigger (big|bigg(er|est)|larg(e|er|est)|high(er|est)) (number|one)
  when: [subtraction]
  say:
    - The bigger number is the whole amount. You take the other away from that.
- asked: *bigger
  when: [addition, several addends, adding]
  say:
    - You get the same total either way. Starting with the bigger number leaves less counting to do.
- asked: (start|begin)\w* (with|on|from|at) (the )?(ones|right)|ones first
  when: [maths]
  say:
    - The ones might need a trade, and that changes the tens. Doing the ones first saves going back.
- asked: tens first|(start|begin)\w* with (the )?tens|look at the tens
  say:
    - Tens are worth much more than ones. So they make the biggest difference.
- asked: &order order|swap\w*|switch\w*|flip\w*|(other|either|both|any) ways?|turn\w* (it |them )?a?round|backwards
  when: [subtraction, division]
  say:
    - Here the order matters. The first number is what you start with, so swapping tells a different story.
    - In adding, the same things get joined either way. Here, swapping changes what you start with.
- asked: *order
  when: [multiplication, times]
  say:
    - Picture rows of things, and turn them sideways. The rows change, but there are just as many things.
- asked: *order
  when: [maths]
  say:
    - In adding, the same things get joined, whichever comes first. In taking away, the first number is what you start with.
- asked: (times|multiply\w*( by)?) (zero|0|nothing)|(zero|0) times
  say:
    - Times zero means every group is empty. However many empty groups you have, there is nothing in them.
    - Think what times means. Picture the groups, and ask what is inside them.
- asked: (times|multiply\w*( by)?) (one|1)|(one|1) times
  say:
    - It means there is just a single group. So you have only what is in that group.
- asked: (times|multiply\w*( by)?) (ten|10)|(add|put) a (zero|0)|ends? (in|with) (a )?(zero|0)
  say:
    - Times ten turns every one into a ten. The zero shows that there are no loose ones.
    - Every little block turns into a whole stick. So there are no loose ones.
- asked: (plus|add\w*|minus|take away|taking away) (zero|0|nothing)
  say:
    - Zero means none. If none come and none go, the amount does not change.
    - Think about whether anything really comes or goes.
- asked: divide\w* by (zero|0)
  say:
    - You can't share things out when there is nobody to share between.
- asked: (make|making|fill|get to|through) (a |the )?(ten|10)
  say:
    - Ten is easy to add to. The amount stays the same, because you only move some across.
    - A full frame is easy to add onto. You only move some across, so the amount stays the same.
- asked: count(ing)? (on|up)
  when: [subtraction, missing addend, missing part taken]
  say: &gap
    - Counting up measures the gap between the numbers. That gap is the missing part.
- asked: count(ing)? (the )?(first|start\w*) (number|one)|count(ing)? on
  say:
    - The first number is already counted, so you carry on from there. Each new number stands for a new thing.
- asked: count(ing)? (back(wards?)?|down)
  say:
    - Each time a thing goes, the amount drops to the number before. Counting back keeps track of that.
- asked: doubles?|doubling
  say:
    - Doubles are easy to remember. When you know them, sums that are close by get easy as well.
- asked: count(ing)? (in|by) (fives|5)|fives
  when: [time]
  say:
    - There are five minutes between each number on the clock and the next.
- asked: skip count(ing)?|count(ing)? (in|by) \w+
  say:
    - The groups are all the same size. So you can count a whole group at once, which is quicker.
- asked: hands?|short|long
  when: [time]
  say: &hands
    - A clock shows hours and minutes at once. The short hand moves slowly for hours, and the long hand shows minutes.
- asked: dimes?|nickels?|(small|smaller|little) coin
  say:
    - A coin's size does not tell its worth. People agreed what each coin is worth, so we learn them.
- asked: (five|5|halfway|middle).* up|round\w* up
  when: [rounding]
  say:
    - Right in the middle, both ends are just as close. So people agreed that the middle always goes up.
- asked: round(ing)?|estimate
  when: [maths]
  say: &rounding
    - Round numbers are easier to think with. The closest keeps you near the real amount.
- asked: (bigger|big|more) (bottom|denominator|pieces|parts)|smaller
  when: [fractions]
  say:
    - The more pieces you cut a pie into, the smaller each piece must be.
    - Think of sharing a pie with more and more friends. What happens to your piece?
- asked: equal|same size
  when: [fractions, dividing]
  say:
    - Sharing is only fair when the parts are all the same size. Then each part is worth the same.
- asked: odd|even
  when: [maths]
  say: &pairs
    - It all depends on making pairs. Either everything gets a partner, or something is left alone.
- asked: (e|letter e)\b.*\b(silent|quiet|sound|there|end)|(silent|quiet|magic|say the|hear the) (letter )?e
  say:
    - Long ago, people often said that E. Now it stays quiet, and often tells the vowel to say its name.
    - That last letter has a different job. It often changes the vowel before it.
- asked: silent|quiet letters?|(say|hear) the (k|w|b|g|h|l)
  when: [literacy]
  say:
    - Long ago, people said many of those letters. The way we talk changed, but the spelling stayed.
- asked: tricky|spel(t|led|l|ling)|written (like|that)|sound (it|this|that) out.*(can't|not)|can't .*sound
  when: [literacy]
  say: &tricky
    - Many words are very old. People changed how they say them, but kept the old spelling.
- asked: (two|2|both) letters|together|teams?|digraphs?
  when: [reading, sentence, letters, spelling, saying sounds]
  say:
    - English has more sounds than letters. So some letters team up to make a sound.
- asked: (same|different|two|2) sounds?
  when: [letters, reading, sentence, spelling, saying sounds]
  say:
    - English borrowed words from many languages. So letters can share a sound, or have more than a single sound.
- asked: capitals?|big letters?|upper ?case
  say:
    - A capital shows where a sentence starts, or that a word is a name.
- asked: full stops?|periods?|commas?|punctuation
  say:
    - Those marks show where to stop or pause. They help the words make sense.
- asked: vowels?
  say:
    - Vowels are the open sounds that carry your voice. Every beat of a word needs a vowel sound.
- asked: sound(ing)? (it |this |that |them |words? )?out|blend(ing)?
  say: &sounding_out
    - Letters stand for sounds. When you join the sounds in order, you hear the word.
- asked: rhym(e|es|ing)
  say: &rhyme
    - Words rhyme when their endings sound the same. It is the sound that counts, and not the spelling.
- asked: look(ing)? back|read (it )?again|reread
  say: &looking_back
    - The story's own words hold the clues. Looking back is how good readers make sure.
- asked: guess|pictures?
  when: [reading aloud]
  say:
    - A picture could fit lots of words. Only the letters tell you which word it is.
- asked: check(ing)?
  say:
    - Everybody slips sometimes. Checking lets you catch a slip by yourself.
- asked: (won't|can't|don't) you (just )?(tell|say|give)
  say:
    - You remember it better when you work it out. I will help you get there.
- asked: &purpose (have|need|got) to (do|learn|read|practi[sc]e)|(doing|learn|learning|practi[sc]e|practi[sc]ing) (this|these|it|maths?|reading|to read|sums)|(do|need) (maths?|sums|reading)
  when: [maths]
  say:
    - Numbers help you share fairly, shop, build and play games. Practice makes them feel easy.
- asked: *purpose
  say:
    - Reading lets you enjoy any story, and find things out by yourself. Practice makes it feel easy.

# Why this kind of question works as it does. None of these depends on the answer.
- when: [no wrong answer]
  say:
    - I am asking because your own ideas matter.
- when: [word problem]
  say:
    - What happens in the story decides what we do. So we picture the whole story, and not just a word.
- when: [area]
  say:
    - Area is the space inside. Every row covers the same amount, so we can add up the rows.
- when: [perimeter]
  say:
    - Perimeter is the whole way round. So every side is part of it.
- {when: [rounding], say: *rounding}
- {when: [odd or even], say: *pairs}
- when: [two sides]
  say:
    - The equals sign means is the same as. So it is only true when both sides match.
- {when: [missing addend, missing part taken], say: *gap}
- when: [missing start]
  say:
    - What went and what stayed were all there at the start. Together they make the whole.
- when: [missing factor]
  say:
    - Times means equal groups. So counting in equal jumps shows how many it takes.
- {when: [new ten], say: *carrying}
- {when: [ten to break], say: *trading}
- when: [big addition, big subtraction]
  say:
    - Tens and ones are different sizes. So we keep tens with tens, and ones with ones.
- when: [addition, several addends, adding]
  say:
    - Adding puts groups together. So everything in every group gets counted, just once.
- when: [subtraction]
  say:
    - Taking away means some go. So we only count what stays.
- when: [multiplication, times]
  say:
    - Times means equal groups. So we add the same amount for every group.
- when: [division, dividing]
  say:
    - Dividing is fair sharing. So every group must end up with the same amount.
- {when: [time], say: *hands}
- when: [money]
  say:
    - Coins are worth different amounts. So we count what they are worth, and not how many.
- when: [fractions]
  say:
    - A fraction is about equal parts of a whole. So the size of the parts matters, and how many you have.
- when: [tens and ones]
  say:
    - A digit's place tells what it is worth. Tens are bundles, and ones are loose.
- when: [next number, patterns]
  say:
    - It follows the same rule every time. So the rule tells you what comes next.
- when: [shapes]
  say:
    - A shape gets its name from its sides and corners. Turning it does not change those.
- when: [comparing]
  say:
    - Matching things up shows whether a side has extra. Numbers later in the count stand for bigger amounts.
- when: [missing number]
  say:
    - The parts together make the whole. So the missing part must fill the gap exactly.
- when: [counting]
  say:
    - Each thing gets its own number, just once. So the last number tells how many.
- {when: [tricky word], say: *tricky}
- {when: [reading, sentence, blending, long word], say: *sounding_out}
- {when: [rhyme], say: *rhyme}
- when: [beats]
  say:
    - Each beat has a vowel sound. Hearing the beats helps you read long words.
- when: [sounds, spelling, letters, saying sounds]
  say:
    - Words are made of sounds, and letters stand for those sounds. Noticing each sound helps you read and spell.
- {when: [story], say: *looking_back}
- when: [gap, opposite, same meaning, word meaning]
  say:
    - The right word has to make sense. Trying each choice shows which fits.
- when: [clues]
  say:
    - The answer has to fit every clue. If a clue does not fit, that choice is out.
- when: [word to find]
  say:
    - Some words come up all the time. Knowing them by sight makes reading quicker.
- when: [word to build]
  say:
    - Each part of a word has its own meaning. Joining the parts joins the meanings.
- when: [numeral]
  say:
    - Each number has its own written shape. It tells how many, so you need not count.
