format: 2
name: Sovrappassi
about: Incrocia le tue linee ai sovrappassi, e ferma ai monumenti.
credits: Una variante del progetto Linework per un gioco di Matthew Dunstan. Non è ufficiale.
board:
  require:
    overpasses:
      else: La mappa deve avere un contrassegno 'overpasses', con tratte che si incrociano a coppie.
pieces:
  cards:
    excursion:
      name: Gita
      text: Vai a un simbolo qualsiasi. Se raggiungi un monumento, traccia una seconda tratta.
prompts:
  onward: Traccia una seconda tratta in {line}, verso un simbolo qualsiasi, oppure passa.
actions:
  draw:
    require:
      no_crossing:
        says: Può incrociare una tua tratta solo in una stazione o a un sovrappasso.
        else: "{section} incrocerebbe {in_the_way}, e lì non c'è un sovrappasso."
  onward:
    about: Traccia una seconda tratta dopo aver raggiunto un monumento con la carta Gita.
  stay: {about: Rinuncia alla seconda tratta.}
triggers:
  excursion:
    says: Se la carta Gita ti porta a un monumento, cioè a una stazione con ?, puoi tracciare una seconda tratta.
scoring:
  line:
    says:
      total: Ogni linea vale i suoi distretti per il suo massimo di stazioni in un distretto, più il fiume e i monumenti.
      monument_visits: Ogni monumento sulla linea vale {2}.
  overpasses:
    says:
      used_once: Un sovrappasso con una sola tratta tracciata vale {2}.
      used_twice: Se è tracciata anche l'altra, vale {6}.
labels:
  monument_visits: Monumenti
  overpasses: Sovrappassi
  used_once: Con una tratta
  used_twice: Con ogni tratta
  onward: Prosegui
  stay: Fermati
display:
  layers:
    overpasses: {label: Sovrappasso}
    monuments: {label: Monumento}
phrases:
  map.overpasses: le tratte dei sovrappassi
  monuments: i monumenti
  bridged: le tratte che può scavalcare
  in_the_way: le tratte che sbarrano la strada
  raised: le tue tratte sui sovrappassi
  lines.had_excursion:
    words: "{it} ha già fatto la sua gita"
    not: "{it} non ha ancora fatto la sua gita"
