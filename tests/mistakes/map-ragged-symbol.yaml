format: 1
name: Mine
extends: london
for: london
marks:
  tourist_sites: G2 A4 K11
# ^ The map has no point 'K11'.
#   Did you mean 'J10' or 'I9' or 'J8'?
