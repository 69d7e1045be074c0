"""The application: commands, state, Telegram and the terminal."""
