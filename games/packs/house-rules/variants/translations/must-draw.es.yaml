format: 2
name: Traza si puedes
about: Solo puedes pasar si no tienes otra jugada.
actions:
  pass:
    else: Debes trazar si puedes.
