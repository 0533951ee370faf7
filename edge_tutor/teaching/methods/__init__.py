"""Written answers to a child's questions about method, each true for the question in hand."""
