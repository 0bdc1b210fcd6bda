format: 2
name: Un rivale automatico
about: L'Azienda traccia su un foglio suo, con le tue stesse carte.
rivals:
  authority:
    name: L'Azienda
