"""Replies written token by token by a recurrent network."""
