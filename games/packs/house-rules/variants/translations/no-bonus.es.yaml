format: 2
name: Sin estación de premio
about: Completar una línea no da una estación más.
triggers:
  complete_line:
    says: Una línea que llega a una salida está completa.
