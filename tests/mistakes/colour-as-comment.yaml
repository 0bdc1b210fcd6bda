format: 1
extends: london
name: Mine
pieces:
  pencils:
    green:
      colour: #00ff00
# ^ YAML reads ' #' as the start of a comment, so this colour is lost.
#   Quote it: "#00ff00".
