"""The pictures that a lesson can name. The screen draws each from OpenMoji."""

from edge_tutor.english.numbers import numbers_among
from edge_tutor.english.text import plural, words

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

PICTURES = {name: f"{ord(symbol):04X}" for symbol, name in zip(_TABLE[::2], _TABLE[1::2], strict=True)}
THINGS_TO_COUNT = ("apple", "star", "duck", "balloon", "fish", "strawberry", "car", "flower")
_NOT_TO_COUNT = frozenset(
    words(
        "baby boy bread corn fire girl grandma grandpa ham honey juice man milk popcorn rain soap woman yarn"
    )
)
_BY_ANY_FORM = {form: name for name in PICTURES for form in (name, plural(name))}


def picture_name(noun: str) -> str | None:
    """The picture for a noun, singular or plural."""
    return _BY_ANY_FORM.get(noun.strip().lower())


def thing_to_count(noun: str) -> str | None:
    """Nobody counts milk, or crosses out babies."""
    return None if (name := picture_name(noun)) in _NOT_TO_COUNT else name


def counted_in(text: str) -> dict[int, str]:
    """The picture of what each number in a text counts, as in "3 birds" and "2 red hats"."""
    said, found = words(text), {}
    for number in numbers_among(said):
        if names := list(filter(None, map(picture_name, said[number.end : number.end + 2]))):
            found[number.value] = names[0]
    return found
