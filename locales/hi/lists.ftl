list_details = { $first } · { $next }
list_commas = { $first }, { $next }
list_and = { $first } और { $next }
list_or = { $first } या { $next }
list_sentences = { $first } { $next }
