list_details = { $first }・{ $next }
list_commas = { $first }、{ $next }
list_and = { $first }と{ $next }
list_or = { $first }か{ $next }
list_sentences = { $first }{ $next }
