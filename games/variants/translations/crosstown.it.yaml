format: 2
name: Da un capo all'altro
about: Un sesto obiettivo chiede una linea che vada dal bordo ovest della mappa al bordo est.
pieces:
  objectives:
    crosstown:
      name: Una linea da ovest a est
      text: Devi avere una linea con una stazione nella colonna più a ovest e una in quella più a est.
phrases:
  west_edge: le stazioni del bordo ovest
  east_edge: le stazioni del bordo est
