format: 2
about: Una cittadina di 37 stazioni, i cui distretti irregolari seguono il fiume Wren.
credits: Il progetto Linework
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    purple: {glyph: l}
    blue: {glyph: b}
