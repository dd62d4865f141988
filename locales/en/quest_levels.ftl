## The quest's chapters, which players know as worlds, with the title and the tip of each level.
## A tip gives the level's idea in one line, before it starts.

## The Orchard

quest_chapter_name-orchard = The Orchard

quest_level_title-first-bite = First Bite
quest_level_tip-first-bite = Follow the apples. Here a wall only makes you wait.

quest_level_title-garden-paths = Garden Paths
quest_level_tip-garden-paths = From now on a crash ends the level. Plan a way round that ends in the middle.

quest_level_title-over-the-edge = Over the Edge
quest_level_tip-over-the-edge = The only way to the next field is off the board.

quest_level_title-prize-pumpkin = Prize Pumpkin
quest_level_tip-prize-pumpkin = Only the score earns stars, and big apples are worth five.

quest_level_title-butterflies = Butterflies
quest_level_tip-butterflies = Go where an apple will be, not where it is.

quest_level_title-windfall = Windfall
quest_level_tip-windfall = You will grow fast, so leave yourself room to turn.

quest_level_title-join-the-dots = Join the Dots
quest_level_tip-join-the-dots = Look for the next number before you reach this one.

quest_level_title-the-grass-snake = The Grass Snake
quest_level_tip-the-grass-snake = Outlive it, or grow longer and meet it head-on.

## The Castle

quest_chapter_name-castle = The Castle

quest_level_title-lock-and-key = Lock and Key
quest_level_tip-lock-and-key = A lock is as solid as a wall until you have fetched its key.

quest_level_title-shield-wall = Shield Wall
quest_level_tip-shield-wall = Each apple has one open side.

quest_level_title-secret-passages = Secret Passages
quest_level_tip-secret-passages = Before you go in, see what lies beyond the other end.

quest_level_title-falling-masonry = Falling Masonry
quest_level_tip-falling-masonry = The longer you take, the more of the roof comes down.

quest_level_title-a-mouse-in-the-pantry = A Mouse in the Pantry
quest_level_tip-a-mouse-in-the-pantry = Every fifth apple brings out a mouse. Drop everything and run.

quest_level_title-the-dungeon = The Dungeon
quest_level_tip-the-dungeon = Apples glow. Remember the doors between them.

quest_level_title-siege = Siege
quest_level_tip-siege = Only fire gets into the keep. Time your chilli.

quest_level_title-two-knights = Two Knights
quest_level_tip-two-knights = Let them fight each other, and eat while they do.

## The Temple

quest_chapter_name-temple = The Temple

quest_level_title-heads-and-tails = Heads and Tails
quest_level_tip-heads-and-tails = A dead end is safe when you can leave it tail first.

quest_level_title-offerings = Offerings
quest_level_tip-offerings = Get behind each crate, and push it onto a mark.

quest_level_title-one-way-streets = One-Way Streets
quest_level_tip-one-way-streets = Follow the arrows with your eye before you follow them with your head.

quest_level_title-sluices = Sluices
quest_level_tip-sluices = A gate lets you out by its other lane.

quest_level_title-small-loops-first = Small Loops First
quest_level_tip-small-loops-first = A snake can only turn round in a loop that it fits.

quest_level_title-one-stroke = One Stroke
quest_level_tip-one-stroke = Your tail moves only while you cross a bridge.

quest_level_title-the-stone-garden = The Stone Garden
quest_level_tip-the-stone-garden = Each apple turns the way you came to stone.

quest_level_title-the-guardian = The Guardian
quest_level_tip-the-guardian = It moves only when you do. Outgrow it, then corner it.

## The Marsh

quest_chapter_name-marsh = The Marsh

quest_level_title-lodestone = Lodestone
quest_level_tip-lodestone = Apples come to you, but not through the iron.

quest_level_title-toadstools = Toadstools
quest_level_tip-toadstools = Eat the red ones, and give the others a wide berth.

quest_level_title-loose-weave = Loose Weave
quest_level_tip-loose-weave = When the ball fills up, cross yourself at a gap.

quest_level_title-minefield = Minefield
quest_level_tip-minefield = Pass a mine at speed, and never turn back beside it.

quest_level_title-brambles = Brambles
quest_level_tip-brambles = Keep a lane of floor between you and yourself.

quest_level_title-will-o-the-wisp = Will-o'-the-Wisp
quest_level_tip-will-o-the-wisp = Each apple makes the faint walls solid, and the solid ones faint.

quest_level_title-still-water = Still Water
quest_level_tip-still-water = Watch one snake and trust the other, until they near each other.

quest_level_title-the-marsh-viper = The Marsh Viper
quest_level_tip-the-marsh-viper = Every five apples, whoever eats them, speed you both up.

## The Sky

quest_chapter_name-sky = The Sky

quest_level_title-above-the-clouds = Above the Clouds
quest_level_tip-above-the-clouds = Nothing can hurt you. Take the straight way.

quest_level_title-swallows = Swallows
quest_level_tip-swallows = The birds never cross an edge, but you can.

quest_level_title-star-keys = Star Keys
quest_level_tip-star-keys = Find the key by its glint, and mind the moon.

quest_level_title-island-hopping = Island Hopping
quest_level_tip-island-hopping = Each number is a pair of portals. Take the nearer end.

quest_level_title-trade-winds = Trade Winds
quest_level_tip-trade-winds = An arrow blows you its way once, and every turn leaves another.

quest_level_title-hailstorm = Hailstorm
quest_level_tip-hailstorm = The apples rain in on you. Spend the room wisely.

quest_level_title-dragons-breath = Dragon's Breath
quest_level_tip-dragons-breath = Stone piles up behind you until a chilli clears the way.

quest_level_title-the-elder-dragon = The Elder Dragon
quest_level_tip-the-elder-dragon = You start the longer. Strike before it outgrows you.
