settings_language = Язык
settings_language_failed = Этот язык не загрузился. Проверь интернет и попробуй ещё раз.

settings_theme = Тема
settings_theme_dark = Тёмная
settings_theme_light = Светлая
settings_theme_lcd = ЖК-экран
settings_theme_contrast = Контраст

settings_playing = Игра
settings_mute = Без звука
settings_mute_detail = Полная тишина.
settings_vibration = Вибрация
settings_vibration_detail = Телефон жужжит, когда ты ешь.
settings_pad = Кнопки на экране
settings_pad_detail = Рули четырьмя стрелками.
settings_two_keys = Две клавиши
settings_two_keys_detail = Рули как в машине: только влево и вправо.

settings_sharing = Ссылки друзьям

settings_advanced = Дополнительно
settings_keys = Клавиши
settings_keys_advice = Выбери клавишу, чтобы поменять её. Esc — отмена.
settings_press_a_key = Нажми клавишу…
settings_no_key = Не задана
settings_reset_keys = Сбросить клавиши
