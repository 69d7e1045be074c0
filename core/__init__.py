"""What every other package stands on: replies, memory, words and messages."""
