sharing_share = Partager
sharing_send_back = Riposter
sharing_copy_result = Copier le résultat

sharing_link_copied = Lien copié.
sharing_text_copied = Texte copié.
sharing_result_copied = Résultat copié.
sharing_answer_copied = Lien copié. Envoie-le à ton adversaire !
sharing_copy_by_hand = Copie ceci pour le partager :
sharing_field_label = Texte à copier
sharing_save_refused = Le navigateur a refusé d’enregistrer le fichier.

sharing_challenge = 🐲 J’ai fait { $score } à Dragon Snake. Tu peux me battre ?
sharing_challenge_practice = 🐲 J’ai fait { $score } à Dragon Snake, avec un peu d’aide. Tu peux faire mieux ?
sharing_challenge_level = 🐲 Tu peux réussir ce niveau de Dragon Snake ?
sharing_challenge_match = 🐲 Regarde mon match de Dragon Snake !

sharing_answer_won = 🐲 J’ai gagné { $own } à { $other } contre toi à Dragon Snake. À ton tour !
sharing_answer_lost = 🐲 Tu as gagné { $other } à { $own } contre moi à Dragon Snake. Voici mon essai !
sharing_answer_drawn = 🐲 { $own } partout à Dragon Snake. À ton tour !
sharing_answer_won_level = 🐲 J’ai fait mieux que toi à ce niveau de Dragon Snake. À ton tour !
sharing_answer_level = 🐲 Moi aussi, j’ai réussi ce niveau de Dragon Snake. Voici mon essai !

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score = 🍎 Score { $score } en { $steps } pas
sharing_result_practice_score = 🍎 Score { $score } en { $steps } pas (entraînement)
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (premier essai : { $score })
       *[other] 🔁 { $name } (essai { $number } : { $score })
    }
sharing_result_streak = 🔥 Série : { $streak }
