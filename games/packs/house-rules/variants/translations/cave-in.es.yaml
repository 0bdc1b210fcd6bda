format: 2
name: Un dado tras cada túnel
about: Tira un dado tras cada túnel. Un derrumbe acaba tu turno, y un hallazgo da puntos.
options:
  find_points:
    about: Lo que da un hallazgo.
pieces:
  faces:
    cave_in:
      name: un derrumbe
    rock:
      name: roca
    find:
      name: un hallazgo
texts:
  rolled: '{player} saca {die}.'
triggers:
  roll_the_die:
    says: Tira el dado. Con un derrumbe dejas de excavar en este turno, y un hallazgo da {options.find_points}.
phrases:
  faces: las caras del dado
  die: la tirada
labels:
  faces: Dado
  find_points: Puntos por hallazgo
