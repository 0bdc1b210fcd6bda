format: 2
name: Viadotto
about: Un quinto potere delle matite permette a una tratta di incrociarne altre.
pieces:
  powers:
    flyover: {name: Viadotto, text: Traccia una tratta sopra le altre.}
actions:
  flyover:
    about: Traccia con il potere Viadotto.
    require:
      has_power:
        says: La tua matita deve avere questo potere, non ancora usato.
        else: Questa matita non ha un potere Viadotto da usare.
labels:
  flyover: Viadotto
display:
  words: {flyover: viadotto}
