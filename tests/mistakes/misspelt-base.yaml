format: 1
extends: londn
# ^ There is no game or variant 'londn'.
#   Did you mean 'london'?
name: Mine
