format: 1
extends: london
name: Mine
define:
  visited: visited + A1
# ^ 'visited' depends on itself: visited → visited.
#   Write out its value without using its own name.
