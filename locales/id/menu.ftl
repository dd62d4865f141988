menu_play = Main
menu_leave_race = Keluar balapan
menu_race_against = Balapan lawan skor { $score }
menu_top_score = Rekor { $score }
menu_watch = Tonton

menu_modes = Mode
menu_classic_summary = Makan, tumbuh, jangan nabrak
menu_arcade_summary = Makin lama makin cepat
menu_feast_summary = Papan luas, apel jumbo
menu_arena_summary = Ular panjang dalam 3D
menu_chase_summary = Apelnya punya sayap

menu_unfinished = Game belum selesai
menu_show_more = Lihat { $count } lagi
menu_unfinished_race = balapan
menu_unfinished_practice = latihan
menu_continue = Lanjutkan
menu_discard = Buang
