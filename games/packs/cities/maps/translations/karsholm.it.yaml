format: 2
about: Una capitale nordica di 76 stazioni, con cinque simboli propri e cinque linee.
credits: Il progetto Linework
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    orange: {glyph: a}
    blue: {glyph: b}
    purple: {glyph: l}
labels:
  symbols.anchor: ancora
  symbols.keep: torre
  symbols.mill: mulino
  symbols.spire: guglia
  symbols.well: pozzo
