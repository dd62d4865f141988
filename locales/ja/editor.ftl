editor_try = ためす
editor_share = シェア

editor_tools = 道具
editor_changes = もどす・やり直す
editor_undo = もどす
editor_redo = やり直す
editor_zoom = ズーム
editor_zoom_in = ズームイン
editor_zoom_out = ズームアウト
editor_zoom_fit = ボード全体を見る
editor_tooltip = { $name }（{ $keys }）
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = ステージの絵
editor_can_be_shared = クリアずみだから、シェアできるよ。
editor_must_be_won = ステージをためそう。クリアすると、シェアできるよ。
editor_not_saved = セーブできてないよ！

editor_mend_no_start = 「ヘビ1」を選んでかこう。
editor_mend_erase_snake = どれか1ぴきの頭を消そう。
editor_mend_player = このヘビのブラシを選んで、だれが動かすかを変えよう。
editor_mend_no_rival = 「ヘビ2」をかくか、目標を変えよう。
editor_mend_needless_rival = その目標にするか、このヘビの頭を消そう。
editor_mend_speed = スピードを変えよう。
editor_mend_no_room = このヘビのブラシを選んで、場所や向きを変えるか、短くしよう。
editor_mend_added_snake = じゃまなものを消すか、最初のヘビをずらそう。
editor_mend_walls = カベを消して、ヘビが通れるようにしよう。
editor_mend_no_exit = 出口をかくか、目標を変えよう。
editor_mend_needless_exit = その目標にするか、出口を消そう。
editor_mend_too_few_apples = リンゴをもっとかくか、目標の数をへらそう。
editor_mend_twists = しかけを変えるか、これを消そう。
editor_mend_half_gate = ゲートをかき直すか、消そう。
editor_mend_ownerless = リンゴをもう1つかくか、これを消そう。

editor_tips = コツ
editor_tips_mouse = マウス
editor_tips_mouse_text = 右クリックで消す。Altをおしながらクリックでスポイト。ホイールでズーム。スペースか真ん中のボタンをおしたままで、ボードを動かせるよ。
editor_tips_touch = タッチ
editor_tips_touch_text = 指1本でかく。指2本でズームしたり、ボードを動かしたりできるよ。
editor_tips_keys = キー
editor_keys = 矢印で動く、スペースでぬる、Shiftと矢印でかく、Deleteで消す。

editor_symmetries = ミラー
editor_current_symmetry = ミラー：{ $symmetry }
editor_no_symmetry = ミラー：オフ
editor_brushes = ブラシ
editor_current_brush = ブラシ：{ $brush }

editor_number_less = { $name }：へらす
editor_number_more = { $name }：ふやす
editor_number_range = { $least }から{ $most }までの整数を入れてね。

editor_facing = 向き
editor_facing_up = 上
editor_facing_right = 右
editor_facing_down = 下
editor_facing_left = 左
editor_steered_by = 動かすのは
editor_length = 長さ

editor_level = ステージ
editor_title = タイトル
editor_cut_off = 絵がボードからはみ出しているよ。ボードを大きくすると、もとにもどるよ。
editor_random_apples = 新しいリンゴ
editor_apples_at_once = 出しておく数
editor_apples_none = 新しいリンゴは出ないよ。自分でかいたリンゴだけ。
editor_apples_some = ボードのリンゴが{ $count }こ以上になるまで、新しいリンゴが出るよ。かいたリンゴも数に入るよ。
editor_seed = シード
editor_seed_note = シードを変えると、ものが出てくる場所が変わるよ。
editor_step_millis = 1歩の時間（ミリ秒）
editor_twist_summary = { $twist }：{ $summary }

editor_goals = 目標
editor_current_goal = 目標：{ $goal }
editor_apples_to_eat = 食べる数
editor_apples_before_exit = 先に食べる数
editor_steps_to_last = 歩数

editor_as_text = テキストにする
editor_export_file = ファイルに書き出す
editor_copy_text = テキストをコピー

editor_new_level = 新しいステージ
editor_no_levels = かいたものは、自動でここに残るよ。
editor_level_won = クリアずみ、シェアOK
editor_level_not_won = まだクリアしてない
editor_open = 開く
editor_copy = コピー
editor_delete = 消す

editor_import = 読みこむ
editor_level_text = ステージのテキスト
editor_import_text = テキストを読みこむ
editor_import_file = ファイルを読みこむ
editor_text_empty = 読みこむテキストがないよ。ステージをはりつけるか、ファイルを選んでね。
editor_file_empty = このファイルは空っぽだよ。
editor_file_too_large = ステージのテキストは{ $kilobytes } KBまでだよ。
editor_file_not_utf8 = このファイルはUTF-8のテキストじゃないよ。UTF-8でセーブし直すか、テキストをはりつけてね。
editor_file_unreadable = ファイルを読めなかったよ。
