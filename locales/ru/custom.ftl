custom_start_from = Основа
custom_mode = Режим

custom_preview = Просмотр
custom_play = Играть
custom_share = Поделиться
