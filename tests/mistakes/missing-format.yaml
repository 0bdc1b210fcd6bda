extends: london
# ^ The file does not say its format.
#   Add the line 'format: 1' at the top.
name: Mine
