format: 2
name: La circular
about: Ya hay una línea circular construida. Da servicio a sus estaciones y ábrete camino a su alrededor.
credits: Una variante del proyecto Linework para un juego de Matthew Dunstan. No es oficial.
board:
  require:
    ring:
      else: El mapa necesita una marca 'ring', cuyos tramos formen un solo circuito cerrado.
pieces:
  cards:
    side_by_side:
      name: En paralelo
      text: Ve a cualquier símbolo. El tramo puede ir junto a uno de otro color.
  objectives:
    interchanges:
      text: Ten al menos [{8} estaciones que estén|una estación que esté] en {2} o más líneas, contando la circular.
    thames:
      name: "[{Seis} tramos|Un tramo] bajo el río"
      text: Traza al menos [{6} tramos|un tramo] bajo el río. Los que van en paralelo cuentan por separado.
actions:
  draw:
    require:
      not_drawn:
        says: Solo puede ir junto a la circular, o junto a un tramo tuyo, con la carta En paralelo.
        else: "{section} ya está trazado, o es parte de la circular."
      two_at_most:
        says: Como mucho [van {2} líneas|va una línea] en paralelo, contando la circular.
        else: Por {section} ya [pasan {dos} líneas|pasa una línea].
      clear_of_the_ring:
        says: No puede cruzar la circular, salvo en una estación.
        else: "{section} cruzaría la circular."
scoring:
  interchanges:
    says:
      two_lines: Anota {2} por cada estación que esté en exactamente {2} líneas. La circular cuenta como una línea.
      three_lines: Anota {5} por cada estación en exactamente {3}.
      four_lines: Anota {9} por cada estación en exactamente {4}.
      five_lines: Anota {14} por cada estación en {5} o más.
  hubs: {says: "Anota {2} por cada distrito con un transbordo."}
  ring:
    says: Pierde {3} por cada estación de la circular a la que no llegue ninguna línea tuya.
labels:
  five_lines: En [{cinco @ on_lines(5)} líneas|una línea]
  hubs: Distritos con transbordo
  ring: Paradas sin servir
display:
  layers:
    ring: {label: La circular}
phrases:
  map.ring: los tramos de la circular
  ring_stations: las estaciones de la circular
  on_own_lines: las estaciones que están en al menos {number} de tus líneas
  tracks: los tramos por los que pasan al menos {number} de tus líneas
  taken: los tramos ocupados
  full: los tramos llenos
