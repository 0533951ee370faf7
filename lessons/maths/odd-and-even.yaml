title: Odd and even
subject: maths
grade: 2
standards: [2.OA.3]
needs: adding-within-twenty
picture: sock
intro: Socks come in pairs. Today we will find out which numbers do too.
outro: Even numbers make pairs, and odd numbers have one left over. Try it with your socks!
adapt: true
items:
  - choose: socks, penguins, robots
  - say: When everything has a partner, the number is even. When one is left by itself, the number is odd.
    picture: sock
  - make: odd or even
    example: true
  - make: odd or even
    together: true
  - make: odd or even
    times: 2
  - make: odd or even
    level: 2
    times: 2
  - say: An even number is a double. Twelve is six and six. We land on even numbers when we count in twos.
    write: 12 = 6 + 6
  - make: skip count
    focus: 2
  - make: odd or even
    level: 3
    times: 2
  - ask: Fourteen is even. Which number do we double to make fourteen?
    answer: 7
    hints: Double five is ten. Double six is twelve. Try the next double.
  - make: frog hop
    level: 3
    times: 2
