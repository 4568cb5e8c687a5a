continued = { $items }, { $next }
all = { $items }, { $last }
any = { $items } 또는 { $last }
