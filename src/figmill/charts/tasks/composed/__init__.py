"""Questions of three to five steps, chained from typed steps: a choice of values, filters, terms and an ending."""
