# What children ask about the ideas in a maths lesson. The first answer that fits is given.
# A later wording holds no number, in case a number in the others is the open answer.

# Clocks.
- asked: (which|what)\b.*\bhand\b.*\b(hours?|minutes?|which|first)|which (one|hand) is (the )?(hour|minute|which)|(two|2) hands
  when: [time]
  say:
    - The short hand tells the hour. The long hand tells the minutes.
- asked: (why|how come)\b.*\b(called hands|hands? called|call them hands)|(clock|it) (have|got) (fingers|a face|hands)
  when: [time]
  say:
    - We call them hands because they point, just as your hand can.
- asked: between|in the middle|halfway|not (pointing )?(right |exactly )?(on|at) (a|the)
  when: [time]
  say:
    - The short hand creeps along as the minutes pass. The hour is the number it has just left.
- asked: (six|6)\b.*\b(thirty|30)|(thirty|30)\b.*\b(six|6|half)|half\b.*\b(thirty|30)|why\b.*\bhalf past
  when: [time]
  say:
    - An hour has sixty minutes. Halfway round the clock, thirty of them have gone.
    - The long hand has gone halfway round, so half of the hour has passed.
- asked: why\b.*\b(quarter|fifteen|15)|quarter\b.*\b(twenty five|25|coin|money)
  when: [time]
  say:
    - A quarter is one of four equal parts. A quarter of an hour is fifteen minutes.
- asked: (why|how come)\b.*\bo'?clock|why\b.*\b(twelve|12|zeros?)|long hand\b.*\b(twelve|12|top|up)
  when: [time]
  say:
    - Each new hour starts with the long hand at the top. No minutes have passed yet.
- asked: fives|(by|in) (five|5)|(why|how come)\b.*\b(means?|says?|is)\b.*\bminutes|little (lines|marks|dots)
  when: [time]
  say:
    - Each little mark is a minute. From each big number to the next is five minutes.
    - The big numbers are for hours. For minutes, count the little marks between them.
- asked: how (many minutes|long)\b.*\b(an|one|a) hour
  when: [time]
  say: [There are sixty minutes in an hour.]
- asked: how many hours\b.*\bday|(morning|day|daytime) or (at )?(night|evening|afternoon)|(night|afternoon) or (the )?(morning|day)|thirteen|a m|p m
  when: [time]
  say:
    - The short hand goes round twice each day. So each time comes once early, and once late.
- asked: second hand|(third|other|thin|red|fast) hand|seconds
  when: [time]
  say:
    - Some clocks have a thin hand that counts seconds. Ours shows just hours and minutes.
- asked: (which|what|this|that) (way|direction)|go backwards?
  when: [time]
  say:
    - The hands go from the top, round to the right. They follow the numbers in order.
- asked: real time|time (it is )?(right )?now|(isn't|not|aren't) (it |they )?(moving|ticking)
  when: [time]
  say:
    - This is a practice clock. It keeps still, so that you can read it.

# Coins.
- asked: (small|smaller|little|littler|tiny|big|bigger)\b.*\b(worth|more|less|dime|nickel)|(dime|nickel)\b.*\b(small|smaller|little|tiny|big|bigger)
  when: [money]
  say:
    - A coin's size does not tell its worth. People agreed what each coin is worth.
- asked: which (one|coin) is (the|a) \w+|tell them apart|which is which|look the same
  when: [money]
  say:
    - The penny is brown, and the dime is smallest. The quarter is biggest, and the nickel is next.
- asked: how (much|many cents) is (a|the|one) (penny|nickel|dime|quarter)|(penny|nickel|dime|quarter) worth
  when: [money]
  say:
    - A penny is one cent, and a nickel is five. A dime is ten, and a quarter is twenty five.
- asked: why\b.*\bcalled a quarter|(cents|quarters)\b.*\b(in|make) a dollar
  when: [money]
  say:
    - A dollar is a hundred cents. Four quarters make a dollar, which gives them their name.
- asked: pounds?|pence|euros?|pesos?|(our|my) (money|coins|country)|american
  when: [money]
  say:
    - These coins are from the United States. Other countries have coins of their own.
- asked: (who|whose)\b.*\b(face|head|man|on (it|the))
  when: [money]
  say:
    - Real American coins show presidents from long ago.
- asked: (get|give)( any| me)? change|pay (more|extra|too much)|(different|other|any) (coins|way)
  when: [coins task]
  say:
    - Pay exactly the price. Any coins that add up to it will do.

# Shapes.
- asked: square\b.*\brectangle|rectangle\b.*\bsquare
  when: [shapes, area, perimeter]
  say:
    - A square is a special rectangle, with all its sides the same length.
    - Look at the lengths of the sides. See whether they are all the same.
- asked: upside down|sideways|turned|tilted|wonky|tipped|on its side|diamond
  when: [shapes]
  say:
    - Turning a shape does not change what it is. Its sides and corners stay the same.
- asked: (colou?r|size|big|small)\b.*\bmatter|still an? \w+ if
  when: [shapes]
  say:
    - Colour and size don't change a shape's name. Its sides and corners are what count.
- asked: circle\b.*\b(sides?|corners?)|(sides?|corners?)\b.*\bcircle
  when: [shapes]
  say:
    - A circle is curved all the way round. It has no straight sides, and no corners.
    - Run your finger round the edge. Feel for straight parts, and for points.
- asked: (sides?|corners?) or (the )?(sides?|corners?)|pointy (bits?|parts?)|(is|are) (a |the )?corners?
  when: [shapes]
  say:
    - A side is a straight edge. A corner is the point where sides meet.
- asked: why\b.*\bcalled an? (triangle|pentagon|hexagon|octagon)
  when: [shapes]
  say:
    - The start of its name is an old word for a number. It counts the corners.

# Fractions.
- asked: quarters?\b.*\bfourths?|fourths?\b.*\bquarters?
  when: [fractions]
  say: [Quarters and fourths are the same thing. They are just different names.]
- asked: (top|bottom)( number| one)?|line in the middle|(two|2) numbers
  when: [fractions]
  say:
    - The bottom number tells how many equal parts make the whole. The top tells how many we have.
- asked: (big|bigger|more)\b.*\b(small|smaller|less|littler)|(small|smaller|less)\b.*\b(big|bigger|more)
  when: [fractions]
  say:
    - Cut the same pizza into more pieces, and each piece gets smaller.
- asked: (same size|equal|even|fair|bigger half|different sizes?)
  when: [fractions]
  say:
    - For a fraction, the parts must all be the same size. That makes it fair.
- asked: (which|what) (pieces?|slices?|parts?|ones?)\b.*\b(tap|colou?r|shade|pick)|next to each other|matter which
  when: [bars task]
  say:
    - Any pieces will do, because they are all the same size. What matters is how many.
- asked: (colou?red|shaded|white|empty|blank) (ones?|parts?|bits?|pieces?)
  when: [fractions]
  say:
    - Count every part for the bottom number. The shaded parts go on top.

# Arrays, area and equal groups.
- asked: (which|what) way\b.*\b(rows?|columns?)|(rows?|columns?)\b.*\b(across|down|sideways|which way)|(rows?|columns?) or (the )?(rows?|columns?)|across or down
  when: [maths]
  say: ["Rows go across, from side to side. Columns go up and down."]
- asked: area\b.*\bperimeter|perimeter\b.*\barea|inside or|(outside|edge|round) or
  when: [area, perimeter]
  say: [Area is the space inside. Perimeter is the distance all the way round the edge.]
- asked: (only|just) (two|2) (numbers|sides)|other sides?|(no|without a) number
  when: [perimeter]
  say: ["In a rectangle, opposite sides are the same length. So you can work out the others."]
- asked: why\b.*\bsquares?
  when: [area]
  say: ["Squares fit together with no gaps. So counting them measures the space inside."]
- asked: why\b.*\b(both|same (answer|number|thing))|(same|just) (as|like) (times|multiply\w*)|(times|multiply\w*) backwards
  when: [division, dividing, missing factor]
  say: ["Dividing undoes multiplying. The same numbers belong together in both."]
- asked: (same|just) (as|like) (add\w*|plus\w*)|can i (just )?(add|plus)
  when: [multiplication, times]
  say: ["Times is a quick way to add the same number again and again."]
- asked: left ?over|remainder|(doesn't|don't|won't) (fit|go|share)
  when: [division, dividing]
  say: ["Share them all out first, and see. Any that cannot be shared fairly are left over."]

# Numbers and signs.
- asked: which \w+ is which|which numbers? (do|should|shall) i|so many numbers
  when: [word problem]
  say: ["Listen to the word just after each number. It tells you what that number counts."]
- asked: crocodile|alligator|mouth|which way\b.*\b(sign|point|face|arrow)|(sign|arrow)\b.*\b(point|face|way)
  when: [comparing]
  say: ["The wide, open end faces the bigger number. The point faces the smaller."]
- asked: equals?( sign)?\b.*\b(first|front|start|middle|wrong (side|place|way))|backwards|(both|two|2) sides
  when: [two sides, missing addend]
  say: ["Equals means both sides are worth the same. It can be read either way round."]
- asked: is (zero|0) (even|odd)
  when: [maths]
  say: ["Zero is even, because nothing is left without a partner.", "Think whether anything is left without a partner."]
- asked: is (zero|0|nothing) (even )?a (real )?number
  when: [maths]
  say: ["Yes. It is the number that tells us there are none."]
- asked: why\b.*\b(a|the) (zero|0)
  when: [tens and ones]
  say: ["It shows that a place is empty. That keeps the other digits in their places."]
- asked: why\b.*\b(teen|oneteen|twoteen|onety|called (eleven|twelve))
  when: [maths]
  say: ["Teen means ten. Eleven and twelve have very old names, which break the pattern.", "Number names are very old, and a few break the pattern."]
- asked: (biggest|highest|last|largest) number (ever|in the world|there is|of all)|numbers (ever )?(stop|end|go on)|infinity
  when: [maths]
  say: ["Numbers never end! However far you count, there is always a next number."]
- asked: (small|smaller|little) (number|one)\b.*\b(big|bigger)|(below|under|less than|past) (zero|0)|minus numbers|negative
  when: [subtraction on two hands, subtraction to count back]
  say: ["There are numbers below zero, and you will meet them later. We won't need them here.", "Here we start with the bigger number, and take the smaller away."]
- asked: (where|which one) (do|should|shall) i (start|begin)|matter (where|which)|(count|counted) (that|this|it) (one )?(already|twice|again)
  when: [counting]
  say: ["You can start anywhere, if you count each thing just once. Going in a line helps."]
- asked: (bigger|big|longer|spread)\b.*\b(more|mean)
  when: [shows rows]
  say: ["Taking up more room does not make it more. Match them up, or count them."]
- asked: (right |exactly )?in the middle|halfway|ends? (in|with) (a )?(five|5)
  when: [rounding]
  say: ["When a number is exactly halfway, we round up. People agreed on that rule."]
- asked: (minus|subtract\w*)\b.*\b(same as|like|mean) take ?away|take ?away\b.*\b(same as|like|mean) (minus|subtract\w*)
  when: [maths]
  say: ["Yes. Minus, subtract and take away all mean the same."]
