twist_name-wrap = ループ
twist_in_sentence-wrap = ループ
twist_tagline-wrap = はしを通りぬけよう
twist_summary-wrap = はしから出ると、反対側から出てくるよ。
twist_conflict-wrap_box = 「ループ」には通れるはしが必要だけど、はこめいろにはないんだ。

twist_name-big = でかリンゴ
twist_in_sentence-big = でかリンゴ
twist_tagline-big = でかリンゴは5点
twist_summary-big = 小さいリンゴを5こ食べると、5点のでかリンゴが出るよ。
twist_conflict-big_versus = でかリンゴは点が高いけど、対戦には点がないんだ。
gauge_label-big = でかリンゴまで

twist_name-flying = パタパタ
twist_in_sentence-flying = パタパタ
twist_tagline-flying = リンゴが飛ぶ
twist_summary-flying = リンゴが飛び回って、何かに当たるとはね返るよ。
piece_name-wings = 飛んでいる

twist_name-levels = スピードアップ
twist_in_sentence-levels = スピードアップ
twist_tagline-levels = どんどん速くなる
twist_summary-levels = リンゴを5こ食べるたびに、速くなるよ。
gauge_label-levels = レベル
event_message-sped_up = レベルアップ！

twist_name-bonus = ボーナス
twist_in_sentence-bonus = ボーナス
twist_tagline-bonus = 急いでつかまえろ！
twist_summary-bonus = リンゴ5こごとに生き物が出るよ。早くつかまえるほど点が高いよ。
twist_conflict-bonus_versus = 生き物でもらえるのは点だけで、対戦には点がないんだ。
gauge_label-bonus = ボーナス
piece_name-bonus_creature = ボーナス
piece_title-bonus_creature = ボーナス
event_message-bonus_caught = ボーナス！

twist_name-blocks = ブロック
twist_in_sentence-blocks = ブロック
twist_tagline-blocks = 食べるとブロックが出る
twist_summary-blocks = リンゴ2こごとに、ブロックが1つふえるよ。

twist_name-portal = ワープ
twist_in_sentence-portal = ワープ
twist_tagline-portal = リンゴからリンゴへジャンプ
twist_summary-portal = リンゴは2こで1組。かたほうを食べると、もうかたほうから出るよ。
piece_name-portal = ワープ
event_message-portal_crossed = ワープした。

twist_name-twin = さかさま
twist_in_sentence-twin = さかさま
twist_tagline-twin = 頭としっぽが入れかわる
twist_summary-twin = リンゴを食べるたびに、頭としっぽが入れかわるよ。
event_message-ends_swapped = 頭としっぽが入れかわった。

twist_name-gentle = ブレーキ
twist_in_sentence-gentle = ブレーキ
twist_tagline-gentle = カベの前で止まれる
twist_summary-gentle = ぶつかるかわりに止まって待つよ。にげ道がなくなったら終わり。
twist_conflict-gentle_versus = 対戦では、ほかのヘビを待っていられないんだ。

twist_name-statue = カチコチ
twist_in_sentence-statue = カチコチ
twist_tagline-statue = 石のヘビが残る
twist_summary-statue = リンゴを食べるたびに、体と同じ形の石が残るよ。そのうちくずれる。
piece_name-stone = 石
piece_crash-stone = 石にぶつかった。
piece_name-cracked_stone = ひびわれた石
piece_crash-cracked_stone = 石にぶつかった。

twist_name-mines = ばくだん
twist_in_sentence-mines = ばくだん
twist_tagline-mines = ばくだんに近づくな
twist_summary-mines = リンゴを食べるたびにばくだんが出るよ。近づいたら、3歩以内ににげよう。
piece_name-mine = ばくだん
piece_title-mine = ばくだん
piece_crash-mine = ばくだんにぶつかった。
piece_name-lit_mine = 火のついたばくだん
piece_title-lit_mine = 火のついたばくだん
piece_crash-lit_mine = ばくだんにぶつかった。
piece_name-exploding_mine = 火のついたばくだん
piece_title-exploding_mine = 火のついたばくだん
piece_crash-exploding_mine = そばでばくだんがばくはつした。
event_message-mine_lit = ばくだんに火がついた！
event_message-mine_exploded = ばくだんがばくはつした。

twist_name-mirror = ミラー
twist_in_sentence-mirror = ミラー
twist_tagline-mirror = 2ひき同時に動かそう
twist_summary-mirror = もう1ぴきがきみのまねをするよ。どちらもリンゴを食べるし、どちらがぶつかってもアウト。
twist_conflict-mirror_portal = ワープすると、1ぴきだけミラーからずれちゃうんだ。
twist_conflict-mirror_versus = 対戦で動かすヘビは、1人1ぴきなんだ。
piece_name-pivot = ミラーの中心
piece_crash-pivot = ミラーの中心にぶつかった。

twist_name-harvest = 食べ放題
twist_in_sentence-harvest = 食べ放題
twist_tagline-harvest = リンゴだらけ！
twist_summary-harvest = 最初のリンゴを食べると24こにふえて、そのあともどんどん出るよ。
event_message-harvest_started = 食べ放題！

twist_name-dice = サイコロ
twist_in_sentence-dice = サイコロ
twist_tagline-dice = リンゴが1～6こ出る
twist_summary-dice = 食べきると、リンゴが1～6こ出るよ。
twist_conflict-dice_harvest = 「サイコロ」も「食べ放題」も、リンゴの数を決めるしかけなんだ。
gauge_label-dice = 残りのリンゴ
event_message-dice_thrown = 新しいリンゴ！

twist_name-shields = シールド
twist_in_sentence-shields = シールド
twist_tagline-shields = あいている向きをさがせ
twist_summary-shields = リンゴは最大3方向をシールドで守っているよ。入り口をさがそう。
twist_conflict-shields_flying = シールドがいきなりヘビに飛んできちゃうんだ。
piece_name-shield = シールド
piece_crash-shield = リンゴのシールドにぶつかった。

twist_name-gaps = すきま
twist_in_sentence-gaps = すきま
twist_tagline-gaps = 体のすきまをすりぬけろ
twist_summary-gaps = 体に通れるすきまができるよ。のびる速さは2倍。

twist_name-fire = ほのお
twist_in_sentence-fire = ほのお
twist_tagline-fire = トウガラシで火をふこう
twist_summary-fire = リンゴは4こに1こがトウガラシ。ブロックも自分の体も、焼いて進めるよ。
gauge_label-fire = ほのお
piece_name-chilli = トウガラシ
piece_title-chilli = トウガラシ
ornament_status-flame = 火をふいている。
ornament_status-embers = 火が消えそう。
event_message-fire_started = ファイヤー！
event_message-fire_burnt_through = 焼きはらった。
event_message-fire_cut_tail = しっぽが焼き切れた。

twist_name-crates = 木箱
twist_in_sentence-crates = 木箱
twist_tagline-crates = 木箱をおしてマークへ
twist_summary-crates = リンゴは木箱の中。マークまでおすと開くよ。
twist_conflict-crates_big = でかリンゴは木箱に入らないんだ。
twist_conflict-crates_shields = シールドがあると、木箱をおせないんだ。
piece_name-crate = 木箱
piece_title-crate = 木箱
piece_crash-crate = 動かない木箱にぶつかった。
piece_name-crate_target = マーク
piece_title-crate_target = マーク
event_message-crate_opened = 木箱が開いた。
event_message-crate_target_moved = マークが動いた。

twist_name-phase = まぼろし
twist_in_sentence-phase = まぼろし
twist_tagline-phase = うすいものは通れる
twist_summary-phase = 色がうすいものは通りぬけられるよ。リンゴを食べるたびに、うすいものが入れかわる。
event_message-dimensions_swapped = うすいものが入れかわった。

twist_name-arrows = 矢印
twist_in_sentence-arrows = 矢印
twist_tagline-arrows = 矢印で曲がっちゃう
twist_summary-arrows = 曲がるたびに矢印が残るよ。また通ると、その向きに曲がっちゃう。
piece_name-arrow = 矢印

twist_name-bridges = 橋
twist_in_sentence-bridges = 橋
twist_tagline-bridges = 橋でしっぽをこえよう
twist_summary-bridges = リンゴ2こごとに橋がふえるよ。橋では自分の体をこえられる。
piece_name-bridge = 橋
piece_title-bridge = 橋

twist_name-gates = ゲート
twist_in_sentence-gates = ゲート
twist_tagline-gates = ゲートで横にずれる
twist_summary-gates = リンゴ2こごとにゲートがふえるよ。通ると横に1歩ずれる。
twist_conflict-gates_mirror = ゲートを通ると、1ぴきだけミラーからずれちゃうんだ。
piece_name-gate = ゲート
piece_crash-gate = ゲートの柱にぶつかった。

twist_name-spikes = トゲトゲ
twist_in_sentence-spikes = トゲトゲ
twist_tagline-spikes = 自分のトゲに注意
twist_summary-spikes = 体にトゲがあるから、すぐ横は通らないでね。
piece_name-spike = トゲ
piece_crash-spike = 自分のトゲがささった。

twist_name-poison = どく
twist_in_sentence-poison = どく
twist_tagline-poison = どくリンゴは食べないで
twist_summary-poison = リンゴといっしょに、どくリンゴも出るよ。食べると、しばらく思いどおりに動けない。
twist_conflict-poison_versus = 対戦はうでの勝負なのに、どくだと思いどおりに動けないんだ。
piece_name-bad_apple = どく
piece_title-bad_apple = どく
ornament_status-daze = ふらふら。
event_message-poisoned = どくを食べちゃった！

twist_name-magnet = じしゃく
twist_in_sentence-magnet = じしゃく
twist_tagline-magnet = リンゴがよってくる
twist_summary-magnet = リンゴがきみの頭に向かって動くよ。
twist_conflict-magnet_shields = じしゃくがシールドをヘビに引きよせちゃうんだ。

twist_name-night = まよなか
twist_in_sentence-night = まよなか
twist_tagline-night = 暗やみであそぼう
twist_summary-night = 見えるのは、きみとリンゴのまわりだけ。食べると明るくなるよ。
gauge_label-night = 明かり

twist_name-keys = カギ
twist_in_sentence-keys = カギ
twist_tagline-keys = まずはカギを取ろう
twist_summary-keys = リンゴはロックされているよ。先にカギを取ろう。
piece_name-lock = ロック
piece_title-lock = ロック
piece_crash-lock = ロックにぶつかった。
piece_name-key = カギ
piece_title-key = カギ
event_message-apple_unlocked = ロックが開いた。

twist_name-zen = のんびり
twist_in_sentence-zen = のんびり
twist_tagline-zen = ぜったい負けない
twist_summary-zen = 何に当たっても平気。好きなだけあそぼう。
twist_conflict-zen_gentle = 「のんびり」ではぶつからないから、「ブレーキ」はいらないんだ。
twist_conflict-zen_statue = 「のんびり」では、石をすりぬけちゃうんだ。
twist_conflict-zen_mines = 「のんびり」では、ばくだんがきかないんだ。
twist_conflict-zen_shields = 「のんびり」では、シールドをすりぬけちゃうんだ。
twist_conflict-zen_gaps = 「のんびり」では、すきまがなくても体を通れるんだ。
twist_conflict-zen_fire = 「のんびり」には、ほのおで焼くじゃまものがないんだ。
twist_conflict-zen_bridges = 「のんびり」では、橋がなくても体を通れるんだ。
twist_conflict-zen_spikes = 「のんびり」では、トゲがきかないんだ。
twist_conflict-zen_versus = 「のんびり」だと、だれも負けないんだ。

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = リンゴを順番に食べよう
twist_summary-tally = 5このリンゴに番号がついているよ。順番に食べよう。
twist_conflict-tally_harvest = 「1-2-3」も「食べ放題」も、リンゴの数を決めるしかけなんだ。
twist_conflict-tally_dice = 「1-2-3」も「サイコロ」も、リンゴの数を決めるしかけなんだ。
twist_conflict-tally_phase = 「1-2-3」も「まぼろし」も、次のリンゴを決めるしかけなんだ。
piece_name-number = 番号
