quest_chapter_name-orchard = 果园

quest_level_title-first-bite = 第一口
quest_level_tip-first-bite = 跟着苹果走。在这里，碰到墙只会停下来。

quest_level_title-garden-paths = 花园小路
quest_level_tip-garden-paths = 从现在起，撞上就算失败。绕着走，最后到中间。

quest_level_title-over-the-edge = 穿到另一边
quest_level_tip-over-the-edge = 从边上钻出去，就能到下一块田。

quest_level_title-prize-pumpkin = 南瓜大王
quest_level_tip-prize-pumpkin = 这一关靠得分拿星星。大苹果值五分。

quest_level_title-butterflies = 蝴蝶飞飞
quest_level_tip-butterflies = 别追着苹果跑，到它前面去等。

quest_level_title-windfall = 苹果落满地
quest_level_tip-windfall = 你会长得很快，记得留出转弯的地方。

quest_level_title-join-the-dots = 数字连线
quest_level_tip-join-the-dots = 还没吃到这个数字，就先找好下一个。

quest_level_title-the-grass-snake = 草丛小蛇
quest_level_tip-the-grass-snake = 比它活得更久。或者长得更大，再和它头碰头。

quest_chapter_name-castle = 城堡

quest_level_title-lock-and-key = 一把钥匙一把锁
quest_level_tip-lock-and-key = 先拿钥匙。锁和墙一样硬。

quest_level_title-shield-wall = 铜墙铁壁
quest_level_tip-shield-wall = 每个苹果只有一面能进。

quest_level_title-secret-passages = 秘密通道
quest_level_tip-secret-passages = 进去之前，先看看会从哪儿出来。

quest_level_title-falling-masonry = 当心头顶
quest_level_tip-falling-masonry = 快点！屋顶要塌了。

quest_level_title-a-mouse-in-the-pantry = 厨房里的老鼠
quest_level_tip-a-mouse-in-the-pantry = 每吃五个苹果，就会来一只老鼠。抓住它！

quest_level_title-the-dungeon = 黑漆漆的地牢
quest_level_tip-the-dungeon = 苹果会发光。记住它们之间的门在哪儿。

quest_level_title-siege = 兵临城下
quest_level_tip-siege = 只有火才能烧穿这堵墙。到墙边再吃辣椒。

quest_level_title-two-knights = 两位骑士
quest_level_tip-two-knights = 让他们俩去打，你趁机开吃。

quest_chapter_name-temple = 神殿

quest_level_title-heads-and-tails = 头尾大挪移
quest_level_tip-heads-and-tails = 每吃一个苹果，头尾就互换。这样就能退出死胡同。

quest_level_title-offerings = 献上供品
quest_level_tip-offerings = 绕到木箱后面，把它推到标记上。

quest_level_title-one-way-streets = 单行道
quest_level_tip-one-way-streets = 踩上箭头之前，先看看它通向哪儿。

quest_level_title-sluices = 道道水闸
quest_level_tip-sluices = 闸门会把你往旁边挪一步。

quest_level_title-small-loops-first = 先绕小圈
quest_level_tip-small-loops-first = 趁身体还短，先把小圈绕完。

quest_level_title-one-stroke = 一笔画
quest_level_tip-one-stroke = 只有过桥的时候，你的尾巴才会动。

quest_level_title-the-stone-garden = 石头花园
quest_level_tip-the-stone-garden = 每吃一个苹果，身体待过的地方就会留下石头。

quest_level_title-the-guardian = 守护者
quest_level_tip-the-guardian = 你动它才动。先长大，再困住它。

quest_chapter_name-marsh = 沼泽

quest_level_title-lodestone = 吸铁石
quest_level_tip-lodestone = 苹果会来找你，但穿不过砖块。

quest_level_title-toadstools = 毒蘑菇
quest_level_tip-toadstools = 吃红色的，别碰其他的。

quest_level_title-loose-weave = 见缝就钻
quest_level_tip-loose-weave = 没路的时候，就从身上的缝隙钻过去。

quest_level_title-minefield = 地雷阵
quest_level_tip-minefield = 从地雷旁边直着过，千万别在那儿掉头。

quest_level_title-brambles = 荆棘丛
quest_level_tip-brambles = 你身上有刺！别贴着自己走。

quest_level_title-will-o-the-wisp = 鬼火飘飘
quest_level_tip-will-o-the-wisp = 浅色的墙可以穿过去。每吃一个苹果，墙的深浅就互换。

quest_level_title-still-water = 水中倒影
quest_level_tip-still-water = 两条蛇靠近之前，盯住一条就行。

quest_level_title-the-marsh-viper = 沼泽毒蛇
quest_level_tip-the-marsh-viper = 每吃五个苹果，你们俩都会变快。

quest_chapter_name-sky = 天空

quest_level_title-above-the-clouds = 云端之上
quest_level_tip-above-the-clouds = 什么都伤不到你，直着走吧。

quest_level_title-swallows = 燕子飞
quest_level_tip-swallows = 鸟儿穿不过边缘，但你可以。

quest_level_title-star-keys = 星星钥匙
quest_level_tip-star-keys = 钥匙在黑暗里会发光。别撞到月亮。

quest_level_title-island-hopping = 跳跳岛
quest_level_tip-island-hopping = 相同的数字是一对传送门。选近的那个。

quest_level_title-trade-winds = 一路顺风
quest_level_tip-trade-winds = 每次转弯都会留下箭头。一个箭头只让你转一次。

quest_level_title-hailstorm = 冰雹来啦
quest_level_tip-hailstorm = 苹果从四面八方涌来。给自己留点地方。

quest_level_title-dragons-breath = 巨龙吐息
quest_level_tip-dragons-breath = 你身后会留下石头。吃个辣椒烧穿它。

quest_level_title-the-elder-dragon = 远古巨龙
quest_level_tip-the-elder-dragon = 开局时你更大。趁它还没长大，快进攻！
