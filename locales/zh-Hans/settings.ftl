settings_language = 语言
settings_language_failed = 这种语言没加载成功。检查一下网络，再试一次。

settings_theme = 主题
settings_theme_dark = 深色
settings_theme_light = 浅色
settings_theme_lcd = 液晶屏
settings_theme_contrast = 高对比度

settings_playing = 游戏
settings_mute = 静音
settings_mute_detail = 关掉所有声音。
settings_vibration = 振动
settings_vibration_detail = 吃到东西时手机会振动。
settings_pad = 屏幕方向键
settings_pad_detail = 点四个箭头控制方向。
settings_two_keys = 双键转向
settings_two_keys_detail = 像开车一样，只用左和右。

settings_sharing = 分享

settings_advanced = 高级
settings_keys = 按键
settings_keys_advice = 选一个键来修改。按Esc取消。
settings_press_a_key = 请按一个键…
settings_no_key = 未设置
settings_reset_keys = 重置按键
