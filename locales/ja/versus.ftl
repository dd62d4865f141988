versus_two_players = 2人で対戦
versus_two_players_detail = キーや画面を分け合おう。
versus_two_players_timed = 2人だと「1歩ずつ」はできないから、ヘビは止まらないよ。
versus_one_rival = ライバル1体
versus_one_rival_detail = コンピューターと勝負。
versus_three_rivals = ライバル3体
versus_three_rivals_detail = 4ひきで勝負。最後まで生き残れ！
versus_online_detail = 友だちにリンクを送ろう。

versus_share_rules = ルールをシェア
versus_size = サイズ
versus_size_small = 小
versus_size_normal = 中
versus_size_large = 大
versus_size_vast = 特大
versus_size_tall = たて長
versus_speed_default = いつもの

versus_seats = プレイヤー
versus_seat = プレイヤー{ $number }
versus_seat_human = 人
versus_seat_rival = ライバル
versus_seat_empty = なし
versus_seat_keys = プレイヤー{ $number }のキー
versus_rivals = ライバル
versus_skill = 強さ
versus_first_gamepad = 1台目のコントローラー
