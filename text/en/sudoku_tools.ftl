### Sudoku's tools for strong solvers.

pen-colour = Colour
pen-link = Link
refused-too-many-links = There is no room for another link. Wipe some first.
