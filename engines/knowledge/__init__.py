"""The operator's files, read into categories."""
