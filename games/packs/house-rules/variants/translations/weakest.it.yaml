format: 2
name: La linea peggiore conta ancora
about: La tua linea più bassa fa punti di nuovo, così nessun round va sprecato.
options:
  weakest_again:
    about: Quante altre volte fa punti.
scoring:
  weakest_line:
    says: Conta la tua linea più bassa [altre {options.weakest_again} volte|un'altra volta].
labels:
  weakest_line: Linea peggiore
  weakest_again: Ripetizioni della linea peggiore
