# "Is it plus or minus?", for a question that has no `relation` of its own. The first answer that fits is given.

- when: [word problem]
  say:
    - Picture the story. Are you finding the whole amount, or just a part? Join parts for a whole, or take away for a part.
- when: [area]
  say:
    - Area is rows of equal size. You can add up the rows, or use times.
- when: [perimeter]
  say:
    - All the sides added together make the perimeter.
- when: [missing addend]
  say:
    - This is adding with a part missing. Count up to the whole, or take the part you know away from it.
- when: [missing part taken]
  say:
    - It is a take away, and we don't know how many went. Find the gap between the numbers.
- when: [missing start]
  say:
    - It is a take away, but the start is missing. Add back what went, to find it.
- when: [missing factor]
  say:
    - It is times, with a number missing. You can skip count up to the total, or divide.
- when: [two sides]
  say:
    - Look at the sign on each side. A little cross means add, and a little line means take away.
- when: [addition, several addends]
  say:
    - It is plus. Plus means we put the groups together.
    - We add this time. Find how many there are in all.
- when: [subtraction]
  say:
    - It is minus, which means take away. Some go, and we find how many are left.
    - We take away this time. Start with the first number.
- when: [multiplication]
  say:
    - It is times, which means equal groups. Think of {first} groups of {second}.
    - It is times, which means equal groups. You can add the same number again and again.
- when: [division, dividing]
  say:
    - It is dividing. That means sharing into equal groups.
- when: [number machine]
  say:
    - That is the puzzle! See if the numbers come out bigger or smaller.
- when: [next number]
  say:
    - See if the numbers are going up or down. Up means adding, and down means taking away.
- when: [rounding]
  say:
    - You don't need to add or take away. Just find which easy number is closest.
- when: [shows coins]
  say:
    - With coins, we add up what they are worth.
- when: [shows grid]
  say:
    - The rows are equal. You can add up the rows, or use times.
- when: [comparing fractions, odd or even, shapes, time, patterns]
  say:
    - You don't need a sum for this. Look carefully, and think about what it asks.
- when: [counting]
  say:
    - You don't need a sum for this. Counting will do it.
