format: 1
name: Mine
extends: london
for: london
pieces:
  pencils:
    green: {departure: B3}
# ^ Nothing is called 'B3' here.
#   It is not one of the points, so check its spelling.
