list_details = { $first } · { $next }
list_commas = { $first }, { $next }
list_and = { $first } и { $next }
list_or = { $first } или { $next }
list_sentences = { $first } { $next }
