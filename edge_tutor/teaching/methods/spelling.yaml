# Why words are spelt and said as they are. The first answer that fits is given.
# A later wording names no letter, in case that letter is the open answer.

- asked: (same|one|1|single) (tile|box|square)|(tile|box)\b.*\b(two|2|three|3) letters|(two|2|three|3) letters\b.*\b(tile|box)|(letters|[a-z] and [a-z]) (stuck |joined |squashed )?together
  when: [literacy]
  say:
    - Those letters work as a team, and make just one sound. So they share a tile.
- asked: (two|2|double) (e|ee|o|oh)('?s)?|(two|2) (ease|owes)
  when: [literacy]
  say:
    - Those two vowels work as a team. Together they make just one sound.
- asked: (two|2|double|extra|another) ([bdfglmnprstz]|el|ell|ess|eff|tee|pee|en|em)('?e?s)?(?! sound)|double letters?|(letter|it) twice|(there|it got|it have|it has) (two|2) (of (them|those|the same)|the same)|both (of them|[a-z]'?s)
  when: [literacy]
  say:
    - Twin letters make just one sound, so say it once. They often follow a short vowel.
- asked: (c|see) and (a )?(k|kay)|(k|kay) and (a )?(c|see)|ck|c k|(c|k) (not|instead of|or) (a )?(c|k)
  when: [literacy]
  say:
    - Letter C and letter K can make the same sound. After a short vowel, they often team up.
    - Some sounds can be spelt in more than one way. We learn which way each word uses.
- asked: (q|queue|cue)\b.*\b(u|you)|qu
  when: [literacy]
  say:
    - In English, letter Q nearly always has letter U beside it. They work as a team.
- asked: (ph|p h|p and h)
  when: [literacy]
  say:
    - Letter P and letter H team up to sound like letter F. That spelling comes from Greek words.
- asked: (gh|g h|g and h|igh)
  when: [literacy]
  say:
    - Long ago, people said those letters. The sound changed, but the spelling stayed.
- asked: (drop\w*|lose|lost|take off|where did|where's|happened to) the (letter )?e
  when: [literacy]
  say:
    - A quiet letter E often drops off when we add an ending.
- asked: (y|why) (change|turn)\w* (in)?to (an )?i|where did the y go
  when: [literacy]
  say:
    - A letter Y at the end often turns into letter I before an ending.
- asked: (letter e|an e|the e|that e)\b.*\b(silent|quiet|sound|there|end|for|do)|(silent|quiet|magic|say the|hear the) (letter )?e
  when: [literacy]
  say:
    - A letter E at the end usually stays quiet. It often tells the vowel to say its name.
- asked: silent (letters?|[a-z])|(letter|[a-z]) (is )?silent|quiet letters?|(can't|don't|not) (say|hear) the (letter )?[a-z]|(there|have|has|got) an? (k|w|b|h|l|g|t)
  when: [literacy]
  say:
    - Some words keep a letter that we don't say. Often, people did say it long ago.
- asked: (c|see) (say|sound|make)\w*( like)?( an?)? (s|ess|sss)|(g|gee) (say|sound|make)\w*( like)?( an?)? (j|jay|juh)|soft (c|g)
  when: [literacy]
  say:
    - That letter has a soft sound as well. It often uses it before E, I or Y.
    - Some letters have more than one sound. The next letter often shows which.
- asked: (s|ess) (say|sound|make)\w*( like)?( an?)? (z|zed|zee|zzz)
  when: [literacy]
  say:
    - It often buzzes at the end of a word. That is easier for our mouths to say.
- asked: (ed|e d)\b.*\b(sound|say)\w*|(sound|say)\w*\b.*\b(ed|e d)
  when: [literacy]
  say:
    - That ending has three ways to sound. We use whichever is easiest after the word.
- asked: (an? |the |add |put )(ed|e d)|(ed|e d) (on|at) the end
  when: [literacy]
  say:
    - That ending shows that something has already happened.
- asked: (an? |the |add |put )(ing|i n g)|ing (on|at) the end
  when: [literacy]
  say:
    - That ending shows that something is going on, like singing or hopping.
    - That ending shows that something is going on.
- asked: (s|es) (on|at) the end|(add|put) (an )?(s|es)
  when: [literacy]
  say:
    - That ending often means more than one. It can also show what somebody does.
- asked: apostrophes?|(flying|floating|high|up) comma|comma (up|in the air|at the top)|little (line|mark|thing|tick) (before|in|up|at the top)
  when: [literacy]
  say:
    - That is an apostrophe. It shows missing letters, or that something belongs to somebody.
- asked: (speech|quotation|talking) marks?|quotes|(little|two|those) (lines|marks|commas|ticks|squiggles)
  when: [sentence, story]
  say:
    - Speech marks go round the words that somebody says. You don't read them out.
- asked: exclamation|(line|stick) (with|and) (a|the) dot|upside down i
  when: [literacy]
  say:
    - That is an exclamation mark. It tells you to read with lots of feeling!
- asked: question marks?|(curly|squiggly|hook) (thing|mark|one)
  when: [literacy]
  say:
    - A question mark shows that somebody is asking something.
- asked: dot (on|over|above|on top)
  when: [literacy]
  say:
    - The dot is part of that letter's shape. It helps the letter stand out.
- asked: (the|that|a|little) dot|full stops?|periods?
  when: [sentence, story]
  say:
    - The dot at the end is a full stop. It shows that the sentence is finished.
- asked: commas?
  when: [literacy]
  say:
    - A comma tells you to take a tiny pause.
- asked: capitals?|(big|large) letters?|upper ?case|lower ?case|(letter|that one|the [a-z]) (is )?(so )?(big|bigger)|big and (a )?(little|small)|big [a-z]$
  when: [literacy]
  say:
    - Every letter has a big shape and a small shape. Big capitals start names and sentences.
- asked: (b|bee) (and|from|or) (d|dee)|(d|dee) (and|from|or) (b|bee)|(p|pee) (and|or) (q|queue)|backwards|upside down
  when: [letters, reading, spelling, saying sounds]
  say:
    - Some letters look alike, but face different ways. Look at which side the round part is on.
- asked: (name|called)\b.*\b(sound|says)|(sound|says)\b.*\b(its name|called)
  when: [letters, saying sounds]
  say:
    - A letter has a name, and it has a sound. We use its sound to read words.
- asked: how many letters\b.*\b(alphabet|are there)$
  when: [letters]
  say:
    - There are twenty six letters in the alphabet.
- asked: more letters than|(letters?)\b.*\b(but|only)\b.*\bsounds?|sounds?\b.*\b(but|only)\b.*\bletters|letters or (the )?sounds|sounds or (the )?letters
  when: [literacy]
  say:
    - Letters and sounds don't always match up. Sometimes letters team up for a single sound.
- asked: (sound|say)\w* the same|same sound|spel\w+ different\w*|different (letters|spellings?)|(two|2|different|many) ways
  when: [reading, sentence, spelling, letters]
  say:
    - In English, a sound can be spelt in different ways. We learn which way each word uses.
- asked: (sound|say)\w* different\w*|different sounds?|(two|2|another|other) sounds?|look\w* the same
  when: [reading, sentence, spelling, letters]
  say:
    - The same letters can make different sounds. Try each, and see which makes a real word.
- asked: &real (real|made up|pretend|silly|nonsense) words?|have to be (a )?real
  when: [made-up word]
  say:
    - This word is made up. Only its sounds can tell you how to say it.
- asked: *real
  when: [rhyme]
  say:
    - Made-up words can rhyme as well! They just need the same sound at the end.
- asked: (start|begin)\w* (the same|with the same)|go together|spel\w+ (the same|different\w*)
  when: [rhyme]
  say:
    - For a rhyme, only the sound at the end counts.
- asked: (difference|different|same)\b.*\b(un|dis|mis|miss|re|pre|non)|(un|dis|mis|non)\b.*\b(not|or|instead of) (un|dis|mis|non)|both mean
  when: [literacy]
  say:
    - Each prefix has its own meaning, though a few mean nearly the same. We learn which goes with each word.
- asked: (any|every|all) words?
  when: [word to build, word meaning]
  say:
    - Those parts fit lots of words, but not all. Say it aloud, and see if it sounds right.
- asked: (full|ful)\b.*\b(one|1|only) (l|el)|(one|1|only one) (l|el)
  when: [literacy]
  say:
    - As an ending, it is spelt with just one letter L.
- asked: why\b.*\b(spel(t|led)|written|look) (like (that|this)|that way|so (funny|weird))|who (made|invented|decided)\b.*\b(words|letters|spelling|alphabet)
  when: [literacy]
  say:
    - People have been writing for a very long time. Our speech changed, but many old spellings stayed.
