## What is printed on a key.

key_backspace = Backspace
key_enter = Enter
key_escape = Esc
key_space = Space
key_on_number_pad = Num { $key }

## What a key can be bound to.

action_steer =
    { $way ->
        [up] Up
        [right] Right
        [down] Down
       *[left] Left
    }
action_steer_seat =
    { $way ->
        [up] Up for player { $number }
        [right] Right for player { $number }
        [down] Down for player { $number }
       *[left] Left for player { $number }
    }
action_pause = Pause
action_restart = Restart
action_hint = Hint
action_view = 2D or 3D
action_mute = Mute
action_help = Help

## Why a key cannot be bound.

key_is_reserved = { $key } cannot be used: the page needs it.
key_steers = { $key } is already used for { $way }. Change that key first.
key_steers_seat = { $key } is already used for { $way } for player { $number }. Change that key first.
key_is_used =
    { $action ->
        [pause] { $key } is already used for pause. Change that key first.
        [restart] { $key } is already used for restart. Change that key first.
        [hint] { $key } is already used for hint. Change that key first.
        [view] { $key } is already used for view. Change that key first.
        [mute] { $key } is already used for mute. Change that key first.
       *[help] { $key } is already used for help. Change that key first.
    }
