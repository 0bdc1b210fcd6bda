"""A game's rulebook, made from its definition: plain data, which the terminal, paper and the browser lay out."""
