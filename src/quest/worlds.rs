//! The quest's contents. A level's number is its place here, so none is ever moved or taken out.

use super::{QuestLevel, QuestWorld};

/// A level from its id, which is its file in `levels/`, its targets for stars and its tip.
macro_rules! level {
    ($id:literal, $targets:expr, $tip:literal $(,)?) => {
        QuestLevel {
            id: $id,
            tip: $tip,
            targets: $targets,
            text: include_str!(concat!("../../levels/", $id, ".txt")),
        }
    };
}

pub(crate) static WORLDS: [QuestWorld; 5] = [
    QuestWorld {
        name: "The Orchard",
        ground: "meadow",
        levels: [
            level!(
                "orchard/first-bite",
                [230, 170],
                "Follow the apples. Here a wall only makes you wait."
            ),
            level!(
                "orchard/garden-paths",
                [220, 160],
                "From now on a crash ends the level. Plan a way round that ends in the middle."
            ),
            level!(
                "orchard/over-the-edge",
                [340, 250],
                "The only way to the next field is off the board."
            ),
            level!(
                "orchard/prize-pumpkin",
                [19, 29],
                "Only the score earns stars, and big apples are worth five."
            ),
            level!(
                "orchard/butterflies",
                [280, 210],
                "Go where an apple will be, not where it is."
            ),
            level!(
                "orchard/windfall",
                [350, 250],
                "You will grow fast, so leave yourself room to turn."
            ),
            level!(
                "orchard/join-the-dots",
                [420, 300],
                "Look for the next number before you reach this one."
            ),
            level!(
                "orchard/the-grass-snake",
                [340, 220],
                "Outlive it, or grow longer and meet it head-on."
            ),
        ],
    },
    QuestWorld {
        name: "The Castle",
        ground: "castle",
        levels: [
            level!(
                "castle/lock-and-key",
                [270, 200],
                "A lock is as solid as a wall until you have fetched its key."
            ),
            level!("castle/shield-wall", [310, 230], "Each apple has one open side."),
            level!(
                "castle/secret-passages",
                [440, 320],
                "Before you go in, see what lies beyond the other end."
            ),
            level!(
                "castle/falling-masonry",
                [450, 320],
                "The longer you take, the more of the roof comes down."
            ),
            level!(
                "castle/a-mouse-in-the-pantry",
                [29, 45],
                "Every fifth apple brings out a mouse. Drop everything and run."
            ),
            level!(
                "castle/the-dungeon",
                [230, 190],
                "Apples glow. Remember the doors between them."
            ),
            level!("castle/siege", [440, 320], "Only fire gets into the keep. Time your chilli."),
            level!(
                "castle/two-knights",
                [420, 300],
                "Let them fight each other, and eat while they do."
            ),
        ],
    },
    QuestWorld {
        name: "The Temple",
        ground: "dunes",
        levels: [
            level!(
                "temple/heads-and-tails",
                [80, 55],
                "A dead end is safe when you can leave it tail first."
            ),
            level!(
                "temple/offerings",
                [120, 70],
                "Get behind each crate, and push it onto a mark."
            ),
            level!(
                "temple/one-way-streets",
                [135, 95],
                "Follow the arrows with your eye before you follow them with your head."
            ),
            level!("temple/sluices", [95, 65], "A gate lets you out by its other lane."),
            level!(
                "temple/small-loops-first",
                [160, 110],
                "A snake can only turn round in a loop that it fits."
            ),
            level!(
                "temple/one-stroke",
                [100, 55],
                "Your tail moves only while you cross a bridge."
            ),
            level!(
                "temple/the-stone-garden",
                [75, 50],
                "Each apple turns the way you came to stone."
            ),
            level!(
                "temple/the-guardian",
                [150, 60],
                "It moves only when you do. Outgrow it, then corner it."
            ),
        ],
    },
    QuestWorld {
        name: "The Marsh",
        ground: "marsh",
        levels: [
            level!("marsh/lodestone", [440, 320], "Apples come to you, but not through the iron."),
            level!(
                "marsh/toadstools",
                [420, 300],
                "Eat the red ones, and give the others a wide berth."
            ),
            level!(
                "marsh/loose-weave",
                [330, 240],
                "When the ball fills up, cross yourself at a gap."
            ),
            level!(
                "marsh/minefield",
                [430, 310],
                "Pass a mine at speed, and never turn back beside it."
            ),
            level!("marsh/brambles", [330, 240], "Keep a lane of floor between you and yourself."),
            level!(
                "marsh/will-o-the-wisp",
                [490, 350],
                "Each apple makes the faint walls solid, and the solid ones faint."
            ),
            level!(
                "marsh/still-water",
                [340, 280],
                "Watch one snake and trust the other, until they near each other."
            ),
            level!(
                "marsh/the-marsh-viper",
                [520, 380],
                "Every five apples, whoever eats them, speed you both up."
            ),
        ],
    },
    QuestWorld {
        name: "The Sky",
        ground: "clouds",
        levels: [
            level!(
                "sky/above-the-clouds",
                [350, 250],
                "Nothing can hurt you. Take the straight way."
            ),
            level!("sky/swallows", [450, 320], "The birds never cross an edge, but you can."),
            level!("sky/star-keys", [550, 450], "Find the key by its glint, and mind the moon."),
            level!(
                "sky/island-hopping",
                [350, 260],
                "Each number is a pair of portals. Take the nearer end."
            ),
            level!(
                "sky/trade-winds",
                [400, 290],
                "An arrow blows you its way once, and every turn leaves another."
            ),
            level!(
                "sky/hailstorm",
                [320, 230],
                "The apples rain in on you. Spend the room wisely."
            ),
            level!(
                "sky/dragons-breath",
                [380, 270],
                "Stone piles up behind you until a chilli clears the way."
            ),
            level!(
                "sky/the-elder-dragon",
                [600, 470],
                "You start the longer. Strike before it outgrows you."
            ),
        ],
    },
];
