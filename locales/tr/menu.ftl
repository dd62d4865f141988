menu_play = Oyna
menu_leave_race = Yarıştan çık
menu_race_against = { $score } puana karşı yarış
menu_top_score = Rekor { $score }
menu_watch = İzle

menu_modes = Modlar
menu_classic_summary = Ye, büyü, çarpma
menu_arcade_summary = Gittikçe hızlanır
menu_feast_summary = Dev alan, iri elmalar
menu_arena_summary = 3D’de upuzun bir yılan
menu_chase_summary = Elmaların kanadı var

menu_unfinished = Yarım kalan oyunlar
menu_show_more = { $count } tane daha göster
menu_unfinished_race = yarış
menu_unfinished_practice = antrenman
menu_continue = Devam et
menu_discard = Bırak
