"""Where state is kept: one protocol, and a class for each kind of storage."""
