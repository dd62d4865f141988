list_details = { $first } · { $next }
list_commas = { $first }, { $next }
list_sentences = { $first } { $next }
