"""Looking after a running bot: health, metrics, a check of the set-up, and backups."""
