### A cabinet's public tables.

today = Today
this-week = This week
all-time = All time
best-today = Today's best
best-this-week = This week's best
place-today = Today: no. { $place } { $initials }
place-this-week = This week: no. { $place } { $initials }
other-initials = Those initials cannot go on a public table. Please choose others.
run-today = Number { $place } today
run-this-week = Number { $place } this week
