format: 2
about: Una città di 46 stazioni, con cinque monumenti e sei sovrappassi.
credits: Il progetto Linework
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    purple: {glyph: l}
    blue: {glyph: b}
