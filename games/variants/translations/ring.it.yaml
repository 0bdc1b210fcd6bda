format: 2
name: L'anello
about: C'è già una linea ad anello. Servi le sue stazioni, e trova il modo di aggirarla.
credits: Una variante del progetto Linework per un gioco di Matthew Dunstan. Non è ufficiale.
board:
  require:
    ring:
      else: La mappa deve avere un contrassegno 'ring', le cui tratte formino un solo anello chiuso.
pieces:
  cards:
    side_by_side:
      name: Fianco a fianco
      text: Vai a un simbolo qualsiasi. La tratta può correre accanto a una di un altro colore.
  objectives:
    interchanges:
      text: Devi avere almeno [{8} stazioni|una stazione] su {2} o più linee, contando l'anello.
    thames:
      name: "[{Sei} tratte|Una tratta] sotto il fiume"
      text: Traccia almeno [{6} tratte|una tratta] sotto il fiume. Quelle affiancate contano separatamente.
actions:
  draw:
    require:
      not_drawn:
        says: Può correre accanto all'anello, o accanto a una tua tratta, solo con la carta Fianco a fianco.
        else: La tratta {section} è già tracciata, oppure fa parte dell'anello.
      two_at_most:
        says: Al massimo [{2} linee corrono|una linea corre] fianco a fianco, contando l'anello.
        else: Lungo {section} [corrono già {due} linee|corre già una linea].
      clear_of_the_ring:
        says: Non può incrociare l'anello, se non in una stazione.
        else: "{section} incrocerebbe l'anello."
scoring:
  interchanges:
    says:
      two_lines: Segna {2} per ogni stazione su esattamente {2} linee. L'anello conta come una linea.
      three_lines: Segna {5} per ogni stazione su esattamente {3}.
      four_lines: Segna {9} per ogni stazione su esattamente {4}.
      five_lines: Segna {14} per ogni stazione su {5} o più.
  hubs: {says: "Segna {2} per ogni distretto con un interscambio."}
  ring: {says: "Perdi {3} per ogni stazione dell'anello che nessuna tua linea raggiunge."}
labels:
  five_lines: Su [{cinque @ on_lines(5)} linee|una linea]
  hubs: Distretti con interscambio
  ring: Fermate non servite
display:
  layers:
    ring: {label: L'anello}
phrases:
  map.ring: le tratte dell'anello
  ring_stations: le stazioni dell'anello
  on_own_lines: le stazioni su almeno {number} delle tue linee
  tracks: le tratte percorse da almeno {number} delle tue linee
  taken: le tratte occupate
  full: le tratte piene
