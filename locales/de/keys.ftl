key_backspace = Rücktaste
key_enter = Enter
key_escape = Esc
key_space = Leertaste
key_on_number_pad = Num { $key }

action_steer =
    { $way ->
        [up] Hoch
        [right] Rechts
        [down] Runter
       *[left] Links
    }
action_steer_seat =
    { $way ->
        [up] Hoch für Spieler { $number }
        [right] Rechts für Spieler { $number }
        [down] Runter für Spieler { $number }
       *[left] Links für Spieler { $number }
    }
action_pause = Pause
action_restart = Neustart
action_hint = Tipp
action_view = 2D oder 3D
action_mute = Ton aus
action_help = Hilfe

key_is_reserved = { $key } geht nicht: Die Seite braucht diese Taste.
key_steers = { $key } lenkt schon nach { $way }. Ändere zuerst diese Taste.
key_steers_seat = { $key } lenkt Spieler { $number } schon nach { $way }. Ändere zuerst diese Taste.
key_is_used =
    { $action ->
        [pause] { $key } ist schon für „Pause“ belegt. Ändere zuerst diese Taste.
        [restart] { $key } ist schon für „Neustart“ belegt. Ändere zuerst diese Taste.
        [hint] { $key } ist schon für „Tipp“ belegt. Ändere zuerst diese Taste.
        [view] { $key } ist schon für „2D oder 3D“ belegt. Ändere zuerst diese Taste.
        [mute] { $key } ist schon für „Ton aus“ belegt. Ändere zuerst diese Taste.
       *[help] { $key } ist schon für „Hilfe“ belegt. Ändere zuerst diese Taste.
    }
