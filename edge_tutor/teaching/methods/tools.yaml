# "Can I use ...?" The first answer that fits is given.

- asked: calculator|phone|computer|tablet|ipad|google|alexa|siri
  say:
    - Let's leave that for now, so your brain gets the practice. I can help if you get stuck.
- asked: &fingers fingers?|hands|toes|thumbs
  when: [word problem]
  say:
    - Yes, you can! Picture the story first, and let your fingers keep track.
- asked: *fingers
  when: [addition on two hands]
  say:
    - Yes! Put {first} on a hand, and {second} on the other. Then count them all.
    - Yes! Show each number on its own hand. Then count them all.
- asked: *fingers
  when: [big addition, big subtraction]
  say:
    - Yes, though these are big numbers for fingers. Use them for the ones, and then for the tens.
- asked: *fingers
  when: [addition to count on]
  say:
    - Yes! Keep {bigger} in your head, and count on {smaller} with your fingers.
    - Yes! Keep the bigger number in your head, and count on with your fingers.
- asked: *fingers
  when: [subtraction on two hands]
  say:
    - Yes! Hold up {first}, then fold down {second}. See how many are still up.
    - Yes! Hold up the bigger number, then fold down the ones that go.
- asked: *fingers
  when: [subtraction to count back]
  say:
    - Yes! Keep {first} in your head, and count back {second} with your fingers.
    - Yes! Keep the bigger number in your head, and count back with your fingers.
- asked: *fingers
  when: [missing addend]
  say:
    - Yes! Count up from the part you know, raising a finger for each number.
- asked: *fingers
  when: [multiplication, division, missing factor]
  say:
    - Yes! Skip count, and put up a finger for each jump.
- asked: *fingers
  when: [counting sounds, beats]
  say:
    - Yes! Say the word slowly, and put up a finger for each part you count.
- asked: fingers?|point
  when: [literacy]
  say:
    - Yes! Sliding a finger under the words helps you keep your place.
- asked: *fingers
  say:
    - Yes, of course! Fingers are a good way to keep track.
- asked: &paper paper|pencil|pen|draw\w*|writ(e|ing)|whiteboard|crayons?|tally|tallies
  when: [word problem]
  say:
    - Yes! Draw what happens in the story, and write the numbers beside it.
- asked: *paper
  when: [big addition, big subtraction]
  say:
    - Yes! Write the numbers with ones under ones, and tens under tens.
- asked: *paper
  when: [addition]
  say:
    - Yes! Draw dots for each number, then count them all.
- asked: *paper
  when: [subtraction]
  say:
    - Yes! Draw dots for the bigger number, then cross out the ones that go.
- asked: *paper
  when: [multiplication, division, dividing, times]
  say:
    - Yes! Draw a ring for each group, and put dots in the rings.
- asked: *paper
  say:
    - Yes, of course! Drawing or writing it can help you think.
- asked: &things cubes?|blocks?|counters?|beads?|buttons?|legos?|toys?|sticks?|abacus|coins|beans|things|ten frame
  when: [big addition, big subtraction, tens and ones]
  say:
    - Yes! Make bundles for the tens, and keep the ones loose.
- asked: *things
  when: [addition]
  say:
    - Yes! Make a pile for each number, then push them together.
- asked: *things
  when: [subtraction]
  say:
    - Yes! Count out the bigger number, then move away the ones that go.
- asked: *things
  when: [multiplication, division, dividing, times]
  say:
    - Yes! Set them out in equal groups, so that you can see it.
- asked: *things
  when: [maths]
  say:
    - Yes, of course! Moving real things about helps you see it.
- asked: &line number line|ruler|(hundreds?|100|number) (square|chart)
  when: [addition]
  say:
    - Yes! Find the bigger number, and move forwards from there.
- asked: *line
  when: [subtraction]
  say:
    - Yes! Find the bigger number, and move back from there.
- asked: *line
  when: [maths]
  say:
    - Yes, of course! Seeing the numbers in order can help.
- asked: &head in my (head|mind|brain)|use my (head|brain)|to myself
  when: [reading aloud]
  say:
    - Yes, try it in your head first. Then say it out loud for me.
- asked: *head
  say:
    - Yes, of course! Take your time, and tell me when you have it.
- asked: out loud|aloud|whisper|talk it|say it out
  say:
    - Yes, of course! Saying it out loud helps you keep track.
- asked: clap|clapping
  say:
    - Yes! Clapping helps you feel each beat.
- asked: (ask|get) (my|a|the) (mum|mom|mummy|mommy|dad|daddy|teacher|friend|brother|sister|grown)
  say:
    - You can always ask for help. Have a try first, and I can help as well.
