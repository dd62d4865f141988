## The mix, which is the twists that are picked to be played together.

gallery_your_mix = Your mix
gallery_empty_mix = Pick a twist to play it. Press Mix to join a few.
gallery_play_mix = Play mix
gallery_share = Share
gallery_clear = Clear
gallery_surprise = Surprise me

## The tile of a twist.

# The twist has no score yet.
gallery_new = New
gallery_best = Best { $score }
# The button that adds a twist to the mix, as it is shown and as it is spoken.
gallery_mix = Mix
gallery_mix_twist = Mix { $twist }
