# Questions about the screen, and about the tutor's own turns of phrase. The first answer that fits is given.

# The controls.
- asked: (which|what|where)\b.*\b(tick|check ?mark|green (one|thing|button))(?! tock)|(find|see) the tick
  when: [task]
  say:
    - The tick is the big green button with a check mark. Tap it when you have finished.
- asked: (which|what|where)\b.*\btick(?! tock)|(find|see) the tick
  say:
    - There is no tick to tap this time. Just tell me your answer.
- asked: undo|(take|put|get|move) (it|one|them|that|some) (back|out|off)|too many|start (again|over)|(wrong|by) (one|place|accident|mistake)|change (it|my mind)|rub (it )?out
  when: [task]
  say:
    - You can change it as much as you like. Nothing counts until you tap the tick.
- asked: (when|if) i('m| am| have|'ve) (done|finished)|(do|should|shall) i (tap|press|click|push) (the )?(tick|green|button)|(which|what) button
  when: [task]
  say:
    - When it looks right to you, tap the green tick.
- asked: (bendy|curly|curved|back) arrow
  when: [task]
  say:
    - The bendy arrow undoes your last move.
- asked: question mark|(empty|blank) (box|space|square|bit)|(what|why)\b.*\b(gap|blank)
  when: [maths]
  say:
    - That stands for the part we don't know yet. You get to work it out!

# The number line.
- asked: &frog_gone where('s| is| did| has) (the |my )?(frog\w*|number line)|(frog\w*|number line)\b.*\b(gone|go|come back|coming back)$
  when: [shows line]
  say:
    - Look along the number line. You can hop along it with your finger, too.
    - Look along the number line. Your finger can hop along it.
- asked: *frog_gone
  when: [maths]
  say:
    - The frog only comes with the number line. We don't need it just now.
- asked: &way (this|that|which|what|right|wrong|other) (way|direction)|left or right|right or left|forwards? or back\w*|back\w* or forwards?|to the (big|bigger|small|smaller|little) numbers
  when: [hops forward]
  say:
    - Go forward, towards the bigger numbers. They are on the right.
- asked: *way
  when: [hops back]
  say:
    - Go back, towards the smaller numbers. They are on the left.
- asked: (this|that|which|what) (way|direction)|where (do|should|shall) i (start|begin)
  when: [reading aloud]
  say:
    - Start on the left, and slide your finger along to the right.
- asked: how\b.*\b(move|make|get) (the frog\w*|him|it)|(frog\w*|he|it) (won't|isn't|doesn't|not) (mov|hop|jump)\w*|drag
  when: [line task]
  say:
    - Tap the number where the frog should land. Then tap the green tick.
- asked: (why|what)\b.*\b(frog\w*|little (lines|marks)|the line|number line|bumps|arches|curves)
  when: [shows line]
  say:
    - The line shows the numbers in order. Hopping along it helps us keep count.
- asked: (zero|0|nought)\b.*\b(there|line|start|first)|start\w* (at|with|from) (zero|0)
  when: [shows line]
  say:
    - That is where you stand before any hops at all.

# Frames, baskets and rows.
- asked: (different|two|2|other) (colou?rs?|kinds?)|why\b.*\b(red|blue|yellow|orange|stripy|stripey)
  when: [shows frame]
  say:
    - The colours show the different parts. Together they make the whole amount.
- asked: (empty|blank|white) (ones|boxes|spaces|squares|holes)|holes
  when: [shows frame]
  say:
    - The empty spaces show how many more would fill the frame.
- asked: (why|what)\b.*\b(frames?|box(es)?|dots|circles|counters|squares|grid)
  when: [shows frame]
  say:
    - The frame keeps the dots in tidy rows. That makes them quick to count.
- asked: (why|what)\b.*\b(crossed|cross(es)? on|x on|lines? through|faded)
  when: [subtraction, taking away]
  say:
    - The crossed ones have been taken away. We count what is left.
- asked: &moving how\b.*\b(put|move|get|give|feed|drag|pick|pay|fill|colou?r|shade|turn|set|change|swap|build|add)|(do|should|can) i (drag|tap|touch|press|click)|where do (i put|they go)|(won't|doesn't|isn't|not) (mov|work)\w*
  when: [baskets task]
  say:
    - Tap or drag the things into a basket. When you have finished, tap the green tick.
- {asked: *moving, when: [frame task], say: ["Tap an empty space to put a dot in. Then tap the green tick."]}
- {asked: *moving, when: [blocks task], say: ["Tap the block buttons to add blocks. Then tap the green tick."]}
- {asked: *moving, when: [bars task], say: ["Tap each piece that you want. Then tap the green tick."]}
- {asked: *moving, when: [clock task], say: ["Drag each hand round the clock with your finger. Then tap the green tick."]}
- {asked: *moving, when: [coins task], say: ["Tap a coin to put it in the purse. Then tap the green tick."]}
- {asked: *moving, when: [builder task], say: ["Tap a box, and the tile that goes in it. Then tap the green tick."]}
- {asked: *moving, when: [drum task], say: ["Tap the drum once for each beat. Then tap the green tick."]}
- asked: (use|give|put in|need) (them )?all|all of them|left ?over|(extra|spare) ones
  when: [builder task, coins task]
  say:
    - You may not need them all. Pick just what you need.
- asked: (why|what)\b.*\bbaskets?
  when: [shows baskets]
  say:
    - A basket keeps its things together, so they are easy to count.
- asked: (why|what)\b.*\b(lines?|joined|strings?)
  when: [shows rows]
  say:
    - We match each thing with a partner. Then we can see if any are left over.
- asked: (what|who)('s| is| are) (under|behind|hiding)|(lift|look under|peek|see under|move) (it|the)|(cloth|blanket|sheet|cover)|where (are|did) (they|the (rest|others))
  when: [shows hideout]
  say:
    - The rest are hiding under the cloth. Work out how many, with no peeking!

# Blocks, bars and boxes.
- asked: (why|what|which)\b.*\b(sticks?|rods?|long (ones?|things?|blocks?)|towers?|cubes?|(little|small|tiny) (ones?|squares?|blocks?)|blocks?)
  when: [shows blocks]
  say:
    - Each long stick is ten little cubes joined up. Each loose cube counts as one.
    - A long stick is made of little cubes, joined up. The loose cubes count singly.
- asked: (why|what)\b.*\b(flats?|big (squares?|ones?))
  when: [shows blocks]
  say:
    - A big flat square is a hundred little cubes, joined up.
    - A big flat square is made of long sticks, side by side.
- asked: (why|what)\b.*\b(bars?|boxes|rectangles?|drawing)
  when: [word problem]
  say:
    - We draw a bar for each amount. It helps us see what is missing.
- asked: (why|what)\b.*\b(box(es)?|squares|tiles?) for|(why|what are) (are )?(there|the|those|these) (\w+ )?(boxes|squares)
  when: [shows builder]
  say:
    - Each box holds a sound. The tiles show how those sounds are spelt.
- asked: (why|what)\b.*\bdrum
  when: [shows drum]
  say:
    - The drum helps you feel the beats in a word.
- asked: why\b.*\brobot\b.*\b(talk|say|speak|sound)\w*
  when: [blending]
  say:
    - The robot says each sound by itself. Your job is to push them together.
- asked: why\b.*\bword\b.*\b(yellow|orange|colou?r\w*|underlined|lit|bold|line under)|why is (it|that|that one|this one) (yellow|underlined|lit up)
  when: [reading aloud]
  say:
    - That shows which word to look at.
- asked: (what|which) (word|bit|part|page|one) (do|should|shall) i read|what (do|should|shall) i read
  when: [reading aloud]
  say:
    - Read the big writing on the screen, starting on the left.
- asked: (do|should|can|shall) i (say|tell|shout)\b.*\b(or|tap)|(do|should) i (have to |need to )?(type|write) (it|the)|where do i (tap|press|click|write|type|put the answer)
  when: [task]
  say:
    - Use your finger on the screen. Then tap the green tick.
- asked: &saying (do|should|can|shall) i (just )?(say|tell|shout) (it|you|the answer)|(do|should) i (have to |need to )?(type|write) (it|the)|where do i (tap|press|click|write|type|put the answer)
  when: [choices]
  say:
    - You can say your answer out loud, or tap it.
- asked: *saying
  say:
    - Just say it out loud. I'm listening.

# The tutor's own turns of phrase.
- asked: why\b.*\b(question|it)\b.*\bhidden|hidden question
  when: [word problem]
  say:
    - It means there is a step that the story does not ask for. We do that first.
- asked: where('s| is| are)? (it|the \w+( word)?) hiding|is it (really )?hiding
  when: &word_work [rhyme, sounds, letters, spelling, reading, blending]
  say:
    - That was just my way of talking! I meant that it is there for you to spot.
- asked: (how|why|what)\b.*\b(in|into) (my|your) head
  when: [maths]
  say:
    - It means think of the number, and remember it. You don't need to count up to it.
- asked: (why|what|how)\b.*\b(keep\w* .*safe|safe)
  when: [addition, subtraction]
  say:
    - It means we leave that part alone for now. We put it back at the end.
- asked: (how|why|what)\b.*\bpush\w* (them|it|the sounds|sounds)
  when: *word_work
  say:
    - No real pushing! Say the sounds faster and faster, until they join up.
- asked: (how|why|what)\b.*\bstretch\w* (it|a word|the word|words|them)
  when: *word_work
  say:
    - It means say the word very slowly, so you hear every sound.
- asked: (real|really|actually) magic|(why|how) is (it|this|that) magic
  when: *word_work
  say:
    - It is only pretend magic. Changing a letter can make a whole new word!
- asked: (why|how)\b.*\bbossy
  when: *word_work
  say:
    - We call it bossy because it changes the sound of the vowel before it.
- asked: (is|are) (the \w+|it|he|she|they) (really |actually )?(real|alive|hungry|going to eat|gonna eat)|can i (eat|have|keep) (one|them|it|some)
  when: [maths]
  say:
    - It is only pretend, for our puzzle. But it's fun to imagine!
- asked: why\b.*\b(same (question|word|sum)|(i|we|you)\b.*\b(this|that|it|one) again|you keep (asking|saying))|(didn't|haven't) (we|i) (just |already )?(do|done|did)|(we|i) (already|just) did (this|that)
  say:
    - Some come round again. Practising helps them stick in your memory.
- asked: why\b.*\b(numbers?|they|it|these)\b.*\b(so|getting|get|got) (big|bigger|hard|harder)
  when: [maths]
  say:
    - Bigger puzzles help your thinking grow. We can take them a bit at a time.
- asked: (what if|what happens if) (i|it's|it is)\b.*\b(wrong|mistake|can't|don't know)
  say:
    - Then I help you, and you try again. Mistakes are how we learn.
