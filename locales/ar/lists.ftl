list_details = { $first } · { $next }
list_commas = { $first }، { $next }
list_and = { $first } و{ $next }
list_or = { $first } أو { $next }
list_sentences = { $first } { $next }
