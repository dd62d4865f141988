list_details = { $first } · { $next }
list_commas = { $first }、{ $next }
list_and = { $first }和{ $next }
list_or = { $first }或{ $next }
list_sentences = { $first }{ $next }
