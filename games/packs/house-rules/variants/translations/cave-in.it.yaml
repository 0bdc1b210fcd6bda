format: 2
name: Un dado dopo ogni scavo
about: Tira un dado dopo ogni galleria. Un crollo chiude il tuo turno, e un reperto dà punti.
options:
  find_points:
    about: Quanto vale un reperto.
pieces:
  faces:
    cave_in:
      name: un crollo
    rock:
      name: roccia
    find:
      name: un reperto
texts:
  rolled: '{player} ottiene {die}.'
triggers:
  roll_the_die:
    says: Tira il dado. Con un crollo smetti di scavare in questo turno, e un reperto vale {options.find_points}.
phrases:
  faces: le facce del dado
  die: il tiro
labels:
  faces: Dado
  find_points: Punti per reperto
