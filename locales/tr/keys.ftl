key_backspace = Backspace
key_enter = Enter
key_escape = Esc
key_space = Boşluk
key_on_number_pad = Num { $key }

action_steer =
    { $way ->
        [up] Yukarı
        [right] Sağ
        [down] Aşağı
       *[left] Sol
    }
action_steer_seat =
    { $way ->
        [up] Oyuncu { $number } için yukarı
        [right] Oyuncu { $number } için sağ
        [down] Oyuncu { $number } için aşağı
       *[left] Oyuncu { $number } için sol
    }
action_pause = Duraklat
action_restart = Baştan başla
action_hint = İpucu
action_view = 2D ya da 3D
action_mute = Sessiz
action_help = Yardım

key_is_reserved = { $key } kullanılamaz: bu tuş sayfaya gerekli.
key_steers = { $key } zaten { $way } yön için kullanılıyor. Önce o tuşu değiştir.
key_steers_seat = { $key } zaten Oyuncu { $number } için { $way } yön tuşu. Önce o tuşu değiştir.
key_is_used =
    { $action ->
        [pause] { $key } zaten duraklatmak için kullanılıyor. Önce o tuşu değiştir.
        [restart] { $key } zaten baştan başlamak için kullanılıyor. Önce o tuşu değiştir.
        [hint] { $key } zaten ipucu için kullanılıyor. Önce o tuşu değiştir.
        [view] { $key } zaten görünüm için kullanılıyor. Önce o tuşu değiştir.
        [mute] { $key } zaten sesi kapatmak için kullanılıyor. Önce o tuşu değiştir.
       *[help] { $key } zaten yardım için kullanılıyor. Önce o tuşu değiştir.
    }
