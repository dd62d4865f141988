versus_two_players = Вдвоём
versus_two_players_detail = Клавиши или экран на двоих.
versus_two_players_timed = Вдвоём по шагам нельзя, так что змейки поползут сами.
versus_one_rival = Один соперник
versus_one_rival_detail = Ты против компьютера.
versus_three_rivals = Три соперника
versus_three_rivals_detail = Четыре змейки. Кто уцелеет?
versus_online_detail = Отправь друзьям ссылку.

versus_share_rules = Отправить правила
versus_size = Размер
versus_size_small = Малый
versus_size_normal = Средний
versus_size_large = Большой
versus_size_vast = Огромный
versus_size_tall = Высокий
versus_speed_default = Стандарт

versus_seats = Игроки
versus_seat = Игрок { $number }
versus_seat_human = Человек
versus_seat_rival = Соперник
versus_seat_empty = Никто
versus_seat_keys = Клавиши игрока { $number }
versus_rivals = Соперники
versus_skill = Сложность
versus_first_gamepad = Первый геймпад
