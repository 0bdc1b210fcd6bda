"""How results are shown: in the terminal, as a page and as a spreadsheet."""
