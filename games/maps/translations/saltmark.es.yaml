format: 2
about: Veintidós pueblos entre los montes y el mar, con ocho rutas dobles.
credits: El proyecto Linework
pieces:
  cards:
    red: {glyph: r}
    blue: {glyph: z}
    green: {glyph: v}
    yellow: {glyph: a}
    purple: {glyph: m}
    black: {glyph: n}
