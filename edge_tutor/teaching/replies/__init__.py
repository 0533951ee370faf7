"""Written replies to what children say in each kind of question."""
