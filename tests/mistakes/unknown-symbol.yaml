format: 1
extends: london
name: Mine
pieces:
  cards:
    new extra: {symbol: triangel}
# ^ Nothing is called 'triangel' here.
#   Did you mean 'triangle'?
