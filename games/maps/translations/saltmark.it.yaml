format: 2
about: Ventidue città tra i monti e il mare, con otto tratte doppie.
credits: Il progetto Linework
pieces:
  cards:
    red: {glyph: r}
    blue: {glyph: b}
    green: {glyph: v}
    yellow: {glyph: g}
    purple: {glyph: l}
    black: {glyph: n}
