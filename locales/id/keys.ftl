key_backspace = Backspace
key_enter = Enter
key_escape = Esc
key_space = Spasi
key_on_number_pad = Num { $key }

action_steer =
    { $way ->
        [up] Atas
        [right] Kanan
        [down] Bawah
       *[left] Kiri
    }
action_steer_seat =
    { $way ->
        [up] Atas untuk pemain { $number }
        [right] Kanan untuk pemain { $number }
        [down] Bawah untuk pemain { $number }
       *[left] Kiri untuk pemain { $number }
    }
action_pause = Jeda
action_restart = Mulai ulang
action_hint = Petunjuk
action_view = 2D atau 3D
action_mute = Senyap
action_help = Bantuan

key_is_reserved = { $key } tidak bisa dipakai: halaman ini membutuhkannya.
key_steers = { $key } sudah dipakai untuk arah { $way }. Ganti tombol itu dulu.
key_steers_seat = { $key } sudah dipakai pemain { $number } untuk arah { $way }. Ganti tombol itu dulu.
key_is_used =
    { $action ->
        [pause] { $key } sudah dipakai untuk jeda. Ganti tombol itu dulu.
        [restart] { $key } sudah dipakai untuk mulai ulang. Ganti tombol itu dulu.
        [hint] { $key } sudah dipakai untuk petunjuk. Ganti tombol itu dulu.
        [view] { $key } sudah dipakai untuk 2D atau 3D. Ganti tombol itu dulu.
        [mute] { $key } sudah dipakai untuk senyap. Ganti tombol itu dulu.
       *[help] { $key } sudah dipakai untuk bantuan. Ganti tombol itu dulu.
    }
