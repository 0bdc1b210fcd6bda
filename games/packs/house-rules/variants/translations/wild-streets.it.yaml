format: 2
name: Un altro mazzo
about: Entra un secondo jolly di strada, ed esce il cerchio di strada.
