"""How good the knowledge is at answering: test questions, and the count of what became of them."""
