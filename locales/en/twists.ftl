### A twist's messages are grouped under its name in links.
###
### twist_in_sentence  is its name after other words, as in "needs the keys twist" or "Fast · keys".
### twist_summary      says what the twist does, in one line.
### twist_conflict     says why it cannot be played with another twist, a maze or a match. It ends a
###                    sentence, such as that of error_rules_twists.
### gauge_label        stands beside a number, next to the score.
###
### pieces.ftl describes the other families.

## wrap

twist_name-wrap = Wrap
twist_in_sentence-wrap = wrap
twist_summary-wrap = Edges lead to the opposite side.
twist_conflict-wrap_box = wrap needs an open edge, and the box maze has none.

## big

twist_name-big = Big
twist_in_sentence-big = big
twist_summary-big = After five small apples comes a big one, worth five points.
twist_conflict-big_versus = a big apple is worth more points, and a match has none.
gauge_label-big = Big apple in

## flying

twist_name-flying = Flying
twist_in_sentence-flying = flying
twist_summary-flying = Apples fly diagonally and bounce off all that they meet.
piece_name-wings = flying

## levels

twist_name-levels = Levels
twist_in_sentence-levels = levels
twist_summary-levels = Every five apples is a level, and each level is faster.
gauge_label-levels = Level
event_message-sped_up = Level up!

## bonus

twist_name-bonus = Bonus
twist_in_sentence-bonus = bonus
twist_summary-bonus = Every fifth apple brings a creature. The sooner you catch it, the more it scores.
twist_conflict-bonus_versus = the creature is worth only points, and a match has none.
gauge_label-bonus = Bonus
piece_name-bonus_creature = bonus
piece_title-bonus_creature = Bonus
event_message-bonus_caught = Bonus!

## blocks

twist_name-blocks = Blocks
twist_in_sentence-blocks = blocks
twist_summary-blocks = Every second apple adds a block.

## portal

twist_name-portal = Portal
twist_in_sentence-portal = portal
twist_summary-portal = Apples come in pairs. Eat one and come out at the other.
piece_name-portal = portal
event_message-portal_crossed = Through the portal.

## twin

twist_name-twin = Twin
twist_in_sentence-twin = twin
twist_summary-twin = Each apple swaps head and tail.
event_message-ends_swapped = Head and tail swapped.

## gentle

twist_name-gentle = Gentle
twist_in_sentence-gentle = gentle
twist_summary-gentle = The snake waits instead of crashing, until no move is left.
twist_conflict-gentle_versus = in a match, no snake can wait for the others.

## statue

twist_name-statue = Statue
twist_in_sentence-statue = statue
twist_summary-statue = Each apple leaves a stone copy of your body, which later crumbles.
piece_name-stone = stone
piece_crash-stone = You hit a stone.
piece_name-cracked_stone = cracked stone
piece_crash-cracked_stone = You hit a stone.

## mines

twist_name-mines = Mines
twist_in_sentence-mines = mines
twist_summary-mines = Each apple lays a mine. Come near, and you have three steps to get clear.
piece_name-mine = mine
piece_title-mine = Mine
piece_crash-mine = You hit a mine.
piece_name-lit_mine = lit mine
piece_title-lit_mine = Lit mine
piece_crash-lit_mine = You hit a mine.
piece_name-exploding_mine = lit mine
piece_title-exploding_mine = Lit mine
piece_crash-exploding_mine = A mine blew up beside you.
event_message-mine_lit = A fuse is lit.
event_message-mine_exploded = A mine went off.

## mirror

twist_name-mirror = Mirror
twist_in_sentence-mirror = mirror
twist_summary-mirror = A second snake mirrors yours. Both eat, and neither may crash.
twist_conflict-mirror_portal = a portal would take one snake out of the mirror.
twist_conflict-mirror_versus = in a match, each seat steers one snake.
piece_name-pivot = pivot
piece_crash-pivot = You hit the pivot of the mirror.

## harvest

twist_name-harvest = Harvest
twist_in_sentence-harvest = harvest
twist_summary-harvest = The first apple bursts into 24, which never run out.
event_message-harvest_started = Harvest!

## dice

twist_name-dice = Dice
twist_in_sentence-dice = dice
twist_summary-dice = Eat the last apple, and a throw brings one to six more.
twist_conflict-dice_harvest = dice and harvest each decide how many apples are out.
gauge_label-dice = Apples left
event_message-dice_thrown = A new throw.

## shields

twist_name-shields = Shields
twist_in_sentence-shields = shields
twist_summary-shields = Apples wear armour on up to three sides. Find the way in.
twist_conflict-shields_flying = shields would fly into the snake with no warning.
piece_name-shield = shield
piece_crash-shield = You hit an apple's shield.

## gaps

twist_name-gaps = Gaps
twist_in_sentence-gaps = gaps
twist_summary-gaps = Every other cell of your body can be crossed. You grow twice as fast.

## fire

twist_name-fire = Fire
twist_in_sentence-fire = fire
twist_summary-fire = Every fourth apple is a chilli. Burn through blocks, and through yourself.
gauge_label-fire = Fire
piece_name-chilli = chilli
piece_title-chilli = Chilli
ornament_status-flame = Breathing fire.
ornament_status-embers = Fire going out.
event_message-fire_started = Fire!
event_message-fire_burnt_through = Burnt through.
event_message-fire_cut_tail = Your tail is burnt off.

## crates

twist_name-crates = Crates
twist_in_sentence-crates = crates
twist_summary-crates = Each apple comes in a crate. Push it onto a mark to open it.
twist_conflict-crates_big = a big apple fits in no crate.
twist_conflict-crates_shields = shields would stop a crate from being pushed.
piece_name-crate = crate
piece_title-crate = Crate
piece_crash-crate = You hit a crate that could not move.
piece_name-crate_target = mark
piece_title-crate_target = Mark
event_message-crate_opened = The crate is open.
event_message-crate_target_moved = The mark has moved.

## phase

twist_name-phase = Phase
twist_in_sentence-phase = phase
twist_summary-phase = Each apple swaps two worlds. What is faint is in the other, and can be crossed.
event_message-dimensions_swapped = The worlds swapped.

## arrows

twist_name-arrows = Arrows
twist_in_sentence-arrows = arrows
twist_summary-arrows = Each turn leaves an arrow, which steers you when you come back to it.
piece_name-arrow = arrow

## bridges

twist_name-bridges = Bridges
twist_in_sentence-bridges = bridges
twist_summary-bridges = Every second apple adds a bridge, where you can cross your own body.
piece_name-bridge = bridge
piece_title-bridge = Bridge

## gates

twist_name-gates = Gates
twist_in_sentence-gates = gates
twist_summary-gates = Every second apple adds a gate, which moves you into its other lane.
twist_conflict-gates_mirror = a gate would take one snake out of the mirror.
piece_name-gate = gate
piece_crash-gate = You hit the post of a gate.

## spikes

twist_name-spikes = Spikes
twist_in_sentence-spikes = spikes
twist_summary-spikes = Your body has spikes, so you cannot run right beside it.
piece_name-spike = spikes
piece_crash-spike = You ran into your own spikes.

## poison

twist_name-poison = Poison
twist_in_sentence-poison = poison
twist_summary-poison = Each apple has a bad twin. Eat that, and you stagger out of control.
twist_conflict-poison_versus = a match is to be won by steering, which poison takes away.
piece_name-bad_apple = poison
piece_title-bad_apple = Poison
ornament_status-daze = Staggering.
event_message-poisoned = Poisoned!

## magnet

twist_name-magnet = Magnet
twist_in_sentence-magnet = magnet
twist_summary-magnet = Apples drift toward your head.
twist_conflict-magnet_shields = a magnet would pull shields into the snake.

## night

twist_name-night = Night
twist_in_sentence-night = night
twist_summary-night = Only what is near you or an apple is lit. Eating widens the light.
gauge_label-night = Light

## keys

twist_name-keys = Keys
twist_in_sentence-keys = keys
twist_summary-keys = Each apple comes locked. Fetch the key first.
piece_name-lock = lock
piece_title-lock = Lock
piece_crash-lock = You hit a lock.
piece_name-key = key
piece_title-key = Key
event_message-apple_unlocked = Unlocked.

## zen

twist_name-zen = Zen
twist_in_sentence-zen = zen
twist_summary-zen = Nothing can hurt you. Play until you choose to stop.
twist_conflict-zen_gentle = zen has no crash for gentle to wait at.
twist_conflict-zen_statue = zen passes through statues.
twist_conflict-zen_mines = mines cannot hurt in zen.
twist_conflict-zen_shields = zen passes through shields.
twist_conflict-zen_gaps = zen passes through the body with no need of gaps.
twist_conflict-zen_fire = zen leaves nothing in the way for fire to burn.
twist_conflict-zen_bridges = zen passes through the body with no need of bridges.
twist_conflict-zen_spikes = spikes cannot hurt in zen.
twist_conflict-zen_versus = nobody could lose a round of zen.

## tally

twist_name-tally = Tally
twist_in_sentence-tally = tally
twist_summary-tally = Five numbered apples, to be eaten in order.
twist_conflict-tally_harvest = tally and harvest each decide how many apples are out.
twist_conflict-tally_dice = tally and dice each decide how many apples are out.
twist_conflict-tally_phase = tally and phase each decide which apple is next.
piece_name-number = number
