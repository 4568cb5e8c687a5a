### Lists of two or more things, such as "3, 4 and 8".

# Adds one item that is not the last. $items is the list so far.
continued = { $items }, { $next }
# Ends a list of things that all apply.
all = { $items } and { $last }
# Ends a list of alternatives.
any = { $items } or { $last }
