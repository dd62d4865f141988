quest_chapter_name-orchard = リンゴ園

quest_level_title-first-bite = 最初のひと口
quest_level_tip-first-bite = リンゴをたどろう。ここではカベに当たっても止まるだけ。

quest_level_title-garden-paths = 庭の小道
quest_level_tip-garden-paths = ここからは、ぶつかると失敗。ぐるっと回って、最後は真ん中へ。

quest_level_title-over-the-edge = はしっこの向こう
quest_level_tip-over-the-edge = はしから出ると、となりの畑に行けるよ。

quest_level_title-prize-pumpkin = おばけカボチャ
quest_level_tip-prize-pumpkin = ここの星はスコアで決まるよ。でかリンゴは5点。

quest_level_title-butterflies = ひらひらチョウチョ
quest_level_tip-butterflies = リンゴを追いかけないで、先回りしよう。

quest_level_title-windfall = リンゴごろごろ
quest_level_tip-windfall = どんどんのびるから、曲がる場所を残しておこう。

quest_level_title-join-the-dots = 点つなぎ
quest_level_tip-join-the-dots = 今の数字に着く前に、次の数字をさがそう。

quest_level_title-the-grass-snake = 草むらのヘビ
quest_level_tip-the-grass-snake = 相手より長く生き残ろう。大きくなって頭をぶつけてもいいよ。

quest_chapter_name-castle = お城

quest_level_title-lock-and-key = ひらけ、カギ！
quest_level_tip-lock-and-key = まずはカギを取ろう。ロックはカベと同じだよ。

quest_level_title-shield-wall = てっぺきの守り
quest_level_tip-shield-wall = どのリンゴも、あいているのは1方向だけ。

quest_level_title-secret-passages = ひみつのぬけ道
quest_level_tip-secret-passages = 入る前に、どこに出るか見ておこう。

quest_level_title-falling-masonry = 頭上注意
quest_level_tip-falling-masonry = 急いで！天じょうがくずれてくるよ。

quest_level_title-a-mouse-in-the-pantry = 台所のネズミ
quest_level_tip-a-mouse-in-the-pantry = リンゴを5こ食べるたびにネズミが出るよ。つかまえよう！

quest_level_title-the-dungeon = まっくら地下ろう
quest_level_tip-the-dungeon = リンゴは光るよ。あいだのドアの場所を覚えよう。

quest_level_title-siege = 城ぜめ
quest_level_tip-siege = このカベをこわせるのは、ほのおだけ。近くでトウガラシを食べよう。

quest_level_title-two-knights = ふたりのナイト
quest_level_tip-two-knights = ふたりを戦わせて、そのすきに食べよう。

quest_chapter_name-temple = しんでん

quest_level_title-heads-and-tails = あたまとしっぽ
quest_level_tip-heads-and-tails = リンゴを食べると頭としっぽが入れかわる。行き止まりも平気だよ。

quest_level_title-offerings = おそなえもの
quest_level_tip-offerings = 木箱の後ろに回って、マークまでおしていこう。

quest_level_title-one-way-streets = 一方通行
quest_level_tip-one-way-streets = 矢印に乗る前に、どこへ行くか見ておこう。

quest_level_title-sluices = 水門めぐり
quest_level_tip-sluices = ゲートを通ると、横に1歩ずれるよ。

quest_level_title-small-loops-first = 小さい輪から
quest_level_tip-small-loops-first = 体が短いうちに、小さい輪から回ろう。

quest_level_title-one-stroke = ひと筆書き
quest_level_tip-one-stroke = しっぽが動くのは、橋をわたっている間だけ。

quest_level_title-the-stone-garden = 石の庭
quest_level_tip-the-stone-garden = リンゴを食べると、体のあった所に石が残るよ。

quest_level_title-the-guardian = しんでんの守り神
quest_level_tip-the-guardian = 相手はきみが動くときだけ動く。大きくなって、とじこめよう。

quest_chapter_name-marsh = ぬま

quest_level_title-lodestone = 引きよせの石
quest_level_tip-lodestone = リンゴがよってくるよ。でもブロックは通れない。

quest_level_title-toadstools = どくキノコ
quest_level_tip-toadstools = 赤いのを食べよう。ほかのには近づかないで。

quest_level_title-loose-weave = あみ目くぐり
quest_level_tip-loose-weave = 行き場がないときは、体のすきまを通ろう。

quest_level_title-minefield = ばくだん畑
quest_level_tip-minefield = ばくだんの横はまっすぐ通ろう。そばで引き返しちゃダメ。

quest_level_title-brambles = いばらの道
quest_level_tip-brambles = 体にトゲがあるよ！自分のすぐ横は通らないで。

quest_level_title-will-o-the-wisp = ゆらゆらおに火
quest_level_tip-will-o-the-wisp = うすいカベは通れるよ。リンゴを食べると、うすいカベが入れかわる。

quest_level_title-still-water = 水かがみ
quest_level_tip-still-water = 2ひきが近づくまでは、1ぴきだけ見ていよう。

quest_level_title-the-marsh-viper = ぬまのマムシ
quest_level_tip-the-marsh-viper = リンゴ5こごとに、どちらも速くなるよ。

quest_chapter_name-sky = 大空

quest_level_title-above-the-clouds = 雲の上
quest_level_tip-above-the-clouds = ここは安全。まっすぐ進もう。

quest_level_title-swallows = ツバメ返し
quest_level_tip-swallows = 鳥はボードのはしをこえられない。でも、きみはこえられる。

quest_level_title-star-keys = 星のカギ
quest_level_tip-star-keys = カギは暗やみで光るよ。月にぶつからないでね。

quest_level_title-island-hopping = 島めぐり
quest_level_tip-island-hopping = 同じ数字どうしでワープするよ。近いほうに入ろう。

quest_level_title-trade-winds = 風のいたずら
quest_level_tip-trade-winds = 曲がると矢印が残るよ。矢印に曲げられるのは1回だけ。

quest_level_title-hailstorm = あられのあらし
quest_level_tip-hailstorm = リンゴがあちこちから来るよ。動く場所を残しておこう。

quest_level_title-dragons-breath = ドラゴンブレス
quest_level_tip-dragons-breath = 通ったあとに石が残るよ。トウガラシを食べて焼きはらおう。

quest_level_title-the-elder-dragon = いにしえのドラゴン
quest_level_tip-the-elder-dragon = 最初はきみのほうが大きい。相手が育つ前にせめよう！
