format: 2
name: Pasos elevados
about: Cruza tus propias líneas en los pasos elevados, y para en los monumentos.
credits: Una variante del proyecto Linework para un juego de Matthew Dunstan. No es oficial.
board:
  require:
    overpasses:
      else: El mapa necesita una marca 'overpasses', con tramos que se crucen por parejas.
pieces:
  cards:
    excursion:
      name: Excursión
      text: Ve a cualquier símbolo. Si llegas a un monumento, traza un segundo tramo.
prompts:
  onward: Traza un segundo tramo con el lápiz {line}, hasta cualquier símbolo, o pasa.
actions:
  draw:
    require:
      no_crossing:
        says: Solo puede cruzar un tramo tuyo en una estación o en un paso elevado.
        else: "{section} cruzaría {in_the_way}, y ahí no hay paso elevado."
  onward:
    about: Traza un segundo tramo tras llegar a un monumento con la carta Excursión.
  stay: {about: Renuncia al segundo tramo.}
triggers:
  excursion:
    says: Si la carta Excursión te lleva a un monumento, que es una estación con ?, puedes trazar un segundo tramo.
scoring:
  line:
    says:
      total: Cada línea puntúa sus distritos por su máximo de estaciones en un distrito, y suma el río y los monumentos.
      monument_visits: Cada monumento de la línea da {2}.
  overpasses:
    says:
      used_once: Un paso elevado con uno de sus tramos trazado da {2}.
      used_twice: Con ambos trazados, da {6}.
labels:
  monument_visits: Monumentos
  overpasses: Pasos elevados
  used_once: Con un tramo
  used_twice: Con ambos tramos
  onward: Seguir
  stay: Quedarse
display:
  layers:
    overpasses: {label: Paso elevado}
    monuments: {label: Monumento}
phrases:
  map.overpasses: los tramos de los pasos elevados
  monuments: los monumentos
  bridged: los tramos que puede salvar
  in_the_way: los tramos que estorban
  raised: tus tramos en pasos elevados
  lines.had_excursion:
    words: "{it} ya ha hecho su excursión"
    not: "{it} aún no ha hecho su excursión"
