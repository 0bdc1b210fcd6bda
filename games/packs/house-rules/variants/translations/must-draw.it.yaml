format: 2
name: Traccia se puoi
about: Puoi passare solo se non hai altre mosse.
actions:
  pass:
    else: Devi tracciare, se puoi.
