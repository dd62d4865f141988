custom_start_from = 基础模式
custom_mode = 模式

custom_preview = 预览
custom_play = 开玩
custom_share = 分享
