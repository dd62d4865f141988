versus_two_players = Zu zweit
versus_two_players_detail = Teilt euch Tasten oder Bildschirm.
versus_two_players_timed = Zu zweit geht es nicht schrittweise, also laufen die Schlangen.
versus_one_rival = Ein Gegner
versus_one_rival_detail = Du gegen den Computer.
versus_three_rivals = Drei Gegner
versus_three_rivals_detail = Vier Schlangen. Nur eine bleibt!
versus_online_detail = Schick Freunden einen Link.

versus_share_rules = Regeln teilen
versus_size = Größe
versus_size_small = Klein
versus_size_normal = Normal
versus_size_large = Groß
versus_size_vast = Riesig
versus_size_tall = Hoch
versus_speed_default = Standard

versus_seats = Spieler
versus_seat = Spieler { $number }
versus_seat_human = Mensch
versus_seat_rival = Gegner
versus_seat_empty = Niemand
versus_seat_keys = Tasten von Spieler { $number }
versus_rivals = Gegner
versus_skill = Stärke
versus_first_gamepad = Erstes Gamepad
