list_details = { $first } · { $next }
list_commas = { $first }, { $next }
list_and = { $first } dan { $next }
list_or = { $first } atau { $next }
list_sentences = { $first } { $next }
