format: 1
extends: london
name: Mine
pieces:
  pencils:
    gren: {departure: A1}
# ^ There is no 'gren' among the pencils.
#   Did you mean 'green'? To add it, write 'new gren:'.
