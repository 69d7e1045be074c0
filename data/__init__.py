"""What ships with Govorun, read-only."""

from pathlib import Path

ROOT = Path(__file__).parent
