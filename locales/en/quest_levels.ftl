## The quest's chapters, which players know as worlds, with the title and the tip of each level.
## A tip gives the level's idea in one line, before it starts.

## The Orchard

quest_chapter_name-orchard = The Orchard

quest_level_title-first-bite = First Bite
quest_level_tip-first-bite = Follow the apples. Here a wall only makes you wait.

quest_level_title-garden-paths = Garden Paths
quest_level_tip-garden-paths = From now on, a crash ends the level. Go round, and end in the middle.

quest_level_title-over-the-edge = Over the Edge
quest_level_tip-over-the-edge = Go off one edge to reach the next field.

quest_level_title-prize-pumpkin = Prize Pumpkin
quest_level_tip-prize-pumpkin = Points win the stars here. Big apples give five.

quest_level_title-butterflies = Butterflies
quest_level_tip-butterflies = Go where an apple will be, not where it is.

quest_level_title-windfall = Windfall
quest_level_tip-windfall = You will grow fast, so leave yourself room to turn.

quest_level_title-join-the-dots = Join the Dots
quest_level_tip-join-the-dots = Look for the next number before you reach this one.

quest_level_title-the-grass-snake = The Grass Snake
quest_level_tip-the-grass-snake = Live longer than it. Or grow bigger, and bump heads.

## The Castle

quest_chapter_name-castle = The Castle

quest_level_title-lock-and-key = Lock and Key
quest_level_tip-lock-and-key = Get the key first. A lock is like a wall.

quest_level_title-shield-wall = Shield Wall
quest_level_tip-shield-wall = Each apple has one open side.

quest_level_title-secret-passages = Secret Passages
quest_level_tip-secret-passages = Before you go in, look at where you will come out.

quest_level_title-falling-masonry = Falling Masonry
quest_level_tip-falling-masonry = Be quick! The roof is falling down.

quest_level_title-a-mouse-in-the-pantry = A Mouse in the Pantry
quest_level_tip-a-mouse-in-the-pantry = After every five apples, a mouse comes. Catch it!

quest_level_title-the-dungeon = The Dungeon
quest_level_tip-the-dungeon = Apples glow. Remember the doors between them.

quest_level_title-siege = Siege
quest_level_tip-siege = Only fire can break this wall. Eat the chilli near it.

quest_level_title-two-knights = Two Knights
quest_level_tip-two-knights = Let them fight each other, and eat while they do.

## The Temple

quest_chapter_name-temple = The Temple

quest_level_title-heads-and-tails = Heads and Tails
quest_level_tip-heads-and-tails = Each apple swaps your head and tail. That gets you out of a dead end.

quest_level_title-offerings = Offerings
quest_level_tip-offerings = Get behind each crate, and push it onto a mark.

quest_level_title-one-way-streets = One-Way Streets
quest_level_tip-one-way-streets = Look where the arrows go before you step on them.

quest_level_title-sluices = Sluices
quest_level_tip-sluices = A gate moves you one step sideways.

quest_level_title-small-loops-first = Small Loops First
quest_level_tip-small-loops-first = Do the small loops first, while you are short.

quest_level_title-one-stroke = One Stroke
quest_level_tip-one-stroke = Your tail moves only while you cross a bridge.

quest_level_title-the-stone-garden = The Stone Garden
quest_level_tip-the-stone-garden = Each apple leaves stone where your body was.

quest_level_title-the-guardian = The Guardian
quest_level_tip-the-guardian = It moves only when you do. Grow bigger, then trap it.

## The Marsh

quest_chapter_name-marsh = The Marsh

quest_level_title-lodestone = Lodestone
quest_level_tip-lodestone = Apples come to you, but not through blocks.

quest_level_title-toadstools = Toadstools
quest_level_tip-toadstools = Eat the red ones. Keep away from the others.

quest_level_title-loose-weave = Loose Weave
quest_level_tip-loose-weave = When there is no room, go through a gap in your body.

quest_level_title-minefield = Minefield
quest_level_tip-minefield = Go straight past a mine. Never turn back beside it.

quest_level_title-brambles = Brambles
quest_level_tip-brambles = You have spikes! Do not run right beside yourself.

quest_level_title-will-o-the-wisp = Will-o'-the-Wisp
quest_level_tip-will-o-the-wisp = Pass through pale walls. Each apple swaps which walls are pale.

quest_level_title-still-water = Still Water
quest_level_tip-still-water = Watch just one snake, until the two come close.

quest_level_title-the-marsh-viper = The Marsh Viper
quest_level_tip-the-marsh-viper = After every five apples, you both get faster.

## The Sky

quest_chapter_name-sky = The Sky

quest_level_title-above-the-clouds = Above the Clouds
quest_level_tip-above-the-clouds = Nothing can hurt you. Take the straight way.

quest_level_title-swallows = Swallows
quest_level_tip-swallows = The birds never cross an edge, but you can.

quest_level_title-star-keys = Star Keys
quest_level_tip-star-keys = The key shines in the dark. Do not hit the moon.

quest_level_title-island-hopping = Island Hopping
quest_level_tip-island-hopping = Each number is a pair of portals. Take the nearer end.

quest_level_title-trade-winds = Trade Winds
quest_level_tip-trade-winds = Each turn leaves an arrow. An arrow turns you once.

quest_level_title-hailstorm = Hailstorm
quest_level_tip-hailstorm = Apples come from all sides. Leave yourself room.

quest_level_title-dragons-breath = Dragon's Breath
quest_level_tip-dragons-breath = You leave stone behind. Eat a chilli to burn through it.

quest_level_title-the-elder-dragon = The Elder Dragon
quest_level_tip-the-elder-dragon = You start bigger. Attack before it grows!
