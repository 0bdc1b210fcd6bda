format: 1
extends: london
name: Mine
scoring:
	line: {river: 4}
# ^ This line is indented with a tab.
#   Indent with spaces, two a level.
