# What the tutor has just asked when a checking sentence is said. No head is trained on these.
sums:
  eight_plus_five: What is 8 plus 5?
  fourteen_less_nine: What is fourteen take away nine?
  four_sevens: What is 4 times 7?
problems:
  bus: 15 children are on a bus. 6 get off at the library. How many are still on the bus?
  marbles: Priya has 9 marbles. That is 3 fewer than Jack has. How many does Jack have?
reading:
  chest: "Read this: chest"
  fox: "Read this: The fox hid in a big box."
story:
  goat: Why did the smallest goat cross the bridge first?
  boots: What did Nina lose at the farm?
how:
  find_out: Yes! How did you find that out?
  sure: What did you do to get your answer?
open:
  ending: How would you end the story?
