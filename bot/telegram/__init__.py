"""Telegram: taking updates in, and sending replies out."""
