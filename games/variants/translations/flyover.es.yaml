format: 2
name: Viaducto
about: Un quinto poder de lápiz permite que un tramo cruce otros.
pieces:
  powers:
    flyover: {name: Viaducto, text: Traza un tramo por encima de otros.}
actions:
  flyover:
    about: Traza con el poder Viaducto.
    require:
      has_power:
        says: Tu lápiz debe tener este poder, aún sin usar.
        else: Este lápiz no tiene el poder Viaducto disponible.
labels:
  flyover: Viaducto
display:
  words: {flyover: viaducto}
