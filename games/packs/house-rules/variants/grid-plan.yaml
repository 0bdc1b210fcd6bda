# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: No diagonals
about: Sections run only across and down, unless you allow each line a few diagonals.
options:
  new diagonals: {default: 0, min: 0, max: 5, about: How many diagonals a line may still have.}
actions:
  draw:
    require:
      new straight: # a new requirement brings its own message
        says: A line may have at most [{options.diagonals} diagonals|one diagonal].
        rule: >-
          not section.diagonal or count(s for s in line.sections if s.diagonal) < options.diagonals
        else: "{section} would be one diagonal too many."
labels: {diagonals: Diagonals allowed}
