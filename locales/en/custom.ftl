## The Custom screen.

# The heading over the modes.
custom_start_from = Start from
custom_mode = Mode

## The preview of a game that is being set up, here and on the Versus screen.

custom_preview = Preview
custom_play = Play
custom_share = Share
