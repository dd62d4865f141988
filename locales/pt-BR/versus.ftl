versus_two_players = Dois jogadores
versus_two_players_detail = Dividam o teclado ou a tela.
versus_two_players_timed = Em dupla não dá para ir passo a passo, então as cobras correm.
versus_one_rival = Um rival
versus_one_rival_detail = Você contra o computador.
versus_three_rivals = Três rivais
versus_three_rivals_detail = Quatro cobras. Só sobra uma!
versus_online_detail = Mande um link para os amigos.

versus_share_rules = Enviar regras
versus_size = Tamanho
versus_size_small = Pequeno
versus_size_normal = Normal
versus_size_large = Grande
versus_size_vast = Enorme
versus_size_tall = Alto
versus_speed_default = Padrão

versus_seats = Jogadores
versus_seat = Jogador { $number }
versus_seat_human = Pessoa
versus_seat_rival = Rival
versus_seat_empty = Ninguém
versus_seat_keys = Teclas do jogador { $number }
versus_rivals = Rivais
versus_skill = Dificuldade
versus_first_gamepad = Primeiro controle
