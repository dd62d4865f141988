key_backspace = Backspace
key_enter = Enter
key_escape = Esc
key_space = スペース
key_on_number_pad = テンキー{ $key }

action_steer =
    { $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }
action_steer_seat =
    { $way ->
        [up] プレイヤー{ $number }の上
        [right] プレイヤー{ $number }の右
        [down] プレイヤー{ $number }の下
       *[left] プレイヤー{ $number }の左
    }
action_pause = ポーズ
action_restart = はじめから
action_hint = ヒント
action_view = 2D／3D
action_mute = 音を消す
action_help = ヘルプ

key_is_reserved = { $key }はページで使うので、選べないよ。
key_steers = { $key }はもう「{ $way }」に使っているよ。先にそっちを変えてね。
key_steers_seat = { $key }はもうプレイヤー{ $number }の「{ $way }」に使っているよ。先にそっちを変えてね。
key_is_used =
    { $action ->
        [pause] { $key }はもう「ポーズ」に使っているよ。先にそっちを変えてね。
        [restart] { $key }はもう「はじめから」に使っているよ。先にそっちを変えてね。
        [hint] { $key }はもう「ヒント」に使っているよ。先にそっちを変えてね。
        [view] { $key }はもう「2D／3D」に使っているよ。先にそっちを変えてね。
        [mute] { $key }はもう「音を消す」に使っているよ。先にそっちを変えてね。
       *[help] { $key }はもう「ヘルプ」に使っているよ。先にそっちを変えてね。
    }
