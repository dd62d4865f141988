list_details = { $first } · { $next }
list_commas = { $first }, { $next }
list_and = { $first } et { $next }
list_or = { $first } ou { $next }
list_sentences = { $first } { $next }
