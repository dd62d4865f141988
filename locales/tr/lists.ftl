list_details = { $first } · { $next }
list_commas = { $first }, { $next }
list_and = { $first } ve { $next }
list_or = { $first } ya da { $next }
list_sentences = { $first } { $next }
