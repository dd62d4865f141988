### A twist's messages are grouped under its name in links.
###
### twist_in_sentence  is its name after other words, as in "needs the keys twist" or "Fast · keys".
### twist_tagline      stands under its moving picture, and has at most 30 letters.
### twist_summary      says what the twist does, before a game and in Help.
### twist_conflict     says why it cannot be played with another twist, a maze or a match. It ends a
###                    sentence, such as that of error_rules_twists.
### gauge_label        stands beside a number, next to the score.
###
### pieces.ftl describes the other families.

## wrap

twist_name-wrap = Wrap
twist_in_sentence-wrap = wrap
twist_tagline-wrap = Go through the edges
twist_summary-wrap = Go out at one edge, and come in at the other.
twist_conflict-wrap_box = wrap needs an open edge, and the box maze has none.

## big

twist_name-big = Big
twist_in_sentence-big = big
twist_tagline-big = Big apples give 5 points
twist_summary-big = After five small apples comes a big one, worth five points.
twist_conflict-big_versus = a big apple is worth more points, and a match has none.
gauge_label-big = Big apple in

## flying

twist_name-flying = Flying
twist_in_sentence-flying = flying
twist_tagline-flying = The apples fly
twist_summary-flying = Apples fly, and bounce off everything.
piece_name-wings = flying

## levels

twist_name-levels = Speed-up
twist_in_sentence-levels = speed-up
twist_tagline-levels = You get faster and faster
twist_summary-levels = Every five apples, you get faster.
gauge_label-levels = Level
event_message-sped_up = Level up!

## bonus

twist_name-bonus = Bonus
twist_in_sentence-bonus = bonus
twist_tagline-bonus = Catch the bonus, quick!
twist_summary-bonus = Every fifth apple brings a creature. Catch it fast for more points.
twist_conflict-bonus_versus = the creature is worth only points, and a match has none.
gauge_label-bonus = Bonus
piece_name-bonus_creature = bonus
piece_title-bonus_creature = Bonus
event_message-bonus_caught = Bonus!

## blocks

twist_name-blocks = Blocks
twist_in_sentence-blocks = blocks
twist_tagline-blocks = Apples leave blocks
twist_summary-blocks = Every second apple adds a block.

## portal

twist_name-portal = Portal
twist_in_sentence-portal = portal
twist_tagline-portal = Jump from apple to apple
twist_summary-portal = Apples come in pairs. Eat one and come out at the other.
piece_name-portal = portal
event_message-portal_crossed = Through the portal.

## twin

twist_name-twin = Flip
twist_in_sentence-twin = flip
twist_tagline-twin = Head and tail swap
twist_summary-twin = Each apple swaps head and tail.
event_message-ends_swapped = Head and tail swapped.

## gentle

twist_name-gentle = Gentle
twist_in_sentence-gentle = gentle
twist_tagline-gentle = You wait at walls
twist_summary-gentle = You wait instead of crashing, until there is no way out.
twist_conflict-gentle_versus = in a match, no snake can wait for the others.

## statue

twist_name-statue = Statue
twist_in_sentence-statue = statue
twist_tagline-statue = You leave a stone snake
twist_summary-statue = Each apple leaves a stone copy of your body. It breaks later.
piece_name-stone = stone
piece_crash-stone = You hit a stone.
piece_name-cracked_stone = cracked stone
piece_crash-cracked_stone = You hit a stone.

## mines

twist_name-mines = Mines
twist_in_sentence-mines = mines
twist_tagline-mines = Keep away from the mines
twist_summary-mines = Each apple lays a mine. If you come near, you have three steps to get away.
piece_name-mine = mine
piece_title-mine = Mine
piece_crash-mine = You hit a mine.
piece_name-lit_mine = lit mine
piece_title-lit_mine = Lit mine
piece_crash-lit_mine = You hit a mine.
piece_name-exploding_mine = lit mine
piece_title-exploding_mine = Lit mine
piece_crash-exploding_mine = A mine blew up beside you.
event_message-mine_lit = A mine is lit!
event_message-mine_exploded = A mine went off.

## mirror

twist_name-mirror = Mirror
twist_in_sentence-mirror = mirror
twist_tagline-mirror = Steer two snakes at once
twist_summary-mirror = A second snake copies you. Both eat, and both can crash.
twist_conflict-mirror_portal = a portal would take one snake out of the mirror.
twist_conflict-mirror_versus = in a match, each player steers one snake.
piece_name-pivot = pivot
piece_crash-pivot = You hit the middle of the mirror.

## harvest

twist_name-harvest = Harvest
twist_in_sentence-harvest = harvest
twist_tagline-harvest = Apples everywhere!
twist_summary-harvest = The first apple turns into 24, and more keep coming.
event_message-harvest_started = Harvest!

## dice

twist_name-dice = Dice
twist_in_sentence-dice = dice
twist_tagline-dice = One to six apples come
twist_summary-dice = Eat the last apple, and one to six more come.
twist_conflict-dice_harvest = dice and harvest each decide how many apples are out.
gauge_label-dice = Apples left
event_message-dice_thrown = New apples!

## shields

twist_name-shields = Shields
twist_in_sentence-shields = shields
twist_tagline-shields = Find the open side
twist_summary-shields = Apples have shields on up to three sides. Find the way in.
twist_conflict-shields_flying = shields would fly into the snake with no warning.
piece_name-shield = shield
piece_crash-shield = You hit an apple's shield.

## gaps

twist_name-gaps = Gaps
twist_in_sentence-gaps = gaps
twist_tagline-gaps = Slip through your own gaps
twist_summary-gaps = Your body has gaps that you can go through. You grow twice as fast.

## fire

twist_name-fire = Fire
twist_in_sentence-fire = fire
twist_tagline-fire = Eat a chilli, breathe fire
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
twist_tagline-crates = Push the crate to its mark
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
twist_tagline-phase = Pass through pale things
twist_summary-phase = Pass through pale things. Each apple swaps which things are pale.
event_message-dimensions_swapped = Pale and solid swapped.

## arrows

twist_name-arrows = Arrows
twist_in_sentence-arrows = arrows
twist_tagline-arrows = Arrows turn you
twist_summary-arrows = Each turn leaves an arrow. It turns you when you come back.
piece_name-arrow = arrow

## bridges

twist_name-bridges = Bridges
twist_in_sentence-bridges = bridges
twist_tagline-bridges = Go over your tail on bridges
twist_summary-bridges = Every second apple adds a bridge, where you can cross your own body.
piece_name-bridge = bridge
piece_title-bridge = Bridge

## gates

twist_name-gates = Gates
twist_in_sentence-gates = gates
twist_tagline-gates = Gates move you sideways
twist_summary-gates = Every second apple adds a gate, which moves you one step sideways.
twist_conflict-gates_mirror = a gate would take one snake out of the mirror.
piece_name-gate = gate
piece_crash-gate = You hit the post of a gate.

## spikes

twist_name-spikes = Spikes
twist_in_sentence-spikes = spikes
twist_tagline-spikes = Keep off your own spikes
twist_summary-spikes = Your body has spikes, so do not run right beside it.
piece_name-spike = spikes
piece_crash-spike = You ran into your own spikes.

## poison

twist_name-poison = Poison
twist_in_sentence-poison = poison
twist_tagline-poison = Do not eat the bad apple
twist_summary-poison = Each apple comes with a bad one. Eat that, and you cannot steer for a while.
twist_conflict-poison_versus = a match is to be won by steering, which poison takes away.
piece_name-bad_apple = poison
piece_title-bad_apple = Poison
ornament_status-daze = Dizzy.
event_message-poisoned = Poisoned!

## magnet

twist_name-magnet = Magnet
twist_in_sentence-magnet = magnet
twist_tagline-magnet = Apples come to you
twist_summary-magnet = Apples move toward your head.
twist_conflict-magnet_shields = a magnet would pull shields into the snake.

## night

twist_name-night = Night
twist_in_sentence-night = night
twist_tagline-night = Play in the dark
twist_summary-night = You see only what is near you or an apple. Eat to get more light.
gauge_label-night = Light

## keys

twist_name-keys = Keys
twist_in_sentence-keys = keys
twist_tagline-keys = Get the key first
twist_summary-keys = Each apple is locked. Get the key first.
piece_name-lock = lock
piece_title-lock = Lock
piece_crash-lock = You hit a lock.
piece_name-key = key
piece_title-key = Key
event_message-apple_unlocked = Unlocked.

## zen

twist_name-zen = Zen
twist_in_sentence-zen = zen
twist_tagline-zen = You cannot lose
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

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = Eat the apples in order
twist_summary-tally = Five apples have numbers. Eat them in order.
twist_conflict-tally_harvest = 1-2-3 and harvest each decide how many apples are out.
twist_conflict-tally_dice = 1-2-3 and dice each decide how many apples are out.
twist_conflict-tally_phase = 1-2-3 and phase each decide which apple is next.
piece_name-number = number
