format: 1
extends: london
name: Mine
scoring:
  new bonus: count(visited & map.river)
# ^ This is a set of links, but a set of points is needed here.
#   Go from one to the other with .from or .to or .points.
