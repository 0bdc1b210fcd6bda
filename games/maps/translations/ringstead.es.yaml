format: 2
about: Una ciudad de 47 estaciones, ocho de ellas en una línea circular que rodea el casco antiguo.
credits: El proyecto Linework
pieces:
  pencils:
    green: {glyph: v}
    pink: {glyph: r}
    purple: {glyph: m}
    blue: {glyph: a}
