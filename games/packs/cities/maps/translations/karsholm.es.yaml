format: 2
about: Una capital nórdica de 76 estaciones, con cinco símbolos propios y cinco líneas.
credits: El proyecto Linework
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    orange: {glyph: n}
    blue: {glyph: a}
    purple: {glyph: m}
labels:
  symbols.anchor: ancla
  symbols.keep: torreón
  symbols.mill: molino
  symbols.spire: campanario
  symbols.well: pozo
