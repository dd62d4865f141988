key_backspace = 退格
key_enter = 回车
key_escape = Esc
key_space = 空格
key_on_number_pad = 小键盘{ $key }

action_steer =
    { $way ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }
action_steer_seat =
    { $way ->
        [up] 玩家{ $number }向上
        [right] 玩家{ $number }向右
        [down] 玩家{ $number }向下
       *[left] 玩家{ $number }向左
    }
action_pause = 暂停
action_restart = 重新开始
action_hint = 提示
action_view = 2D/3D
action_mute = 静音
action_help = 帮助

key_is_reserved = 不能用{ $key }：网页要用这个键。
key_steers = { $key }已经用于“向{ $way }”了。请先改那个键。
key_steers_seat = { $key }已经用于玩家{ $number }的“向{ $way }”了。请先改那个键。
key_is_used =
    { $action ->
        [pause] { $key }已经用于“暂停”了。请先改那个键。
        [restart] { $key }已经用于“重新开始”了。请先改那个键。
        [hint] { $key }已经用于“提示”了。请先改那个键。
        [view] { $key }已经用于“2D/3D”了。请先改那个键。
        [mute] { $key }已经用于“静音”了。请先改那个键。
       *[help] { $key }已经用于“帮助”了。请先改那个键。
    }
