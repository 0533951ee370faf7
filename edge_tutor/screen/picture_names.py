"""What each picture is called. The screen draws them from OpenMoji, which names its files by code point."""

_TABLE = """
🐜 ant  🍎 apple  🪓 axe  👶 baby  👜 bag  ⚽ ball  🎈 balloon  🍌 banana  🦇 bat  🛁 bath  🐻 bear  🛏 bed
🐝 bee  🔔 bell  🚲 bike  🐦 bird  🧱 block  ⛵ boat  🦴 bone  📕 book  📦 box  🐛 bug  🚌 bus  🦋 butterfly
🍰 cake  🥫 can  🕯 candle  🧢 cap  🚗 car  🥕 carrot  🐈 cat  🪑 chair  🧀 cheese  🍒 cherry  🐤 chick
🕒 clock  🪙 coin  🍪 cookie  🐄 cow  🦀 crab  🖍 crayon  🥤 cup  🧁 cupcake  🦕 dinosaur  🐕 dog  🚪 door
🥁 drum  🦆 duck  🥚 egg  🐘 elephant  🐟 fish  🚩 flag  🌼 flower  🦶 foot  🦊 fox  🐸 frog  🎁 gift
🐐 goat  🎸 guitar  ✋ hand  🎩 hat  ❤ heart  🐔 hen  🐎 horse  🏠 house  🛖 hut  🦗 insect  🦎 iguana
🧥 jacket  ✈ jet  🧃 juice  🔑 key  🪁 kite  🐞 ladybird  🍃 leaf  🦵 leg  🍋 lemon  🦁 lion  🔒 lock
🪵 log  👨 man  🗺 map  🥛 milk  🐒 monkey  🌙 moon  🐁 mouse  🪺 nest  🥅 net  👃 nose  🥜 nut  🐙 octopus
🍊 orange  🦦 otter  🦉 owl  🐂 ox  🍳 pan  🍐 pear  🖊 pen  ✏ pencil  🐧 penguin  🐖 pig  📌 pin  🍕 pizza
🍲 pot  👸 queen  🐇 rabbit  🌈 rainbow  🐀 rat  💍 ring  🤖 robot  🚀 rocket  🦈 shark  🐑 sheep  🐚 shell
🚢 ship  👟 shoe  🐌 snail  🐍 snake  🧦 sock  ⭐ star  🍓 strawberry  ☀ sun  🧸 teddy  ⛺ tent  👍 thumb
🐅 tiger  🚂 train  🌳 tree  🚚 truck  🐢 turtle  ☂ umbrella  🚐 van  🎻 violin  🕸 web  🐋 whale  🪱 worm
🧶 yarn  🦓 zebra  🔵 counter  🪽 wing  🧅 onion  🪀 yoyo  🧵 thread  🦄 unicorn  👂 ear  🥄 spoon  🪚 saw
🪶 feather  🥧 pie  🪰 fly  👦 boy  👧 girl  👩 woman  👵 grandma  👴 grandpa  🤴 king  🐉 dragon  🏰 castle
👑 crown  ☁ cloud  🌧 rain  ⛄ snowman  🔥 fire  🌹 rose  🌱 plant  🌽 corn  🍇 grape  🍑 peach  🍅 tomato
🥔 potato  🍞 bread  🍯 honey  🍉 watermelon  🍍 pineapple  🥪 sandwich  🍩 donut  🍿 popcorn  🍄 mushroom
🌵 cactus  🐪 camel  🦒 giraffe  🦘 kangaroo  🐨 koala  🐼 panda  🦜 parrot  🦢 swan  🦭 seal  🐬 dolphin
🦌 deer  🐺 wolf  🦨 skunk  🕷 spider  🦔 hedgehog  🐿 squirrel  🦛 hippo  🐊 crocodile  🐶 puppy
🐱 kitten  🐏 ram  🚜 tractor  🚁 helicopter  🛷 sled  🛹 skateboard  🛴 scooter  🛝 slide  🛞 wheel  ⛸ skate
🥾 boot  👗 dress  👕 shirt  🧣 scarf  🧤 glove  👔 tie  ⌚ watch  📱 phone  📷 camera  🔨 hammer  🪜 ladder
🧲 magnet  🧺 basket  🪣 bucket  🧹 broom  🧼 soap  🖌 brush  🗑 bin  🫙 jar  ☕ mug  🥣 bowl  🪟 window
💡 light  ✉ letter  🎺 trumpet  🎹 piano  🪨 rock  ⛰ hill  🌉 bridge  🦷 tooth  👁 eye  👄 lip  🐾 paw  🍖 ham
🎲 dice  🧩 puzzle  💎 gem  🪐 planet  🌊 wave  ⛓ chain  🪝 hook  🛒 cart  🚕 cab  🫘 bean  🫖 teapot
🕳 hole  🥞 pancake  💧 drop  🎵 note  🐓 rooster  🦡 badger  🖼 photo  👽 alien  💤 snore
""".split()  # noqa: SIM905  (a table reads better than 500 quoted strings)

NAME_BY_PICTURE = {f"{ord(symbol):04X}": name for symbol, name in zip(_TABLE[::2], _TABLE[1::2], strict=True)}
