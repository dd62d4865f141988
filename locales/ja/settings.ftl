settings_language = 言語
settings_language_failed = その言語を読みこめなかったよ。インターネットをたしかめて、もう一度ためしてね。

settings_theme = テーマ
settings_theme_dark = ダーク
settings_theme_light = ライト
settings_theme_lcd = レトロ画面
settings_theme_contrast = くっきり

settings_playing = プレイ
settings_mute = 音を消す
settings_mute_detail = 音を鳴らさないよ。
settings_vibration = バイブ
settings_vibration_detail = 食べるとスマホがふるえるよ。
settings_pad = 画面のボタン
settings_pad_detail = 4つの矢印をタップして動かすよ。
settings_two_keys = 2キーで動かす
settings_two_keys_detail = 車みたいに、左と右だけで曲がるよ。

settings_sharing = シェア

settings_advanced = くわしいせってい
settings_keys = キー
settings_keys_advice = 変えたいキーを選んでね。Escでやめるよ。
settings_press_a_key = キーをおしてね…
settings_no_key = キーなし
settings_reset_keys = キーをリセット
