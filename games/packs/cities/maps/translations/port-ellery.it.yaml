format: 2
about: Un borgo di mare di 25 stazioni con nome, tre simboli e tre linee, per un massimo di tre giocatori.
credits: Il progetto Linework
pieces:
  pencils:
    red: {glyph: r}
    yellow: {glyph: g}
    blue: {glyph: b}
