format: 1
extends: london
name: Mine
pieces:
  new tokens:
    token: {per: {colour: pencils}}
# ^ 'colour' is a text that every piece has.
#   Choose another name
