format: 2
name: Un rival automático
about: La Autoridad traza en su propia hoja, con las mismas cartas que tú.
rivals:
  authority:
    name: La Autoridad
