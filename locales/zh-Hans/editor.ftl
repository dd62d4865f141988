editor_try = 试玩
editor_share = 分享

editor_tools = 工具
editor_changes = 修改
editor_undo = 撤销
editor_redo = 重做
editor_zoom = 缩放
editor_zoom_in = 放大
editor_zoom_out = 缩小
editor_zoom_fit = 显示整个场地
editor_tooltip = { $name }（{ $keys }）
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = 画布
editor_can_be_shared = 你已经过关，可以分享啦。
editor_must_be_won = 试玩一下吧，过关后就能分享。
editor_not_saved = 还没保存！

editor_mend_no_start = 选“1号蛇”，把它画上去。
editor_mend_erase_snake = 擦掉一条蛇的头。
editor_mend_player = 选这条蛇的画笔，再改一下“谁来操作”。
editor_mend_no_rival = 画上“2号蛇”，或者换个目标。
editor_mend_needless_rival = 改选那个目标，或者擦掉这条蛇的头。
editor_mend_speed = 换个速度吧。
editor_mend_no_room = 选它的画笔，再挪一挪、转个方向或者改短一点。
editor_mend_added_snake = 擦掉挡路的东西，或者挪动第一条蛇。
editor_mend_walls = 擦掉一块墙，让蛇过去。
editor_mend_no_exit = 画一个出口，或者换个目标。
editor_mend_needless_exit = 改选那个目标，或者擦掉出口。
editor_mend_too_few_apples = 多画几个苹果，或者把目标改少一点。
editor_mend_twists = 换换花样，或者擦掉它。
editor_mend_half_gate = 重画这道闸门，或者擦掉它。
editor_mend_ownerless = 再画一个苹果，或者擦掉它。

editor_tips = 小窍门
editor_tips_mouse = 鼠标
editor_tips_mouse_text = 右键擦除。按住Alt点击可以吸取画笔。滚轮缩放。按住空格或中键可以移动场地。
editor_tips_touch = 触屏
editor_tips_touch_text = 一根手指画画，两根手指缩放和移动场地。
editor_tips_keys = 键盘
editor_keys = 方向键移动，空格上色，Shift加方向键连续画，Delete擦除。

editor_symmetries = 对称
editor_current_symmetry = 对称：{ $symmetry }
editor_no_symmetry = 对称：关
editor_brushes = 画笔
editor_current_brush = 画笔：{ $brush }

editor_number_less = { $name }：减少
editor_number_more = { $name }：增加
editor_number_range = 请输入{ $least }到{ $most }的整数。

editor_facing = 朝向
editor_facing_up = 上
editor_facing_right = 右
editor_facing_down = 下
editor_facing_left = 左
editor_steered_by = 谁来操作
editor_length = 长度

editor_level = 关卡
editor_title = 名称
editor_cut_off = 有些内容跑到场地外面了。把场地调大就能找回来。
editor_random_apples = 新苹果
editor_apples_at_once = 场上数量
editor_apples_none = 不会出现新苹果，只有你画的那些。
editor_apples_some = 新苹果会不断出现，直到场上至少有{ $count }个。你画的也算在内。
editor_seed = 种子
editor_seed_note = 换个种子，新东西就会出现在别的地方。
editor_step_millis = 每步毫秒数
editor_twist_summary = { $twist }：{ $summary }

editor_goals = 目标
editor_current_goal = 目标：{ $goal }
editor_apples_to_eat = 要吃几个
editor_apples_before_exit = 先吃几个
editor_steps_to_last = 步数

editor_as_text = 转成文本
editor_export_file = 导出文件
editor_copy_text = 复制文本

editor_new_level = 新建关卡
editor_no_levels = 你画的关卡都会随时保存在这里。
editor_level_won = 已过关，可以分享
editor_level_not_won = 还没过关
editor_open = 打开
editor_copy = 复制
editor_delete = 删除

editor_import = 导入
editor_level_text = 关卡文本
editor_import_text = 导入文本
editor_import_file = 导入文件
editor_text_empty = 没有可以导入的文本。请粘贴关卡，或者选个文件。
editor_file_empty = 这个文件是空的。
editor_file_too_large = 关卡文本不能超过{ $kilobytes } KB。
editor_file_not_utf8 = 这个文件不是UTF-8文本。请另存为UTF-8，或者粘贴里面的文本。
editor_file_unreadable = 读不了这个文件。
