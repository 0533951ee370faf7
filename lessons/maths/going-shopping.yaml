title: Going shopping
subject: maths
grade: 2
standards: [2.MD.8]
needs: counting-coins
picture: cart
intro: Grab your coins. We are going shopping!
outro: You paid the right price, and checked your change. Come again soon!
adapt: true
items:
  - choose: dragons, kittens, rockets
  - say: Before we shop, let's count our money. Start with the coins that are worth most.
    picture: coin
  - make: count coins
    level: 3
    times: 2
  - say: If you pay more than the price, you get the extra back. That is called your change.
    picture: cart
  - make: give change
    example: true
  - make: give change
    together: true
  - make: give change
    level: 2
    times: 2
  - say: A dollar is one hundred cents. That is ten dimes, so we can count up to it in tens.
    write: 1 dollar = 100 cents
  - make: give change
    level: 3
    together: true
  - make: give change
    level: 3
  - make: shop
    level: 3
    example: true
  - make: shop
    level: 3
    together: true
  - make: shop
    level: 3
    times: 3
