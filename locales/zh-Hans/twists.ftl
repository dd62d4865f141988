twist_name-wrap = 穿边
twist_in_sentence-wrap = 穿边
twist_tagline-wrap = 从边上穿过去
twist_summary-wrap = 从一边出去，再从对面进来。
twist_conflict-wrap_box = “穿边”需要敞开的边缘，可围墙迷宫没有。

twist_name-big = 大苹果
twist_in_sentence-big = 大苹果
twist_tagline-big = 大苹果值5分
twist_summary-big = 吃完五个小苹果，会来一个值五分的大苹果。
twist_conflict-big_versus = 大苹果分数更高，可对战不算分。
gauge_label-big = 大苹果还差

twist_name-flying = 飞飞果
twist_in_sentence-flying = 飞飞果
twist_tagline-flying = 苹果会飞
twist_summary-flying = 苹果飞来飞去，碰到什么都会弹开。
piece_name-wings = 在飞

twist_name-levels = 加速
twist_in_sentence-levels = 加速
twist_tagline-levels = 你会越来越快
twist_summary-levels = 每吃五个苹果，你就会变快。
gauge_label-levels = 等级
event_message-sped_up = 升级啦！

twist_name-bonus = 加分
twist_in_sentence-bonus = 加分
twist_tagline-bonus = 快抓住小动物！
twist_summary-bonus = 每吃五个苹果，就会来一只小动物。抓得越快，分越多。
twist_conflict-bonus_versus = 小动物只能加分，可对战不算分。
gauge_label-bonus = 加分
piece_name-bonus_creature = 小动物
piece_title-bonus_creature = 小动物
event_message-bonus_caught = 加分！

twist_name-blocks = 砖块
twist_in_sentence-blocks = 砖块
twist_tagline-blocks = 吃苹果会冒出砖块
twist_summary-blocks = 每吃两个苹果，就多一块砖。

twist_name-portal = 传送门
twist_in_sentence-portal = 传送门
twist_tagline-portal = 从苹果跳到苹果
twist_summary-portal = 苹果成对出现。吃掉一个，就从另一个那里出来。
piece_name-portal = 传送门
event_message-portal_crossed = 穿过了传送门。

twist_name-twin = 颠倒
twist_in_sentence-twin = 颠倒
twist_tagline-twin = 头尾互换
twist_summary-twin = 每吃一个苹果，头和尾巴就互换。
event_message-ends_swapped = 头尾互换了。

twist_name-gentle = 刹车
twist_in_sentence-gentle = 刹车
twist_tagline-gentle = 碰到墙会停下
twist_summary-gentle = 快撞上时你会停下来等，直到无路可走。
twist_conflict-gentle_versus = 对战时，蛇不能停下来等别人。

twist_name-statue = 石像
twist_in_sentence-statue = 石像
twist_tagline-statue = 身后留下石头蛇
twist_summary-statue = 每吃一个苹果，就留下一座你身体的石像。过一阵它会碎掉。
piece_name-stone = 石头
piece_crash-stone = 你撞到了石头。
piece_name-cracked_stone = 裂开的石头
piece_crash-cracked_stone = 你撞到了石头。

twist_name-mines = 地雷
twist_in_sentence-mines = 地雷
twist_tagline-mines = 离地雷远点
twist_summary-mines = 每吃一个苹果，就多一颗地雷。一旦靠近，你只有三步可以逃开。
piece_name-mine = 地雷
piece_title-mine = 地雷
piece_crash-mine = 你撞到了地雷。
piece_name-lit_mine = 点燃的地雷
piece_title-lit_mine = 点燃的地雷
piece_crash-lit_mine = 你撞到了地雷。
piece_name-exploding_mine = 点燃的地雷
piece_title-exploding_mine = 点燃的地雷
piece_crash-exploding_mine = 地雷在你身边炸了。
event_message-mine_lit = 地雷点燃了！
event_message-mine_exploded = 地雷爆炸了。

twist_name-mirror = 镜子
twist_in_sentence-mirror = 镜子
twist_tagline-mirror = 同时控制两条蛇
twist_summary-mirror = 另一条蛇会学你走。两条都能吃，哪条都不能撞。
twist_conflict-mirror_portal = 传送门会把一条蛇带出镜子。
twist_conflict-mirror_versus = 对战时，每人只控制一条蛇。
piece_name-pivot = 镜子中心
piece_crash-pivot = 你撞到了镜子中心。

twist_name-harvest = 丰收
twist_in_sentence-harvest = 丰收
twist_tagline-harvest = 到处都是苹果！
twist_summary-harvest = 第一个苹果会变成24个，后面还源源不断。
event_message-harvest_started = 大丰收！

twist_name-dice = 骰子
twist_in_sentence-dice = 骰子
twist_tagline-dice = 一次来一到六个苹果
twist_summary-dice = 吃掉最后一个苹果，会再来一到六个。
twist_conflict-dice_harvest = “骰子”和“丰收”都要决定苹果的数量。
gauge_label-dice = 剩余苹果
event_message-dice_thrown = 新苹果来啦！

twist_name-shields = 盾牌
twist_in_sentence-shields = 盾牌
twist_tagline-shields = 找到没盾的那一面
twist_summary-shields = 苹果最多三面有盾牌。找找从哪儿进去。
twist_conflict-shields_flying = 盾牌会冷不丁飞过来撞到蛇。
piece_name-shield = 盾牌
piece_crash-shield = 你撞到了苹果的盾牌。

twist_name-gaps = 缝隙
twist_in_sentence-gaps = 缝隙
twist_tagline-gaps = 从自己的缝里钻过去
twist_summary-gaps = 你的身体有缝隙，可以钻过去。你会长得快一倍。

twist_name-fire = 喷火
twist_in_sentence-fire = 喷火
twist_tagline-fire = 吃辣椒，喷火焰
twist_summary-fire = 每四个苹果里有一个是辣椒。你能烧穿砖块，也能烧穿自己。
gauge_label-fire = 火焰
piece_name-chilli = 辣椒
piece_title-chilli = 辣椒
ornament_status-flame = 正在喷火。
ornament_status-embers = 火快灭了。
event_message-fire_started = 喷火！
event_message-fire_burnt_through = 烧穿了。
event_message-fire_cut_tail = 你的尾巴烧断了。

twist_name-crates = 推箱子
twist_in_sentence-crates = 推箱子
twist_tagline-crates = 把木箱推到标记上
twist_summary-crates = 苹果都装在木箱里。推到标记上就能打开。
twist_conflict-crates_big = 大苹果装不进木箱。
twist_conflict-crates_shields = 有盾牌挡着，木箱就推不动了。
piece_name-crate = 木箱
piece_title-crate = 木箱
piece_crash-crate = 你撞到了推不动的木箱。
piece_name-crate_target = 标记
piece_title-crate_target = 标记
event_message-crate_opened = 木箱打开了。
event_message-crate_target_moved = 标记换了位置。

twist_name-phase = 幻影
twist_in_sentence-phase = 幻影
twist_tagline-phase = 穿过浅色的东西
twist_summary-phase = 浅色的东西可以穿过去。每吃一个苹果，深浅就互换。
event_message-dimensions_swapped = 深浅互换了。

twist_name-arrows = 箭头
twist_in_sentence-arrows = 箭头
twist_tagline-arrows = 箭头让你转弯
twist_summary-arrows = 每次转弯都会留下箭头。再经过时，它会让你转弯。
piece_name-arrow = 箭头

twist_name-bridges = 小桥
twist_in_sentence-bridges = 小桥
twist_tagline-bridges = 从桥上跨过尾巴
twist_summary-bridges = 每吃两个苹果，就多一座小桥。在桥上可以跨过自己的身体。
piece_name-bridge = 小桥
piece_title-bridge = 小桥

twist_name-gates = 闸门
twist_in_sentence-gates = 闸门
twist_tagline-gates = 闸门把你挪到旁边
twist_summary-gates = 每吃两个苹果，就多一道闸门。它会把你往旁边挪一步。
twist_conflict-gates_mirror = 闸门会把一条蛇带出镜子。
piece_name-gate = 闸门
piece_crash-gate = 你撞到了闸门的柱子。

twist_name-spikes = 尖刺
twist_in_sentence-spikes = 尖刺
twist_tagline-spikes = 小心自己的刺
twist_summary-spikes = 你身上有刺，别贴着自己的身体走。
piece_name-spike = 尖刺
piece_crash-spike = 你被自己的刺扎到了。

twist_name-poison = 毒苹果
twist_in_sentence-poison = 毒苹果
twist_tagline-poison = 别吃毒苹果
twist_summary-poison = 每个苹果都带着一个毒苹果。吃了它，你会暂时控制不了方向。
twist_conflict-poison_versus = 对战比的是操作，中了毒就没法操作了。
piece_name-bad_apple = 毒苹果
piece_title-bad_apple = 毒苹果
ornament_status-daze = 晕乎乎。
event_message-poisoned = 中毒了！

twist_name-magnet = 磁铁
twist_in_sentence-magnet = 磁铁
twist_tagline-magnet = 苹果自己来找你
twist_summary-magnet = 苹果会朝你的头靠过来。
twist_conflict-magnet_shields = 磁铁会把盾牌吸到蛇身上。

twist_name-night = 黑夜
twist_in_sentence-night = 黑夜
twist_tagline-night = 摸黑玩
twist_summary-night = 你只能看见自己和苹果附近的东西。吃苹果会变亮。
gauge_label-night = 亮光

twist_name-keys = 钥匙
twist_in_sentence-keys = 钥匙
twist_tagline-keys = 先拿钥匙
twist_summary-keys = 每个苹果都上了锁。先去拿钥匙。
piece_name-lock = 锁
piece_title-lock = 锁
piece_crash-lock = 你撞到了锁。
piece_name-key = 钥匙
piece_title-key = 钥匙
event_message-apple_unlocked = 锁开了。

twist_name-zen = 悠闲
twist_in_sentence-zen = 悠闲
twist_tagline-zen = 怎么玩都不会输
twist_summary-zen = 什么都伤不到你。想玩多久就玩多久。
twist_conflict-zen_gentle = “悠闲”里不会撞上，用不着“刹车”。
twist_conflict-zen_statue = “悠闲”里能直接穿过石像。
twist_conflict-zen_mines = “悠闲”里地雷伤不到你。
twist_conflict-zen_shields = “悠闲”里能直接穿过盾牌。
twist_conflict-zen_gaps = “悠闲”里没有缝隙也能穿过身体。
twist_conflict-zen_fire = “悠闲”里没有挡路的东西可烧。
twist_conflict-zen_bridges = “悠闲”里没有小桥也能穿过身体。
twist_conflict-zen_spikes = “悠闲”里尖刺伤不到你。
twist_conflict-zen_versus = “悠闲”里谁都不会输。

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = 按顺序吃苹果
twist_summary-tally = 五个苹果标着数字。按顺序吃掉它们。
twist_conflict-tally_harvest = “1-2-3”和“丰收”都要决定苹果的数量。
twist_conflict-tally_dice = “1-2-3”和“骰子”都要决定苹果的数量。
twist_conflict-tally_phase = “1-2-3”和“幻影”都要决定下一个吃哪个苹果。
piece_name-number = 编号
