"""Running the bot from a chat: what it was taught, what it missed, and how it is used."""
