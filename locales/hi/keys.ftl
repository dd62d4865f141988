key_backspace = Backspace
key_enter = Enter
key_escape = Esc
key_space = Space
key_on_number_pad = Num { $key }

action_steer =
    { $way ->
        [up] ऊपर
        [right] दाएँ
        [down] नीचे
       *[left] बाएँ
    }
action_steer_seat =
    { $way ->
        [up] खिलाड़ी { $number }: ऊपर
        [right] खिलाड़ी { $number }: दाएँ
        [down] खिलाड़ी { $number }: नीचे
       *[left] खिलाड़ी { $number }: बाएँ
    }
action_pause = रोकें
action_restart = फिर से शुरू
action_hint = हिंट
action_view = 2D या 3D
action_mute = आवाज़ बंद
action_help = मदद

key_is_reserved = { $key } नहीं चलेगा: पेज को इसकी ज़रूरत है।
key_steers = { $key } पहले से { $way } जाने का बटन है। पहले उसे बदलें।
key_steers_seat = { $key } पहले से खिलाड़ी { $number } के { $way } जाने का बटन है। पहले उसे बदलें।
key_is_used =
    { $action ->
        [pause] { $key } पहले से गेम रोकने का बटन है। पहले उसे बदलें।
        [restart] { $key } पहले से दोबारा शुरू करने का बटन है। पहले उसे बदलें।
        [hint] { $key } पहले से हिंट का बटन है। पहले उसे बदलें।
        [view] { $key } पहले से 2D या 3D का बटन है। पहले उसे बदलें।
        [mute] { $key } पहले से आवाज़ बंद करने का बटन है। पहले उसे बदलें।
       *[help] { $key } पहले से मदद का बटन है। पहले उसे बदलें।
    }
