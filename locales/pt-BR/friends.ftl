friends_name = Seu nome
friends_name_advice = Escreva um apelido, e ele aparece nos seus links.
friends_name_saved = Os links novos vão dizer que são de { $name }.
friends_name_share_again = Compartilhe de novo, e o link vai dizer que é de { $name }.

friends_ghost = { $name } desafia você!

friends_title = Amigos
friends_how = Abra o link do jogo do dia de alguém, e os pontos aparecem aqui, ao lado da sua primeira tentativa.
friends_older_game = { $game } (regras antigas)
friends_count =
    { $count ->
        [one] { $count } amigo
       *[other] { $count } amigos
    }
friends_you = Você
friends_nameless = Alguém
friends_unplayable = Com defeito
friends_race = Disputar
friends_remove = Remover { $name }
friends_too_long = Esta partida é longa demais para a sua tabela de amigos.

friends_remove_title = Remover este resultado?
friends_remove_consequence = { $name } sai desta tabela. Para trazer de volta, abra o link de novo.
friends_remove_confirm = Remover
