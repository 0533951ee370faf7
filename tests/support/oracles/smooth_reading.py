ORACLES = {"smooth reading": lambda seen: seen.written}
