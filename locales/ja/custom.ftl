custom_start_from = もとにするモード
custom_mode = モード

custom_preview = プレビュー
custom_play = あそぶ
custom_share = シェア
