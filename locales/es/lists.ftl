list_details = { $first } · { $next }
list_commas = { $first }, { $next }
list_and = { $first } y { $next }
list_or = { $first } o { $next }
list_sentences = { $first } { $next }
