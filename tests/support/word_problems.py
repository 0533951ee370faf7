"""Invented word problems, by the types of their steps. Each is given with the sums that solve it."""

import re

_PROBLEMS = {
    "join": """
        3+2 | 3 birds sit in the trees. 2 more come. How many are there now?
        28+35 | Priya had 28 shells. She found 35 more on the beach. How many shells does she have now?
        14+9 | There were fourteen people on the bus, and then nine more got on. How many are on the bus now?
        45+20 | Mr. Okafor had $45.00. He earned $20 washing cars. How much money does he have now?
        12+5 | A plant was 12 cm tall. It grew 5 cm. How tall is it now?
        12+3 | Mum has a dozen eggs. The hens give her 3 more. How many eggs has she now?
        4+1 | 4 owls sat in a barn. Another owl flew in. How many owls are there now?
        6+4 | At 3 o'clock Class 2 had 6 balls. Then they got 4 more. How many balls do they have?""",
    "separate": """
        5-2 | Five ducks swim. Two fly off. How many are left?
        12-6 | Jo had 12 grapes and ate 6 of them. How many grapes are left?
        60-25 | Tom had 60p. He spent 25p on a rubber. How much has he got left?
        31-14 | On his 8th birthday, Kofi had 31 balloons. 14 popped. How many balloons does he still have?
        9-4 | Ann has 9 plums and 3 hats. She gives away 4 plums. How many plums does she have left?
        1200-350 | A shop had 1,200 pencils. It sold 350. How many pencils remain?
        20-8 | How many cakes are left if Zed had 20 cakes and sold 8?
        9-1 | 9 frogs sat on a log. One hopped away. How many frogs are left?""",
    "join change": """
        12-7 | Mia had 7 stamps. She got some more. Now she has 12. How many stamps did she get?
        40-26 | There were 26 cars in the car park. Now there are 40. How many cars arrived?""",
    "separate change": """
        15-9 | Leo had 15 sweets. He ate some, and now he has 9. How many did he eat?
        52-30 | A baker had 52 buns. After selling some, she had 30 left. How many buns did she sell?""",
    "join start": """
        13-5 | Sam had some cards. He won 5 more. Now he has 13. How many did he have at first?
        70-24 | Fish were in a pond. 24 more swam in, and now there are 70. How many were there before?""",
    "separate start": """
        13+6 | Nina spent $13 and has $6 left. How much did she have at first?
        8+3 | There are 8 birds left after lunch. 3 flew away. How many were there to start with?""",
    "whole": """
        4+5 | There are 4 red hats and 5 blue hats. How many hats are there?
        2+2 | Ben has 2 cats and 2 dogs. How many pets has he?
        23+61 | Sam has 23 cards. Leo has 61. How many do they have together?
        18+27 | Ava read 18 pages on Monday and 27 pages on Tuesday. How many pages did she read?
        3+4+5+6 | A farm has 3 cows, 4 pigs, 5 goats and 6 hens. How many animals is that?
        5+7 | Tom has 5 pens, Ann has 3 pens and Bob has 7 pens. How many pens do Tom and Bob have?
        12+5 | Sam scored 12 and Ann scored 5. What is the total?""",
    "part": """
        12-5 | There are 12 children. 5 walk to school. How many come by bus?
        30-18 | A class has 30 children, and 18 are girls. How many are boys?
        15-11 | Zara has 11 stickers, and wants 15. How many more does Zara need?
        100-65 | A comic costs 65 cents. Raj pays with a dollar. How much change does he get?
        10-4 | Sam has 10 eggs to find. He finds 4. How many are left to find?
        50-12-20 | A box holds 50 beads. 12 are red, 20 are green and the rest white. How many are white?""",
    "difference": """
        9-4 | Kim has 9 apples. Dev has 4 apples. How many more apples does Kim have than Dev?
        132-118 | Al is 118 cm tall. Bea is 132 cm tall. How much taller is Bea?
        41-17 | There are 17 cats and 41 dogs. How many fewer cats are there than dogs?""",
    "larger": """
        7+3 | Tom is 7. Ann is 3 years older than Tom. How old is Ann?
        4+9 | Jo has 4 fewer shells than Max. Jo has 9 shells. How many does Max have?""",
    "smaller": """
        25-6 | Eve has 25 books. She has 6 more books than Ray. How many books does Ray have?
        16-5 | Lu picked 16 pears. Mo picked 5 fewer. How many did Mo pick?""",
    "product": """
        2x2 | 2 boxes hold 2 eggs each. How many eggs?
        2x5 | 5 apples in each of 2 bags. How many?
        14x23 | A hall has 14 rows with 23 seats in each row. How many seats are there?
        4x30 | Pens cost 30 cents each. How much do 4 pens cost?
        3x6 | Ivy buys 3 packs of 6 yoghurts. How many yoghurts is that?
        2x8 | Bo has 8 cars. Cy has twice as many. How many cars has Cy?
        4x9 | Di has 9 coins. Ed has 4 times as many coins as Di. How many has Ed?
        3x7 | How many days are there in 3 weeks?
        5x4 | How many legs do 5 dogs have?
        3x12 | Gran baked 3 dozen buns. How many buns is that?
        5x3 | Kit runs 3 miles a day. How far does she run in 5 days?
        3x6 | One box holds 6 eggs. How many eggs are in 3 boxes?""",
    "sharing": """
        4/2 | Share 4 cakes between 2. How many each?
        84/7 | 7 pirates share 84 coins equally. How many coins does each pirate get?
        18/2 | Fay has 18 grapes. She eats half of them. How many does she eat?
        21/3 | Gus has 21 cards. That is 3 times as many as Hal. How many has Hal?""",
    "grouping": """
        35/5 | There are 35 children. Each team has 5 children. How many teams are there?
        120/4 | A ticket costs $4. How many tickets can you buy with $120?
        24/6 | 24 eggs are put in boxes of 6. How many boxes are filled?""",
    "dropped": "14/4=3 | Each kite needs 4 sticks. Jo has 14 sticks. How many kites can she make?",
    "rounded up": "22/5=5 | 22 children go on a trip. Each car holds 5 children. How many cars are needed?",
    "wanted": "17/5=2 | 5 friends share 17 sweets equally. How many sweets are left over?",
    "separate, join": """
        (30-12)+7 | A bus had 30 people on it. 12 got off and 7 more got on. How many are on the bus now?
        (8-3)+3 | Pat had 8 pens. She lost 3 and then found 3 more. How many pens does she have now?""",
    "whole, separate": """
        (14+9)-6 | Uma has 14 red beads and 9 blue beads. She loses 6 beads. How many beads are left?""",
    "larger, whole": """
        (6+4)+6 | Tia has 6 dolls. Liz has 4 more dolls than Tia. How many dolls have they in all?""",
    "product, whole": "(3x5)+5 | Jay has 5 toys. Kay has 3 times as many. How many do they have together?",
    "product, separate": """
        (4x6)-5 | Ola has 4 bags with 6 nuts in each. She eats 5 nuts. How many nuts are left?""",
    "product, part": "20-(3x4) | Vic has $20. He buys 3 books at $4 each. How much money is left?",
    "whole, product": """
        (3+5)x4 | There are 3 red cars and 5 blue cars. Each car has 4 wheels. How many wheels?""",
    "whole, sharing": """
        (17+13)/5 | Wes has 17 plums and 13 pears. He shares them among 5 boys. How many does each get?""",
    "whole, grouping": """
        (18+6)/4 | Ty has 18 red jars and 6 blue jars. He puts four on each shelf. How many shelves?""",
    "part, grouping": """
        (40-4)/6 | Of 40 eggs, 4 are bad. The rest go in boxes of 6. How many boxes are there?""",
    "product, sharing": """
        (3x8)/4 | Xi has 3 packs of 8 cards. She shares them among 4 friends. How many does each get?""",
    "product, product, whole": """
        (2x10)+(3x5) | Yan has 2 dimes and 3 nickels. How many cents is that?
        (2x7)+(4x3) | Zoe buys 2 hats at $7 each and 4 socks at $3 each. How much does she spend?""",
}


def _problems():
    for kinds, lines in _PROBLEMS.items():
        for line in lines.strip().splitlines():
            formula, text = line.strip().split(" | ")
            formula, _, answer = formula.partition("=")
            yield (
                text,
                int(answer or eval(formula.replace("x", "*"))),
                kinds.split(", "),
                re.sub("[()]", "", formula),
            )


PROBLEMS = list(_problems())
