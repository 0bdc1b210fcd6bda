format: 2
name: Niente stazione premio
about: Completare una linea non dà una stazione in più.
triggers:
  complete_line:
    says: Una linea che arriva a un'uscita è completa.
