format: 2
about: Una città di 47 stazioni, otto delle quali su un anello intorno al centro storico.
credits: Il progetto Linework
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    purple: {glyph: l}
    blue: {glyph: b}
