link_bad_value = Параметру { $name } в ссылке не подходит «{ $value }». Допустимо: { $accepts }.
link_quest_has_own_rules = У уровня квеста свои правила, поэтому правила из ссылки не действуют.
link_daily_has_own_rules = Игра дня одна на всех, поэтому другие правила из ссылки не действуют.
link_seats_need_versus = Игроки, соперники и сложность задаются только для mode=versus, поэтому они не действуют.
link_plain_seats_instead = { $cause } Вместо этого будет один игрок и один соперник.
link_plain_mode_instead = { $cause } Вместо этого будет обычный режим { $mode }.

link_accepts_range = от { $least } до { $most }
link_accepts_level = уровень от 1 до { $last }
link_accepts_date = дата в виде ГГГГ-ММ-ДД или today
link_accepts_seed = целое число от 0 до { $most }
link_accepts_size = СТОЛБЦЫxСТРОКИ, оба числа от 5 до 64
link_accepts_speed = от 30 до 1000 (мс на шаг), { $names }
link_accepts_twists = none или список из { $names }
