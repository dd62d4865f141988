custom_start_from = البدء من
custom_mode = النمط

custom_preview = معاينة
custom_play = لعب
custom_share = مشاركة
