"""What the skills are made of and share. Nothing here is a command."""
