format: 1
extends: london
name: Mine
triggers:
  new extra:
    after: draw
    do: line.stations += section
# ^ This is one of the links, but a set of points is needed here.
#   Go from one to the other with .from or .to or .points.
