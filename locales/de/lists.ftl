list_details = { $first } · { $next }
list_commas = { $first }, { $next }
list_and = { $first } und { $next }
list_or = { $first } oder { $next }
list_sentences = { $first } { $next }
