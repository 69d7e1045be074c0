"""Rankings that put one number on how alike a message and a stored question are."""
